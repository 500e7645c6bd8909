"""What befalls a request between the bot and Discord. Nothing does, until it is switched on."""

import asyncio
from collections import Counter
from collections.abc import Callable
from fnmatch import fnmatch
from random import Random

from tests.strict_discord.timeline import Timeline
from tests.strict_discord.transport import Answer, Call, error

HANG = 20  # longer than the bot waits for a message to be edited
LONGEST_DELAY, PAUSE = 8, 2
SERVER_ERRORS = (500, 502, 503)
# A fate is a list of steps. "effect" carries the request out, and "hang" ends in a cut connection.
FATES = ("error", "effect, error", "hang", "effect, hang", "delay, effect, hang")


class Faults:
    def __init__(self, timeline: Timeline, chance: Random) -> None:
        self.latency = 0.0  # seconds each way
        self.jitter = 0.0  # at most, in real seconds each way, so that requests overtake each other
        self.upload_rate: float | None = None  # bytes a second, for each request's files
        self.failing = 0.0  # the share of requests that meet one of FATES
        self.scripted: dict[str, str] = {}  # the fate of the next to fit, e.g. 'PATCH /channels/*'
        self.counts: Counter[str] = Counter()  # by fate
        self._timeline, self._chance = timeline, chance
        self._down_until = 0.0
        self._stalled: list[Callable[[], None]] | None = None

    @property
    def down(self) -> bool:
        return self._timeline.now < self._down_until

    def fail_for(self, seconds: float) -> None:
        """Every request, an interaction's too, is answered with 503."""
        self._down_until = self._timeline.now + seconds

    def stall(self) -> None:
        """Every request waits for `release`."""
        self._stalled = self._stalled or []

    def release(self) -> None:
        stalled, self._stalled = self._stalled or [], None
        for wake in stalled:
            wake()

    async def befall(self, call: Call, carry_out: Callable[[], Answer]) -> Answer | None:
        """None if the connection is to be cut."""
        fate, answer = self._fate(call), None
        self.counts[fate] += 1
        if self._stalled is not None:
            await self._timeline.wait(self._stalled.append)
        await self._travel(call.size / self.upload_rate if self.upload_rate else 0)
        for step in fate.split(", "):
            if step == "effect":
                answer = error(503, "Service Unavailable") if self.down else carry_out()
            elif step == "error":
                answer = error(self._chance.choice(SERVER_ERRORS), "Server Error")
            elif step == "delay":
                await self._timeline.sleep(self._chance.randint(1, LONGEST_DELAY))
            elif step == "pause":
                await self._timeline.sleep(PAUSE)
            else:
                assert step == "hang", step
                await self._timeline.sleep(HANG)
                return None
        await self._travel(0)
        return answer

    def _fate(self, call: Call) -> str:
        for pattern in self.scripted:
            if fnmatch(f"{call.method} {call.path}", pattern):
                return self.scripted.pop(pattern)
        return self._chance.choice(FATES) if self._chance.random() < self.failing else "effect"

    async def _travel(self, uploading: float) -> None:
        await self._timeline.sleep(self.latency + uploading)
        if self.jitter:
            await asyncio.sleep(self._chance.random() * self.jitter)
