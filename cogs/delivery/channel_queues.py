"""One request at a time in each channel.

When a request uses up a channel's rate limit, discord.py returns only once that limit has reset.
So the next message is drawn when it can be sent, and does not go stale waiting inside discord.py.
"""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from typing import TypeVar

from cogs.delivery.limiter import Limiter, Nap, Urgency
from service.scheduler.reach import steady_time

T = TypeVar("T")

# Unofficially, a channel takes three edits in 6 s of its messages over an hour old.
OLD_EDITS, OLD_EDITS_WINDOW = 3, 6.1
_LONGEST_NAP = 600.0


@dataclass(eq=False)
class _Turn:
    message: Hashable
    urgency: Urgency
    edits: bool
    nap: Nap = field(default_factory=Nap)


class ChannelQueues:
    def __init__(self, limiter: Limiter) -> None:
        self._limiter = limiter
        self._queues: dict[int, list[_Turn]] = {}
        self._old_edits: dict[int, list[float]] = {}  # by channel, the latest last
        self._channel_of: dict[Hashable, int] = {}

    @property
    def waiting(self) -> int:
        """Requests in all queues, with those that are on their way."""
        return sum(map(len, self._queues.values()))

    async def in_turn(
        self,
        channel_id: int,
        message: Hashable,
        urgency: Urgency,
        request: Callable[[], Awaitable[T]],
        *,
        edits: bool = False,
        edits_old_message: bool = False,
    ) -> T:
        """Make a request once its channel is free, and the global limit has room."""
        queue, turn = self._queues.setdefault(channel_id, []), _Turn(message, urgency, edits)
        queue.append(turn)
        self._channel_of[message] = channel_id
        self._limiter.hasten(channel_id, urgency)
        try:
            had_to_wait = len(queue) > 1
            while queue[0] is not turn:
                await turn.nap.take(_LONGEST_NAP)
            if edits_old_message:
                await self._pace_old_edit(channel_id, crowded=had_to_wait or len(queue) > 1)
            # The head of the queue is as urgent as anything that waits behind it.
            await self._limiter.slot(min(each.urgency for each in queue), channel_id)
            return await request()
        finally:
            had_the_channel = queue[0] is turn
            queue.remove(turn)
            self._channel_of.pop(message, None)
            if not queue:
                del self._queues[channel_id]
            elif had_the_channel:
                queue.insert(0, queue.pop(queue.index(_next_of(queue))))
                queue[0].nap.end()

    async def _pace_old_edit(self, channel_id: int, *, crowded: bool) -> None:
        """The limit is unofficial, so a table that has its channel to itself does not wait."""
        times = self._old_edits.get(channel_id, [])
        if crowded and len(times) == OLD_EDITS:
            await asyncio.sleep(max(times[0] + OLD_EDITS_WINDOW - steady_time(), 0))
        self._old_edits.pop(channel_id, None)
        self._old_edits[channel_id] = [*times, now := steady_time()][-OLD_EDITS:]
        while self._old_edits[oldest := next(iter(self._old_edits))][-1] < now - OLD_EDITS_WINDOW:
            del self._old_edits[oldest]

    def hasten(self, message: Hashable, urgency: Urgency) -> None:
        if (channel_id := self._channel_of.get(message)) is not None:
            for turn in self._queues[channel_id]:
                if turn.message == message:
                    turn.urgency = min(urgency, turn.urgency)
            self._limiter.hasten(channel_id, urgency)


def _next_of(queue: list[_Turn]) -> _Turn:
    """In order, but a running game's edit goes before new tables, whose clocks are paused."""
    if any(turn.urgency is Urgency.OPENING for turn in queue):
        return next((t for t in queue if t.edits and t.urgency < Urgency.OPENING), queue[0])
    return queue[0]
