"""The simulated Discord, on the wall clock."""

import asyncio
import time
from contextlib import suppress
from typing import Any

import discord
from simcord import Env
from simcord._clock import Clock
from simcord.backend import Backend

TICK = 0.05
PATIENCE = 60.0  # for an action's answer: a hint is slow until the solver is compiled


class WallClock(Clock):
    def __init__(self) -> None:
        super().__init__()
        self._zero = self.now().timestamp()
        self.catch_up()

    def catch_up(self) -> None:
        self.elapsed = max(self.elapsed, time.time() - self._zero)


class LiveEnv(Env):
    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot, settle_timeout=PATIENCE)
        self._clock = WallClock()
        self.backend = Backend(clock=self._clock)

    def _schedule_timer(self, *_: Any) -> None:
        """A timer fires when the clock reaches it, so no action waits for one."""

    async def keep_time(self) -> None:
        while True:
            self._clock.catch_up()
            await asyncio.sleep(TICK)

    async def catch_up(self) -> bool:
        """Let the bot do what is due, and say whether anything happened since the last call."""
        with suppress(TimeoutError):
            await self._settle_internal()
        if not self.backend.transcript:
            return False
        self._forget_the_past()
        return True

    def _forget_the_past(self) -> None:
        """The simulator would keep every request and every picture for ever."""
        backend = self.backend
        backend.transcript.clear()
        backend.http_requests.clear()
        shown = {
            attachment["url"]
            for channel in backend.messages.values()
            for message in channel.values()
            for attachment in message.attachments
        }
        for url in backend.cdn._blobs.keys() - shown:
            if "/attachments/" in url:
                del backend.cdn._blobs[url]
