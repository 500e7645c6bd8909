"""Deletes a server's data some days after it removed the bot."""

import logging
from collections.abc import Callable
from functools import partial

from data.durations import DAY
from data.scheduler.scope import Scope
from data.servers import removed_servers
from data.storage.database import Database, Reader, Transaction
from service.scheduler.work import LEASE, Queue

log = logging.getLogger(__name__)


class RemovedServerDeletion(Queue[int]):
    """A job is the id of a server on this process's shards. It resumes after an interruption."""

    at_once = 1

    def __init__(
        self,
        db: Database,
        now: Callable[[], float],
        days: int,
        *,
        has_bot: Callable[[int], bool],
        is_stopping: Callable[[], bool],
    ) -> None:
        self._db, self._now, self._kept_for = db, now, days * DAY
        self._has_bot, self._is_stopping = has_bot, is_stopping

    async def next_due(self, reader: Reader, scope: Scope) -> float | None:
        first = await removed_servers.next_due(reader, self._kept_for, scope)
        return first and first[1]

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[int]:
        first = await removed_servers.next_due(tx, self._kept_for, scope)
        if first and first[1] <= now and await removed_servers.claim(tx, first[0], now, until):
            return [first[0]]
        return []

    async def handle(self, guild_id: int, /) -> None:
        log.info("Deleting the data of server %d, unless it has added the bot again", guild_id)
        while not self._is_stopping() and await self._db.write(partial(self._step, guild_id)):
            pass

    async def _step(self, guild_id: int, tx: Transaction) -> bool:
        if self._has_bot(guild_id):
            await removed_servers.note_return(tx, guild_id)
            return False
        now = self._now()
        return await removed_servers.forget_some(tx, guild_id, now - self._kept_for, now + LEASE)
