"""The lobby's party switch, and the host's answer to someone who asks for a further seat."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.tables.presenter import TablePresenter
from data.tables.model import Table
from engine.errors import Refusal
from service.tables import party
from service.tables.table_changes import Tables


@dataclass(eq=False)
class PartyButtons(Feature):
    tables: Tables
    presenter: TablePresenter

    @pressed("party")
    async def switch(self, reply: Reply, table_id: int, on: int) -> None:
        async with self._lobby(reply, table_id) as table:
            if on:
                table = await party.agree(self.tables, table, reply.user_id, was_asked=False)
            else:
                table = await self.tables.change(table, party.switch_off, reply.user_id)
            await self.presenter.update(reply, table)

    # These two are on the host's nudge as well as on the lobby, so they answer with a note.

    @pressed("party-yes")
    async def agree(self, reply: Reply, table_id: int) -> None:
        async with self._lobby(reply, table_id) as table:
            await party.agree(self.tables, table, reply.user_id, was_asked=True)
            await reply.note(reply.words("party-you-agreed"))

    @pressed("party-no")
    async def refuse(self, reply: Reply, table_id: int) -> None:
        async with self._lobby(reply, table_id) as table:
            await self.tables.change(table, party.refuse, reply.user_id)
            await reply.note(reply.words("party-you-refused"))

    @asynccontextmanager
    async def _lobby(self, reply: Reply, table_id: int) -> AsyncIterator[Table]:
        async with self.presenter.pressed_table(reply, table_id) as table:
            if table.channel_id != reply.interaction.channel_id:
                raise Refusal("table-unknown")
            yield table
