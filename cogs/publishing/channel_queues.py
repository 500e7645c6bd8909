"""One request at a time in each channel.

discord.py ends a request that uses up a channel's limit only once that limit has reset. So the
next one in the queue is drawn when it can go, instead of growing stale inside discord.py.
"""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from typing import TypeVar

from cogs.publishing.limiter import Limiter, Nap, Urgency

T = TypeVar("T")

# Unofficially, a channel takes three edits in 6 s of its messages over an hour old.
OLD_EDITS_APART = 2.0
_LONGEST_NAP = 600.0


@dataclass(eq=False)
class _Turn:
    message: Hashable
    urgency: Urgency
    follows_old_edit: bool = False
    nap: Nap = field(default_factory=Nap)


class ChannelQueues:
    def __init__(self, limiter: Limiter) -> None:
        self._limiter = limiter
        self._queues: dict[int, list[_Turn]] = {}
        self._channel_of: dict[Hashable, int] = {}

    async def in_turn(
        self,
        channel_id: int,
        message: Hashable,
        urgency: Urgency,
        request: Callable[[], Awaitable[T]],
        *,
        edits_old_message: bool = False,
    ) -> T:
        """Make a request once its channel is free, and the global limit has room."""
        queue, turn = self._queues.setdefault(channel_id, []), _Turn(message, urgency)
        queue.append(turn)
        self._channel_of[message] = channel_id
        self._limiter.hasten(channel_id, urgency)
        try:
            while queue[0] is not turn:
                await turn.nap.take(_LONGEST_NAP)
            if edits_old_message and turn.follows_old_edit:
                await asyncio.sleep(OLD_EDITS_APART)
            # The head of the queue is as urgent as anything that waits behind it.
            await self._limiter.slot(min(each.urgency for each in queue), channel_id)
            return await request()
        finally:
            queue.remove(turn)
            self._channel_of.pop(message, None)
            if queue:
                queue[0].follows_old_edit = edits_old_message
                queue[0].nap.end()
            else:
                del self._queues[channel_id]

    def hasten(self, message: Hashable, urgency: Urgency) -> None:
        if (channel_id := self._channel_of.get(message)) is not None:
            for turn in self._queues[channel_id]:
                if turn.message == message:
                    turn.urgency = min(urgency, turn.urgency)
            self._limiter.hasten(channel_id, urgency)
