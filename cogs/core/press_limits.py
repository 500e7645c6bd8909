"""Limits on how fast one person may press, and on how much of the bot they take up at once."""

import asyncio
import time
from collections.abc import Callable
from weakref import WeakValueDictionary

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
