"""Pause, Resume and I'm back."""

from dataclasses import dataclass

from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.tables.presenter import TablePresenter
from service.tables import intermissions, play
from service.tables.table_changes import Tables


@dataclass(eq=False)
class Interruptions(Feature):
    tables: Tables
    presenter: TablePresenter

    @pressed("pause")
    async def pause(self, reply: Reply, table_id: int) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            now = self.tables.now()
            table = await self.tables.change(table, intermissions.pause, reply.user_id, now)
            await self.presenter.update(reply, table)

    @pressed("pause-agree")
    async def agree(self, reply: Reply, table_id: int) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            now = self.tables.now()
            table = await self.tables.change(table, intermissions.agree, reply.user_id, now)
            await self.presenter.update(reply, table)

    @pressed("resume")
    async def resume(self, reply: Reply, table_id: int) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            table = await self.tables.change(table, intermissions.resume, reply.user_id)
            await self.presenter.update(reply, table)

    @pressed("im-back")
    async def come_back(self, reply: Reply, table_id: int) -> None:
        """Loading the table has brought them back already, as with any press at it."""
        async with self.presenter.pressed_table(reply, table_id) as table:
            play.seat_in_game(table, reply.user_id)
            show = self.presenter.update if reply.pressed_privately else self.presenter.open_panel
            await show(reply, table)
