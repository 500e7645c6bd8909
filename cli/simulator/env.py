"""The simulated Discord for `try`, on the wall clock."""

import asyncio
import time
from contextlib import AbstractContextManager, suppress
from typing import Any

import discord
from simcord import Env, GuildHandle, RoleHandle

from cli.simulator.archives import ArchivingBackend
from cli.simulator.internals import Clock, as_the_bot, uploads

TICK = 0.05
SKIP_STEP = 3.0  # the bot would take a longer leap for an outage, and give the time back
PATIENCE = 60.0  # for an action's answer: a hint is slow until the solver is compiled


class WallClock(Clock):
    def __init__(self) -> None:
        super().__init__()
        self._zero = self.now().timestamp()
        self.catch_up()

    def catch_up(self) -> None:
        self.elapsed = max(self.elapsed, time.time() - self._zero)

    def skip(self, seconds: float) -> None:
        self._zero -= seconds
        self.catch_up()


class LiveEnv(Env):
    _clock: WallClock

    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot, settle_timeout=PATIENCE)
        self._clock = WallClock()
        self.backend = ArchivingBackend(clock=self._clock)

    def name_the_bot(self, name: str) -> None:
        self.backend.bot_user.name = name

    def as_the_bot(self) -> AbstractContextManager[None]:
        return as_the_bot(self)

    def limit_the_bot(self, guild: GuildHandle, granted: discord.Permissions) -> RoleHandle:
        """The bot would inherit from @everyone, so people get that from the role returned."""
        roles = self.backend.get_guild(guild.id).roles
        usual = discord.Permissions(roles[guild.id].permissions)
        [bots] = (role for role in roles.values() if role.managed)
        self.backend.edit_role(guild.id, guild.id, {"permissions": 0})
        self.backend.edit_role(guild.id, bots.id, {"permissions": granted.value})
        return guild.create_role("Players", permissions=usual, mentionable=True)

    async def skip(self, seconds: float) -> None:
        while seconds > 0:
            self._clock.skip(step := min(seconds, SKIP_STEP))
            seconds -= step
            await asyncio.sleep(0)
            await self._settle_internal()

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
        for url in uploads(backend).keys() - shown:
            if "/attachments/" in url:
                del uploads(backend)[url]
