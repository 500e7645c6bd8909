"""One try at sending an announcement exactly once.

An attempt is stored before it is sent. While Discord still remembers its nonce, a retry simply
sends it again. After that, a retry sends it only if the channel's history shows that it is missing.
"""

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Protocol

import discord

from cogs.announcements import checks
from cogs.announcements.paced_checks import PacedChecks
from cogs.core.connection.requests import DISCORD_ERRORS, Fault, brief, fault_of
from cogs.core.message import Screen
from cogs.delivery.courier import Courier
from cogs.delivery.once import NONCE_LIFE, is_surely_missing
from data.announcements import announcements
from data.announcements.announcements import DueAnnouncement
from data.servers import server_settings
from data.servers.server_settings import ServerSettings
from data.storage.database import Database, Transaction
from render.words import Words
from service.scheduler.work import LEASE

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 10.0, 3600.0
MOST_FAILURES = 32  # about a day of retries
_MOST_WITHOUT_SERVER = 6  # retries, over ten minutes; after that we assume the bot was removed


class RetryLater(Exception):
    """Something that may be temporary is in the way, such as a missing permission."""


class StaleClaim(Exception):
    """The row changed after we claimed it: another process took it, or the settings changed."""


class Sender(Protocol):
    """What an attempt needs from the announcer."""

    client: discord.Client
    db: Database
    courier: Courier
    members: PacedChecks

    @property
    def now(self) -> Callable[[], float]: ...


class Attempt(ABC):
    """One try at one announcement or move of the role."""

    def __init__(self, announcer: Sender, due: DueAnnouncement) -> None:
        self._client, self._db, self._now = announcer.client, announcer.db, announcer.now
        self._courier, self._members = announcer.courier, announcer.members
        self._due, self._began = due, self._now()

    async def run(self) -> None:
        due = self._due
        settings = await server_settings.load(self._db, due.guild_id)
        guild = self._client.get_guild(due.guild_id)
        try:
            if guild is not None and not guild.unavailable:
                await self._carry_out(guild, settings)
            elif guild is not None or due.failures < _MOST_WITHOUT_SERVER:
                raise RetryLater("the server is out of reach")
        except (RetryLater, *DISCORD_ERRORS) as error:
            if await self._schedule_retry(error):
                return
        await self._db.write(lambda tx: self._finish(tx, settings))

    @abstractmethod
    async def _carry_out(self, guild: discord.Guild, settings: ServerSettings) -> None: ...

    @abstractmethod
    async def _finish(self, tx: Transaction, settings: ServerSettings) -> None:
        """Schedules the next one, unless it has been turned off."""

    async def _schedule_retry(self, error: Exception) -> bool:
        """Returns False if we give up: Discord refused, or there were too many failures."""
        due = self._due
        if fault_of(error) is Fault.TEMPORARY and due.failures < MOST_FAILURES:
            wait = min(FIRST_RETRY * 2**due.failures, LONGEST_RETRY)
            await self._save(due._replace(failures=due.failures + 1), wait)
            return True
        why = error if isinstance(error, RetryLater) else brief(error)
        log.warning("Server %d misses its %s announcement: %s", due.guild_id, due.kind.value, why)
        return False

    async def _save(self, due: DueAnnouncement, wait: float) -> None:
        saved = await self._db.write(lambda tx: announcements.save(tx, due, self._now() + wait))
        if saved is None:
            raise StaleClaim
        self._due = saved

    async def _announce(
        self, guild: discord.Guild, to: int, screen: Screen, words: Words, title: str
    ) -> discord.Message | None:
        """None if an earlier try may have sent it. `title` is that try's first line."""
        channel = guild.get_channel_or_thread(to)  # an archived thread is unknown, but reopens
        if channel is not None and (obstacle := checks.obstacle_to_posting(channel, words)):
            raise RetryLater(obstacle.key)
        if self._nonce_has_expired():
            if not await self._is_surely_missing(title):
                log.info("Server %d may have its announcement, so it gets no other", guild.id)
                return None
            self._due = self._due._replace(sent_at=None)

        async def draw() -> Screen:
            if self._nonce_has_expired():
                raise RetryLater("it waited too long for its turn")
            first = self._due.sent_at or self._now()
            await self._save(self._due._replace(sent_at=first, sent_to=to), LEASE)
            return screen

        try:
            return await self._courier.send_once(to, self._due.identity, draw)
        except discord.NotFound as error:
            if fault_of(error) is Fault.CHANNEL_GONE:
                await server_settings.forget_channels(self._db, guild.id, [to])
            raise

    def _nonce_has_expired(self) -> bool:
        return self._due.sent_at is not None and self._now() > self._due.sent_at + NONCE_LIFE

    async def _is_surely_missing(self, title: str) -> bool:
        due = self._due
        assert due.sent_at is not None and due.sent_to is not None
        return await is_surely_missing(
            self._client, self._courier.ask, due.sent_to, due.sent_at, title
        )
