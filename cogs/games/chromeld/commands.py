"""/chromeld"""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.core.buttons import button_id
from cogs.core.reply import Reply
from cogs.core.routing import Suggestions, choices, slash, suggests, translated
from cogs.games.base import GameCommands
from cogs.games.chromeld import typed_cards
from cogs.matchmaking.challenges import guests
from cogs.tables.new_table import open_table
from cogs.tables.screens.game_list import hint_button, move_button
from cogs.tables.screens.viewing import seat_names
from data.servers import server_settings
from data.tables.model import Table
from engine.chromeld.cards import COLOR_NAMES
from engine.chromeld.game import CHROMELD
from engine.chromeld.state import (
    DRAW,
    HOUSE_RULES,
    PARTY,
    PARTY_SEATS,
    PASS,
    PUBLISHED_SEATS,
    Move,
    View,
)
from engine.computers import AUTO, LEVELS
from engine.errors import Refusal
from engine.reading import fold
from render.chromeld import sorted_hand
from render.chromeld.wording import card_name
from service.limits import LONGEST_SERIES
from service.tables import lobby, play, which_table
from service.tables.pacing import PACES


class ChromeldCommands(
    GameCommands,
    commands.GroupCog,
    group_name="chromeld",
    group_description=translated("command-chromeld"),
):
    @slash("chromeld new")
    @app_commands.choices(
        level=choices("level", (AUTO, *LEVELS)), pace=choices("pace", tuple(PACES))
    )
    async def new(
        self,
        reply: Reply,
        computers: app_commands.Range[int, 0, PARTY_SEATS - 1] = 0,
        level: str | None = None,
        pace: str | None = None,
        stacking: bool | None = None,
        jump_in: bool | None = None,
        draw_until_playable: bool | None = None,
        seven_zero: bool | None = None,
        free_draw: bool | None = None,
        rated: bool = True,
        opponent: discord.User | None = None,
        opponent_2: discord.User | None = None,
        opponent_3: discord.User | None = None,
        best_of: app_commands.Range[int, 1, LONGEST_SERIES] = 1,
        party: bool = False,
    ) -> None:
        settings = await server_settings.load(self.db, reply.guild_id)
        given = (stacking, jump_in, draw_until_playable, seven_zero, free_draw)
        options = {
            rule: True
            for rule, wish in zip(HOUSE_RULES, given, strict=True)
            if (rule in settings.choice("house_rules") if wish is None else wish)
        }
        if party:
            options[PARTY] = True
        elif computers >= PUBLISHED_SEATS:
            raise Refusal("party-needed", most=PUBLISHED_SEATS - 1)
        table = lobby.new_table(
            CHROMELD.name,
            reply.venue,
            reply.player,
            options,
            pace=pace or settings.pace,
            computers=computers,
            level=level,
            casual=not rated,
            guests=guests(reply, opponent, opponent_2, opponent_3),
        )
        table = lobby.as_series(table, best_of)
        await open_table(self.tables, self.presenter, reply, table, settings)

    @slash("chromeld play")
    @app_commands.choices(color=choices("color", tuple(COLOR_NAMES.values())))
    async def play(
        self, reply: Reply, card: str, color: str | None = None, swap_with: str | None = None
    ) -> None:
        def meant_at(table: Table) -> Move | str:
            """The move or, if it still needs its colour or a player to swap with, its card."""
            view = _view(table, reply)
            move = typed_cards.read_play_from(view, card, color, reply.words)
            whom = move.target if swap_with is None else swap_with
            if whom is not None:
                move = move._replace(target=typed_cards.read_target(str(whom), table, reply.words))
            ways = [way for way in view.legal if way.card == move.card]
            if not ways or move != Move("play", move.card):
                return move
            return ways[0] if len(ways) == 1 or len(view.hand) == 1 else move.card

        def button_for(table: Table) -> str | None:
            if isinstance(meant := meant_at(table), str):
                return button_id("pick", table.id, meant)
            return move_button(table, meant)

        async with self.presenter.players_table(reply, CHROMELD.name, button_for) as table:
            if isinstance(meant := meant_at(table), str):
                await self.coach.open_step(reply, table, meant)
            else:
                await self.move_at(reply, table, meant)

    @suggests(play, "card")
    async def playable_cards(self, reply: Reply, typed: str) -> Suggestions:
        moves = await which_table.moves_on_offer(self.db, reply.user_id, reply.venue, CHROMELD.name)
        playable = {move.card: None for _, move in moves if move.card}
        named = [
            (card_name(card, reply.words), card)
            for card in sorted_hand(playable, reply.preferences.hand_order)
        ]
        wanted = fold(typed)
        meant = typed_cards.cards_meant(typed, reply.words)
        return [
            (name, card)
            for name, card in named
            if card in meant or wanted in fold(name) or fold(card).startswith(wanted)
        ]

    @suggests(play, "swap_with")
    async def other_players(self, reply: Reply, typed: str) -> Suggestions:
        table = await which_table.players_table(self.db, reply.user_id, reply.venue, CHROMELD.name)
        view = _view(table, reply)
        names = seat_names(table, reply.words)
        return [
            (label, value)
            for seat, (label, value) in enumerate(
                typed_cards.target_suggestions(table, reply.words)
            )
            if seat not in (view.seat, *view.resigned)
            and (fold(typed) in fold(names[seat]) or fold(label).startswith(fold(typed)))
        ]

    @slash("chromeld draw")
    async def draw(self, reply: Reply) -> None:
        await self.make_move(reply, CHROMELD.name, DRAW)

    @slash("chromeld pass")
    async def pass_turn(self, reply: Reply) -> None:
        await self.make_move(reply, CHROMELD.name, PASS)

    @slash("chromeld hint")
    async def hint(self, reply: Reply) -> None:
        async with self.presenter.players_table(reply, CHROMELD.name, hint_button) as table:
            await self.coach.show_hint(reply, table)


def _view(table: Table, reply: Reply) -> View:
    return CHROMELD.view(table.state, play.seat_in_game(table, reply.user_id))
