"""Removes, when a day is over, what was kept of erased players' tries at its puzzle."""

from collections.abc import Callable

from data.game_tables import erased_tries
from data.game_tables.schedule import Scope
from data.storage.database import Database, Reader, Transaction
from service.clocks.pacing import DAY
from service.clocks.queues import Queue


class Forgetter(Queue[int]):
    """Each process does it, at its start and at midnight."""

    at_once = 1

    def __init__(self, db: Database, today: Callable[[], int]) -> None:
        self._db, self._today = db, today
        self._done_on: int | None = None
        self._retry_at = 0.0

    async def next_due(self, reader: Reader, scope: Scope) -> float:
        today = self._today()
        return (today + 1) * DAY if self._done_on == today else self._retry_at

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[int]:
        self._retry_at = until
        return [self._today()]

    async def handle(self, today: int) -> None:
        await erased_tries.remove_before(self._db, today)
        self._done_on, self._retry_at = today, 0.0
