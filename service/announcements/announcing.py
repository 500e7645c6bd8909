"""The queue of recaps, winners and roles. Only a server's own shard knows its channels."""

from collections.abc import Awaitable, Callable

from data.announcements import announcements
from data.announcements.announcements import AnnouncementKind, Due
from data.scheduler.schedule import Scope
from data.storage.database import Reader, Transaction
from service.scheduler.queues import Queue


class Announcements(Queue[Due]):
    at_once = 5  # every server falls due at midnight, and play waits behind this many at most

    def __init__(self, announce: Callable[[Due], Awaitable[None]]) -> None:
        self._announce = announce
        self._under_way: set[tuple[int, AnnouncementKind]] = set()

    async def next_due(self, reader: Reader, scope: Scope) -> float | None:
        return await announcements.next_due(reader, scope)

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[Due]:
        claimed = await announcements.claim(tx, now, until, most, scope)
        # One that is under way has outlasted its lease.
        return [due for due in claimed if (due.guild_id, due.kind) not in self._under_way]

    async def handle(self, due: Due) -> None:
        self._under_way.add((due.guild_id, due.kind))
        try:
            await self._announce(due)
        finally:
            self._under_way.discard((due.guild_id, due.kind))
