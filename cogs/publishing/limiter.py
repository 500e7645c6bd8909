"""Our share of Discord's global rate limit, handed out by urgency."""

import asyncio
import heapq
from collections.abc import Callable
from enum import IntEnum
from itertools import count


class Urgency(IntEnum):
    PLAYER_TO_MOVE = 0
    TABLE = 1
    OTHER = 2


class Limiter:
    """A token bucket. A slot is spent when a request starts, so a slow one holds up no other."""

    def __init__(self, per_second: float, now: Callable[[], float]) -> None:
        self._rate = per_second
        # A small burst keeps any one second near the rate.
        self._burst = max(per_second / 10, 1)
        self._now = now
        self._slots, self._counted_at = self._burst, now()
        self._queue: list[tuple[Urgency, int, asyncio.Future[None]]] = []
        self._arrivals = count()
        self._timer: asyncio.TimerHandle | None = None

    async def slot(self, urgency: Urgency) -> None:
        granted = asyncio.get_running_loop().create_future()
        heapq.heappush(self._queue, (urgency, next(self._arrivals), granted))
        self._grant()
        await granted

    def _grant(self) -> None:
        now = self._now()
        self._slots = min(self._slots + max(now - self._counted_at, 0) * self._rate, self._burst)
        self._counted_at = now
        while self._queue and self._slots >= 1:
            granted = heapq.heappop(self._queue)[2]
            if not granted.cancelled():
                granted.set_result(None)
                self._slots -= 1
        if self._timer is not None:
            self._timer.cancel()
        if self._queue:
            wait = (1 - self._slots) / self._rate + 0.001
            self._timer = asyncio.get_running_loop().call_later(wait, self._grant)
