"""/chromawerks"""

from collections.abc import Callable

import discord
from discord import app_commands
from discord.ext import commands

from cogs.core.reply import Reply
from cogs.core.routing import Suggestions, choices, pressed, slash, suggests, translated
from cogs.games.base import GameCommands
from cogs.games.chromawerks.pad_in_words import full_grid
from cogs.matchmaking.challenges import guests
from cogs.tables.new_table import open_table
from cogs.tables.screens.game_list import hint_button, move_button
from cogs.tables.screens.viewing import Viewing
from data.servers import server_settings
from data.tables.model import Table
from engine.chromawerks.game import CHROMAWERKS
from engine.chromawerks.state import DRAFT, DUEL, SOLITAIRES, SOLO_1, STOP, Move
from engine.computers import AUTO, LEVELS
from engine.errors import Refusal
from service.games.chromawerks import solitaires
from service.limits import LONGEST_SERIES
from service.tables import lobby, play, which_table
from service.tables.pacing import PACES

MINE, THEIRS = GRIDS = ("mine", "theirs")
DIRECTIONS = ("h", "v")

# From a legal move and the mover's seat: the cell to suggest, or None to skip the move.
Wanted = Callable[[Move, int], int | None]


class ChromaWerksCommands(
    GameCommands,
    commands.GroupCog,
    group_name="chromawerks",
    group_description=translated("command-chromawerks"),
):
    @slash("chromawerks new")
    @app_commands.choices(
        level=choices("level", (AUTO, *LEVELS)),
        setup=choices("mode", (DUEL, DRAFT)),
        pace=choices("pace", tuple(PACES)),
    )
    async def new(
        self,
        reply: Reply,
        opponent: discord.User | None = None,
        level: str | None = None,
        setup: str = DUEL,
        limit: int | None = None,
        pace: str | None = None,
        rated: bool = True,
        best_of: app_commands.Range[int, 1, LONGEST_SERIES] = 1,
    ) -> None:
        is_against_bot = opponent is not None and opponent == reply.interaction.client.user
        settings = await server_settings.load(self.db, reply.guild_id)
        table = lobby.new_table(
            CHROMAWERKS.name,
            reply.venue,
            reply.player,
            {"mode": setup, "limit": settings.choice("limit") if limit is None else limit},
            pace=pace or settings.pace,
            computers=int(is_against_bot or level is not None),
            level=level,
            guests=guests(reply, None if is_against_bot else opponent),
            casual=not rated,
        )
        table = lobby.as_series(table, best_of)
        await open_table(self.tables, self.presenter, reply, table, settings)

    @slash("chromawerks solo")
    @app_commands.choices(mode=choices("mode", SOLITAIRES))
    async def solo(self, reply: Reply, mode: str = SOLO_1) -> None:
        settings = await server_settings.load(self.db, reply.guild_id)
        table = solitaires.solitaire(reply.venue, reply.player, mode)
        await open_table(self.tables, self.presenter, reply, table, settings)

    @slash("chromawerks daily")
    async def daily(self, reply: Reply) -> None:
        await self.puzzles.open(reply)

    @slash("chromawerks hint")
    async def hint(self, reply: Reply) -> None:
        async with self.presenter.players_table(reply, CHROMAWERKS.name, hint_button) as table:
            await self.coach.show_hint(reply, table)

    @pressed("full-grid")
    async def read_full_grid(self, reply: Reply, table_id: int) -> None:
        """In a new message, which a screen reader announces and no move redraws."""
        async with self.presenter.pressed_table(reply, table_id) as table:
            if table.game != CHROMAWERKS.name:
                raise Refusal("button-unknown")
            seat = play.seat_in_game(table, reply.user_id)
            await reply.send(full_grid(Viewing(table, reply.words, reply.preferences, seat)))

    @slash("chromawerks flip")
    @app_commands.choices(direction=choices("direction", DIRECTIONS))
    async def flip(self, reply: Reply, cell: int, direction: str) -> None:
        await self.make_move(reply, CHROMAWERKS.name, Move("flip", cell, axis=direction))

    @slash("chromawerks rotate")
    async def rotate(self, reply: Reply, cell: int) -> None:
        await self.make_move(reply, CHROMAWERKS.name, Move("rotate", cell))

    @slash("chromawerks slide")
    @app_commands.rename(start="from", end="to")
    async def slide(self, reply: Reply, start: int, end: int) -> None:
        await self.make_move(reply, CHROMAWERKS.name, Move("slide", start, end))

    @slash("chromawerks swap")
    async def swap(self, reply: Reply, mine: int, theirs: int | None = None) -> None:
        await self.make_move(reply, CHROMAWERKS.name, Move("swap", mine, theirs))

    @slash("chromawerks place")
    @app_commands.choices(grid=choices("grid", GRIDS))
    async def place(self, reply: Reply, grid: str, cell: int) -> None:
        def placing(table: Table) -> Move:
            return Move("place", cell, grid=_owner(grid, play.seat_in_game(table, reply.user_id)))

        def button_for(table: Table) -> str | None:
            return move_button(table, placing(table))

        async with self.presenter.players_table(reply, CHROMAWERKS.name, button_for) as table:
            await self.move_at(reply, table, placing(table))

    @slash("chromawerks stop")
    async def stop(self, reply: Reply) -> None:
        await self.stop_solitaire(reply, CHROMAWERKS.name, STOP)

    @suggests(flip, "cell")
    async def flippable(self, reply: Reply, typed: str) -> Suggestions:
        return await self._cells(reply, typed, "flip", _own_cell)

    @suggests(rotate, "cell")
    async def rotatable(self, reply: Reply, typed: str) -> Suggestions:
        return await self._cells(reply, typed, "rotate", _own_cell)

    @suggests(slide, "start")
    async def slidable(self, reply: Reply, typed: str) -> Suggestions:
        return await self._cells(reply, typed, "slide", _own_cell)

    @suggests(slide, "end")
    async def slide_ends(self, reply: Reply, typed: str) -> Suggestions:
        start = getattr(reply.interaction.namespace, "from")
        return await self._cells(reply, typed, "slide", _other_cell(start))

    @suggests(swap, "mine")
    async def swappable(self, reply: Reply, typed: str) -> Suggestions:
        return await self._cells(reply, typed, "swap", _own_cell)

    @suggests(swap, "theirs")
    async def swap_targets(self, reply: Reply, typed: str) -> Suggestions:
        mine = reply.interaction.namespace.mine
        return await self._cells(reply, typed, "swap", _other_cell(mine))

    @suggests(place, "cell")
    async def empty_cells(self, reply: Reply, typed: str) -> Suggestions:
        grid = reply.interaction.namespace.grid or MINE
        return await self._cells(
            reply,
            typed,
            "place",
            lambda m, seat: m.cell if m.grid == _owner(grid, seat) else None,
        )

    async def _cells(self, reply: Reply, typed: str, kind: str, wanted: Wanted) -> Suggestions:
        found = [
            wanted(move, seat)
            for seat, move in await which_table.moves_on_offer(
                self.db, reply.user_id, reply.venue, CHROMAWERKS.name
            )
            if move.kind == kind
        ]
        # Discord's client may put a label in its value's place, and then refuses all but a number.
        return [
            (str(cell), cell)
            for cell in sorted(set(filter(None, found)))
            if str(cell).startswith(typed.strip())
        ]


def _own_cell(move: Move, seat: int) -> int | None:
    return move.cell


def _other_cell(first: int | None) -> Wanted:
    """Of the moves from `first`, or of all while that is yet to be typed."""
    return lambda move, seat: move.other if first in (None, move.cell) else None


def _owner(grid: str, seat: int) -> int:
    return seat if grid == MINE else 1 - seat
