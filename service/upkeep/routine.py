"""Work that each process does once it is ready, and may repeat. Its time is not stored."""

from collections.abc import Awaitable, Callable

from data.game_tables.schedule import Scope
from data.storage.database import Reader, Transaction
from service.clocks.queues import Queue

HOURLY = 3600.0


class Routine(Queue[str]):
    """As the timekeeper's job, it is waited for before the database closes."""

    at_once = 1

    def __init__(self, work: Callable[[], Awaitable[None]], every: float | None = None) -> None:
        self._work, self._every = work, every
        self._due_at: float | None = 0.0
        self._claimed_at = 0.0

    async def next_due(self, reader: Reader, scope: Scope) -> float | None:
        return self._due_at

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[str]:
        self._due_at = until  # in case this transaction fails
        self._claimed_at = now
        return [self._work.__qualname__]

    async def handle(self, name: str, /) -> None:
        self._due_at = None if self._every is None else self._claimed_at + self._every
        await self._work()
