"""The handlers of a move, in any game: by button (`MoveButtons`) or by command (`TypedMoves`).

A press on a card goes this way:

1. `cogs/core/routing.py` reads the button's id, and calls `MoveButtons.move`.
2. That loads the table, and has the game's rules parse the move.
3. `service/tables/play.py` checks and applies it.
4. `service/tables/table_changes.py` stores it in one transaction.
5. The answer redraws the pressed message, and `cogs/delivery/publisher.py` updates the others.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from cogs.core.buttons import button_id
from cogs.core.message import Screen, lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed, slash
from cogs.games.registry import SCREENS
from cogs.tables.presenter import TablePresenter
from cogs.tables.screens.game_list import move_button
from cogs.tables.screens.question import asking
from cogs.tables.screens.running_table import game_with_opponents, leaving_question
from cogs.tables.screens.viewing import GIVE_UP, Viewing, table_link
from data.storage.database import Database
from data.tables import table_queries
from data.tables.model import Status, Table
from engine.errors import Refusal
from service.tables import lobby, play
from service.tables.table_changes import Tables


@dataclass(eq=False)
class TypedMoves(Feature):
    """The base of each game's slash commands. A command must first find the table it means."""

    db: Database
    tables: Tables
    presenter: TablePresenter

    async def make_move(self, reply: Reply, game: str, move: object) -> None:
        button_for = partial(move_button, move=move)
        async with self.presenter.players_table(reply, game, button_for) as table:
            await self.move_at(reply, table, move)

    async def stop_solitaire(self, reply: Reply, game: str, move: object) -> None:
        def button_for(table: Table) -> str | None:
            return give_up_button(table) if table.solitaire else None

        async with self.presenter.players_table(reply, game, button_for) as table:
            play.move(table, reply.user_id, move, table.move_stamp)  # for its refusal, if any
            await ask_before_leaving(reply, table)

    async def move_at(self, reply: Reply, table: Table, move: object) -> None:
        await self.act(
            reply, table, lambda now: play.move(now, reply.user_id, move, table.move_stamp)
        )

    async def act(self, reply: Reply, table: Table, edit: Callable[[Table], Table]) -> None:
        """Store the change, and answer with the player's hand or pad."""
        in_doubt = await self._could_mean_another(reply, table)
        table = await self.tables.change(table, edit)
        if table.seat_of(reply.user_id) is None:
            await reply.note(reply.words("left-lobby"))
            return

        def saying_which(screen: Screen) -> Screen:
            viewing = Viewing(table, reply.words, reply.preferences, table.seat_of(reply.user_id))
            which = reply.words("moved-in", game=_which_game(viewing))
            return replace(screen, text=lines(f"-# {which}", screen.text))

        await self.presenter.open_panel(reply, table, decorate=saying_which if in_doubt else None)

    async def _could_mean_another(self, reply: Reply, table: Table) -> bool:
        here = reply.interaction.channel_id
        return any(
            other.id != table.id and (table.channel_id != here or other.parent_id == here)
            for other in await table_queries.of_player(self.db, reply.user_id)
        )


def give_up_button(table: Table) -> str:
    return button_id("give-up", table.id)


async def ask_before_leaving(reply: Reply, table: Table) -> None:
    """Asks in a new message, so that another player's move cannot redraw the question."""
    viewing = Viewing(table, reply.words, reply.preferences, table.seat_of(reply.user_id))
    question, leave = leaving_question(viewing, _which_game(viewing))
    await reply.send(asking(question, leave, reply.words))


def _which_game(viewing: Viewing) -> str:
    table, game = viewing.table, game_with_opponents(viewing)
    return game if table.is_private else f"{game} ({table_link(table)})"


class MoveButtons(TypedMoves):
    """The buttons and commands that work at a running table of any game."""

    @pressed("move")
    async def move(self, reply: Reply, table_id: int, moves_seen: int, text: str) -> None:
        """Leaving the block, even with a refusal, has the publisher update the other messages."""
        async with self.presenter.pressed_table(reply, table_id) as table:
            move = table.rules.read_move(text)
            table = await self.tables.change(table, play.move, reply.user_id, move, moves_seen)
            await self.presenter.update(reply, table)

    @pressed("pick")
    async def pick(self, reply: Reply, table_id: int, pick: str) -> None:
        """A step towards a move. Nothing is stored, so backing out changes nothing."""
        async with self.presenter.pressed_table(reply, table_id) as table:
            if pick == GIVE_UP:
                play.seat_in_game(table, reply.user_id)
                await ask_before_leaving(reply, table)
                return
            check = play.seat_to_act if pick else play.seat_in_game
            if pick or not (reply.pressed_privately and _ended_for(table, reply.user_id)):
                check(table, reply.user_id)
            in_place = table.solitaire and not SCREENS[table.game].is_private_pick(pick)
            if reply.pressed_privately or in_place:
                await self.presenter.update(reply, table, pick)
            else:
                await self.presenter.open_panel(reply, table, pick)

    @pressed("dismiss")
    async def dismiss(self, reply: Reply) -> None:
        """The answer No to a question, which is always a private message."""
        message = reply.interaction.message
        if message is None or not message.flags.ephemeral:
            raise Refusal("button-unknown")
        await reply.defer()
        await reply.interaction.delete_original_response()

    @slash("hand")
    async def hand(self, reply: Reply) -> None:
        async with self.presenter.players_table(reply, to_act=False) as table:
            await self._show_hand(reply, table)

    @pressed("hand")
    async def hand_pressed(self, reply: Reply, table_id: int) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            await self._show_hand(reply, table)

    async def _show_hand(self, reply: Reply, table: Table) -> None:
        if not _ended_for(table, reply.user_id):
            play.seat_in_game(table, reply.user_id)
        await self.presenter.open_panel(reply, table)

    @slash("resign")
    async def resign(self, reply: Reply) -> None:
        async with self.presenter.players_table(reply, None, give_up_button) as table:
            await self._give_up(reply, table)

    @pressed("give-up")
    async def give_up_chosen(self, reply: Reply, table_id: int) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            await self._give_up(reply, table)

    async def _give_up(self, reply: Reply, table: Table) -> None:
        if table.status is Status.LOBBY:
            await self.act(reply, table, lambda now: lobby.leave(now, reply.user_id))
        else:
            play.seat_in_game(table, reply.user_id)
            await ask_before_leaving(reply, table)

    @pressed("resign")
    async def resign_pressed(self, reply: Reply, table_id: int) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            play.seat_in_game(table, reply.user_id)
            table = await self.tables.change(table, play.give_up, reply.user_id)
            await self.presenter.update(reply, table)


def _ended_for(table: Table, user_id: int) -> bool:
    return not table.is_open and table.seat_of(user_id) is not None
