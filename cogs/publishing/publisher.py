"""Showing a table: compare what is shown with what is stored, and mend the difference.

It keeps nothing that a restart would miss, and a failure to show never undoes a move.
"""

import asyncio
import logging
from contextlib import suppress

import discord

from cogs.publishing.courier import Courier
from cogs.publishing.round import Round
from data import posts, schedule
from data.database import StoreUnavailable, Transaction
from data.posts import Post
from engine.errors import Refusal
from service.tables import SHOW_WITHIN, Tables
from service.tasks import Tasks

log = logging.getLogger(__name__)


class Publisher:
    def __init__(
        self, client: discord.Client, tables: Tables, tasks: Tasks, per_second: float
    ) -> None:
        self._client = client
        self._tables = tables
        self._tasks = tasks
        self._courier = Courier(client, per_second, tables.now)
        self._asked_again: dict[int, asyncio.Event] = {}  # for each table being shown

    def show(self, table_id: int) -> None:
        """Bring a table's messages up to date, in the background. Bursts are merged."""
        if table_id in self._asked_again:
            self._asked_again[table_id].set()
        else:
            self._asked_again[table_id] = asyncio.Event()
            self._tasks.start(self._catch_up(table_id), f"showing table {table_id}")

    async def adopt(self, post: Post, *, tidy: bool) -> None:
        """Keep a message current that an interaction just drew. `tidy` deletes its forerunner."""
        # The player has their answer. Without this row the message is only edited less cheaply.
        with suppress(StoreUnavailable):
            previous = await self._tables.db.write(lambda tx: posts.replace(tx, post))
            if tidy and previous and previous.message_id != post.message_id:
                self._tasks.start(self._courier.delete(previous), f"tidying table {post.table_id}")

    async def redraw(self, table_id: int, user_id: int = 0) -> None:
        """Draw a table's message and one player's hands again, though the table is unchanged."""

        async def mark(tx: Transaction) -> None:
            await posts.mark_outdated(tx, table_id, user_id)
            await schedule.show_soon(tx, table_id, self._tables.now() + SHOW_WITHIN)

        await self._tables.db.write(mark)
        self.show(table_id)

    async def _catch_up(self, table_id: int) -> None:
        asked_again = self._asked_again[table_id]
        try:
            while True:
                asked_again.clear()
                table = await self._tables.get(table_id)
                done = await Round(
                    self._client, self._tables, self._courier, table, asked_again
                ).run()
                if done and not asked_again.is_set():
                    return
        except Refusal:
            log.debug("Table %d ended while it was being shown", table_id)
            self._tables.on_due(self._tables.now() + SHOW_WITHIN)
        except StoreUnavailable as error:
            log.warning("Table %d is shown once the database is back: %s", table_id, error)
            self._tables.on_due(self._tables.now() + SHOW_WITHIN)
        finally:
            del self._asked_again[table_id]
