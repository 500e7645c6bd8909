"""Which commands and presses are handled: each one once, and not too many from one person."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable
from weakref import WeakValueDictionary

from data import interactions
from data.storage.database import Database, Transaction
from engine.errors import Refusal
from service.limits import PRESS_BURST, PRESSES_AT_ONCE, PRESSES_PER_SECOND


class PressLimit:
    """A leaky bucket for each person: a press adds to a debt of time, which runs down."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._paid_off_at: dict[int, float] = {}

    def check(self, user_id: int) -> None:
        now = self._now()
        debt = max(self._paid_off_at.get(user_id, now) - now, 0) + 1 / PRESSES_PER_SECOND
        if debt > PRESS_BURST / PRESSES_PER_SECOND:
            raise Refusal("too-fast", limit=PRESSES_PER_SECOND)
        # Kept in order of the last press, so that those who have stopped drop off the front.
        self._paid_off_at.pop(user_id, None)
        self._paid_off_at[user_id] = now + debt
        while self._paid_off_at[oldest := next(iter(self._paid_off_at))] < now:
            del self._paid_off_at[oldest]


class PressQueues:
    """Only a few of a person's presses run at once, so that they cannot fill a shared queue."""

    def __init__(self) -> None:
        self._queues: WeakValueDictionary[int, asyncio.Semaphore] = WeakValueDictionary()

    def of(self, user_id: int) -> asyncio.Semaphore:
        return self._queues.setdefault(user_id, asyncio.Semaphore(PRESSES_AT_ONCE))


_REMEMBERED = 20_000  # by one process: minutes' worth, even under full load
_STORED_FOR = 15 * 60.0  # as long as an interaction can be answered
_PRUNE_EVERY = 60.0


class SeenInteractions:
    def __init__(self, db: Database, now: Callable[[], float]) -> None:
        self._db, self._now = db, now
        self._recent = OrderedDict[int, None]()
        self._pruned_at = 0.0

    def is_new_here(self, interaction_id: int) -> bool:
        if interaction_id in self._recent:
            return False
        self._recent[interaction_id] = None
        if len(self._recent) > _REMEMBERED:
            self._recent.popitem(last=False)
        return True

    async def claim(self, interaction_id: int) -> bool:
        """False if another process has it. On SQLite there is only one process."""
        if not self._db.shared:
            return True
        now = self._now()
        if prunes := abs(now - self._pruned_at) > _PRUNE_EVERY:
            self._pruned_at = now

        async def store(tx: Transaction) -> bool:
            if prunes:
                await interactions.forget(tx, before=now - _STORED_FOR)
            return await interactions.claim(tx, interaction_id, now)

        return await self._db.write(store)
