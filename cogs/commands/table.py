"""Commands and buttons that work at a table of either game."""

from cogs import access
from cogs.commands.moves import MoveCommands
from cogs.commands.open_games import OpenGames
from cogs.reply import Reply
from cogs.routing import pressed, slash
from cogs.screens.chromawerks import PREVIEW
from cogs.screens.viewing import GIVE_UP, table_link
from data.table import Status, Table
from service import finding, play


class AnyTable(MoveCommands, OpenGames):
    @slash("hand")
    async def hand(self, reply: Reply) -> None:
        async with self.bot.presenter.players_table(reply) as table:
            await self._show_hand(reply, table)

    @pressed("hand")
    async def hand_pressed(self, reply: Reply, table_id: int) -> None:
        async with self.bot.presenter.pressed_table(reply, table_id) as table:
            await self._show_hand(reply, table)

    async def _show_hand(self, reply: Reply, table: Table) -> None:
        play.seat_in_game(table, reply.user_id)
        await self.bot.presenter.open_panel(reply, table)

    @pressed("move")
    async def move(self, reply: Reply, table_id: int, moves_seen: int, text: str) -> None:
        async with self.bot.presenter.pressed_table(reply, table_id) as table:
            move = table.rules.read_move(text)
            table = await self.bot.tables.change(table, play.move, reply.user_id, move, moves_seen)
            await self.bot.presenter.update(reply, table)

    @pressed("pick")
    async def pick(self, reply: Reply, table_id: int, pick: str) -> None:
        """A step towards a move. Nothing is stored, so backing out changes nothing."""
        async with self.bot.presenter.pressed_table(reply, table_id) as table:
            check = play.seat_in_game if pick in ("", GIVE_UP) else play.seat_to_act
            check(table, reply.user_id)
            if reply.pressed_privately or (table.solitaire and not pick.startswith(PREVIEW)):
                await self.bot.presenter.update(reply, table, pick)
            else:
                await self.bot.presenter.open_panel(reply, table, pick, tidy=True)

    @slash("resign")
    async def resign(self, reply: Reply) -> None:
        async with self.bot.presenter.players_table(reply) as table:
            if table.channel_id is None:  # it may have been meant for a game that just ended
                await self.bot.presenter.open_panel(reply, table, GIVE_UP)
            else:
                await self.act(reply, table, lambda now: play.give_up(now, reply.user_id))

    @pressed("resign")
    async def resign_pressed(self, reply: Reply, table_id: int) -> None:
        async with self.bot.presenter.pressed_table(reply, table_id) as table:
            play.seat_in_game(table, reply.user_id)
            table = await self.bot.tables.change(table, play.give_up, reply.user_id)
            await self.bot.presenter.update(reply, table)

    @slash("table")
    async def table(self, reply: Reply) -> None:
        table = await finding.table_to_watch(self.bot.db, reply.user_id, reply.venue)
        if table.channel_id == reply.interaction.channel_id:
            await self.bot.presenter.post_table(reply, table)
            if warning := await access.warning(reply):
                await reply.note(warning)
        elif table.status is Status.RUNNING:
            await self.bot.presenter.open_panel(reply, table)
        else:
            await reply.note(reply.words("table-is-at", link=table_link(table)))
