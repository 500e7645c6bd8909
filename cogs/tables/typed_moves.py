"""A move made by slash command, in any game."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from cogs.core.button_ids import button_id
from cogs.core.message import Screen, lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature
from cogs.tables.presenter import TablePresenter
from cogs.tables.screens.game_list import move_button
from cogs.tables.screens.leaving import game_with_opponents, leaving_question
from cogs.tables.screens.viewing import Viewing, table_link
from data.storage.database import Database
from data.tables import table_queries
from data.tables.model import Table
from service.tables import play
from service.tables.table_changes import Tables


@dataclass(eq=False)
class MoveCommands(Feature):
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
            play.move(table, reply.user_id, move, table.move_count)  # for its refusal, if any
            await ask_before_leaving(reply, table)

    async def move_at(self, reply: Reply, table: Table, move: object) -> None:
        await self.act(
            reply, table, lambda now: play.move(now, reply.user_id, move, table.move_count)
        )

    async def act(self, reply: Reply, table: Table, edit: Callable[[Table], Table]) -> None:
        """The answer is the player's live panel."""
        in_doubt = await self._could_mean_another(reply, table)
        table = await self.tables.change(table, edit)
        if table.seat_of(reply.user_id) is None:
            await reply.note(reply.words("left-lobby"))
            return
        viewing = Viewing(table, reply.words, reply.preferences, table.seat_of(reply.user_id))
        which = reply.words("moved-in", game=_which_game(viewing))

        def saying_which(screen: Screen) -> Screen:
            return replace(screen, text=lines(f"-# {which}", screen.text))

        await self.presenter.open_panel(reply, table, dress=saying_which if in_doubt else None)

    async def _could_mean_another(self, reply: Reply, table: Table) -> bool:
        here = reply.interaction.channel_id
        return any(
            other.id != table.id and (table.channel_id != here or other.parent_id == here)
            for other in await table_queries.of_player(self.db, reply.user_id)
        )


def give_up_button(table: Table) -> str:
    return button_id("give-up", table.id)


async def ask_before_leaving(reply: Reply, table: Table) -> None:
    """In a message of its own, which no other player's move redraws."""
    viewing = Viewing(table, reply.words, reply.preferences, table.seat_of(reply.user_id))
    question, leave = leaving_question(viewing, _which_game(viewing))
    await reply.send(Screen(question, [[viewing.back_button(), leave]]))


def _which_game(viewing: Viewing) -> str:
    table, game = viewing.table, game_with_opponents(viewing)
    return game if table.is_private else f"{game} ({table_link(table)})"
