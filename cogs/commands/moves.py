"""A move made by slash command, in either game."""

from collections.abc import Callable

from cogs.reply import Reply
from cogs.routing import Feature
from cogs.screen import lines
from cogs.screens.drawing import with_result
from cogs.screens.games import SCREENS
from cogs.screens.table import recent_turns, status_text
from cogs.screens.viewing import Viewing
from data.table import Table
from service import play


class MoveCommands(Feature):
    async def make_move(self, reply: Reply, game: str, move: object) -> None:
        async with self.bot.presenter.players_table(reply, game) as table:
            await self.move_at(reply, table, move)

    async def stop_solitaire(self, reply: Reply, game: str, move: object) -> None:
        await self.make_move(reply, game, move)

    async def move_at(self, reply: Reply, table: Table, move: object) -> None:
        await self.act(
            reply, table, lambda now: play.move(now, reply.user_id, move, table.move_count)
        )

    async def act(self, reply: Reply, table: Table, edit: Callable[[Table], Table]) -> None:
        """Confirm in a few words: the table and the hand show the rest."""
        table = await self.bot.tables.change(table, edit)
        if table.channel_id is None:
            await self.bot.presenter.open_panel(reply, table, tidy=True)
            return
        seat = table.seat_of(reply.user_id)
        if seat is None:
            await reply.note(reply.words("left-lobby"))
            return
        viewing = await with_result(
            self.bot.db, Viewing(table, reply.words, reply.preferences, seat)
        )
        hand = SCREENS[table.game].hand_text
        await reply.note(
            lines(
                *recent_turns(viewing)[-1:],
                status_text(viewing),
                hand(viewing) if hand and table.is_open else None,
            )
        )
