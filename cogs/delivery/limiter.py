"""The global rate limit, served by urgency, and a cap on requests that have timed out."""

import asyncio
from bisect import bisect_left, insort
from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import count
from typing import Any

from service.scheduler.reach import HealthCheck

# Timed-out requests still waiting in discord.py. More would all be sent at once when it recovers.
MOST_ON_A_ROUTE = 3
MOST_IN_AN_OUTAGE = 40


class Urgency(IntEnum):
    PLAYER_TO_MOVE = 0
    TABLE = 1
    OPENING = 2  # a tournament's new table, whose clock waits for it
    FIRST_HAND = 3  # at such a table; it can wait, since My hand shows it too
    OUT_OF_TURN = 4  # after the table, whose timing would otherwise tell that someone can jump in
    OTHER = 5


class Nap:
    """A sleep that someone else may end."""

    def __init__(self) -> None:
        self._sleep: asyncio.Task[None] | None = None

    async def take(self, seconds: float) -> None:
        self._sleep = asyncio.create_task(asyncio.sleep(seconds))
        try:
            await asyncio.wait([self._sleep])
        finally:
            self.end()

    def end(self) -> None:
        if self._sleep is not None:
            self._sleep.cancel()


@dataclass(order=True)
class _Waiter:
    urgency: Urgency
    arrival: int
    nap: Nap = field(default_factory=Nap, compare=False)


class Limiter:
    """A token bucket. A slot is spent when a request starts, so a slow one holds up no other."""

    def __init__(self, per_second: float, now: Callable[[], float], burst: int = 1) -> None:
        self._rate = per_second
        # A small burst keeps any one second near the rate.
        self._burst = max(per_second / 10, burst)
        self._now = now
        self._slots, self._counted_at = self._burst, now()
        self._queue: list[_Waiter] = []
        self._by_message: dict[Hashable, _Waiter] = {}
        self._arrivals = count()

    @property
    def is_free(self) -> bool:
        return self._free_slots() >= len(self._queue) + 1

    async def slot(self, urgency: Urgency, message: Hashable = None) -> None:
        """Sleeps until its turn should have come, and again if others have gone ahead."""
        waiter = self._by_message[message] = _Waiter(urgency, next(self._arrivals))
        insort(self._queue, waiter)
        try:
            while (lacking := bisect_left(self._queue, waiter) + 1 - self._free_slots()) > 0:
                await waiter.nap.take(lacking / self._rate + 0.001)
            self._slots -= 1
        finally:
            del self._queue[bisect_left(self._queue, waiter)]
            self._by_message.pop(message, None)

    def hasten(self, message: Hashable, urgency: Urgency) -> None:
        """Move a waiting message forward, because the turn has come to its player."""
        waiter = self._by_message.get(message)
        if waiter is not None and urgency < waiter.urgency:
            del self._queue[bisect_left(self._queue, waiter)]
            waiter.urgency = urgency
            insort(self._queue, waiter)
            waiter.nap.end()

    def _free_slots(self) -> float:
        now = self._now()
        self._slots = min(self._slots + max(now - self._counted_at, 0) * self._rate, self._burst)
        self._counted_at = now
        return self._slots


class Overdue:
    """Requests that timed out but still run: discord.py waits out a 429, however long."""

    def __init__(self, api: HealthCheck) -> None:
        self._api = api
        self._by_route: Counter[Hashable] = Counter()

    def add(self, request: asyncio.Future[Any], route: Hashable) -> None:
        self._by_route[route] += 1
        request.add_done_callback(lambda _: self._ended(route))

    def holds_back(self, route: Hashable) -> bool:
        """Too many on this route, or during an outage too many in all. None has no route cap."""
        if route is not None and self._by_route[route] >= MOST_ON_A_ROUTE:
            return True
        return self._api.lost > 0 and self._by_route.total() >= MOST_IN_AN_OUTAGE

    def _ended(self, route: Hashable) -> None:
        self._by_route[route] -= 1
        if not self._by_route[route]:
            del self._by_route[route]
