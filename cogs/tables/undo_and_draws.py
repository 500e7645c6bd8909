"""The handlers of Undo, and of offering, accepting and declining a draw."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.tables.presenter import TablePresenter
from cogs.tables.screens.undo_and_draws import undo_question
from cogs.tables.screens.viewing import Viewing
from data.tables.model import Table
from service.tables import draws, undo
from service.tables.table_changes import Tables


@dataclass(eq=False)
class UndoAndDraws(Feature):
    tables: Tables
    presenter: TablePresenter

    @pressed("undo")
    async def undo_pressed(self, reply: Reply, table_id: int, undone: int, index: int) -> None:
        """It asks first where it would keep a score off the boards."""
        target = undo.Target(undone, index)
        async with self.presenter.pressed_table(reply, table_id) as table:
            undo.check(table, reply.user_id, target)
            if table.solitaire and not table.was_helped:
                viewing = Viewing(table, reply.words, reply.preferences)
                await reply.send(undo_question(viewing, target))
            else:
                await self._take_back(reply, table, target)

    @pressed("undo-agreed")
    async def undo_agreed(self, reply: Reply, table_id: int, undone: int, index: int) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            await self._take_back(reply, table, undo.Target(undone, index))

    async def _take_back(self, reply: Reply, table: Table, target: undo.Target) -> None:
        table = await undo.take_back(self.tables, table, reply.user_id, target)
        await self._show(reply, table)

    @pressed("draw-offer")
    async def offer_draw(self, reply: Reply, table_id: int) -> None:
        await self._change(reply, table_id, draws.offer)

    @pressed("draw-accept")
    async def accept_draw(self, reply: Reply, table_id: int, aborts: int) -> None:
        await self._change(reply, table_id, draws.accept, bool(aborts))

    @pressed("draw-decline")
    async def decline_draw(self, reply: Reply, table_id: int) -> None:
        await self._change(reply, table_id, draws.decline)

    async def _change(
        self, reply: Reply, table_id: int, edit: Callable[..., Table], *args: Any
    ) -> None:
        async with self.presenter.pressed_table(reply, table_id) as table:
            table = await self.tables.change(table, edit, reply.user_id, *args)
            await self._show(reply, table)

    async def _show(self, reply: Reply, table: Table) -> None:
        """As with a card, a press on a duel's public table opens the player's own pad."""
        if reply.pressed_privately or table.solitaire or not table.is_open:
            await self.presenter.update(reply, table)
        else:
            await self.presenter.open_panel(reply, table)
