"""The server's time: the real clock, or a simulated one that a test moves."""

import asyncio
import heapq
from collections.abc import Callable
from contextvars import ContextVar
from datetime import UTC, datetime
from itertools import count

from cli.simulator.internals import Clock

# A bot on the simulated clock names each request in this header, so that its parent can tell a
# request that waits for time to pass from one that is still on its way.
TAG_HEADER = "X-Test-Request"
current_tag: ContextVar[str] = ContextVar("current_tag", default="")


class RealClock(Clock):
    def now(self) -> datetime:
        return datetime.now(UTC)


class Timeline:
    def __init__(self, clock: Clock, on_change: Callable[[], None]) -> None:
        self._clock, self._on_change = clock, on_change
        self._timers: list[tuple[float, int, Callable[[], None]]] = []
        self._order = count()
        self._waiting: dict[asyncio.Future[None], str] = {}

    @property
    def now(self) -> float:
        return self._clock.now().timestamp()

    @property
    def next_timer(self) -> float | None:
        return self._timers[0][0] if self._timers else None

    @property
    def waiting(self) -> set[str]:
        """The tags of the requests that are held up."""
        return {tag for future, tag in self._waiting.items() if not future.done()}

    def advance(self, seconds: float) -> None:
        self._clock.advance(seconds)
        while self._timers and self._timers[0][0] <= self.now:
            heapq.heappop(self._timers)[2]()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> None:
        if isinstance(self._clock, RealClock):
            asyncio.get_running_loop().call_later(seconds, callback)
        else:
            heapq.heappush(self._timers, (self.now + seconds, next(self._order), callback))

    async def sleep(self, seconds: float) -> None:
        if seconds > 0:
            await self.wait(lambda wake: self.call_later(seconds, wake))

    async def wait(self, register: Callable[[Callable[[], None]], None]) -> None:
        """Hold up a request until the function given to `register` is called."""
        future = asyncio.get_running_loop().create_future()
        register(lambda: None if future.done() else future.set_result(None))
        self._waiting[future] = current_tag.get()
        self._on_change()
        try:
            await future
        finally:
            del self._waiting[future]
