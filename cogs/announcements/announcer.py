"""Posts each recap and month's winners once, and moves the champion role.

An attempt is stored before it is sent. While Discord still remembers its nonce, a retry simply
sends it again. After that, a retry sends it only if the channel's history shows that it is missing.
"""

import logging
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import discord

from cogs.announcements import checks, screens
from cogs.announcements.champion_role import ChampionRole
from cogs.core.connection.requests import DISCORD_ERRORS, Fault, brief, fault_of
from cogs.core.message import Screen
from cogs.delivery.courier import Courier
from cogs.delivery.limiter import Limiter, Urgency
from cogs.delivery.once import NONCE_LIFE, is_surely_missing
from cogs.rankings.member_checks import MemberChecks
from data.announcements import announcements, champions, news
from data.announcements.announcements import AnnouncementKind, DueAnnouncement
from data.rankings.leaderboard_pages import BoardEntry
from data.scheduler.schedule import Scope
from data.servers import server_settings
from data.servers.server_settings import ServerSettings
from data.storage.database import Database, Reader, Transaction
from render.narration import explain
from render.words import Words
from service.scheduler.work import LEASE, Queue

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 10.0, 3600.0
MOST_FAILURES = 32  # about a day of retries
_MEMBER_CHECKS_PER_SECOND = 1.0  # half of what a shard may send
_MOST_ROUNDS = 3  # times that we turn to the next player because a winner has left
_MOST_WITHOUT_SERVER = 6  # retries, over ten minutes; after that we assume the bot was removed


class _RetryLater(Exception):
    """Something that may be temporary is in the way, such as a missing permission."""


class _StaleClaim(Exception):
    """The row changed after we claimed it: another process took it, or the settings changed."""


class Announcer(Queue[DueAnnouncement]):
    """The scheduler's queue of announcements. Each process handles its own shards' servers."""

    at_once = 5  # every server is due at midnight, and play waits behind this many at most

    def __init__(
        self,
        client: discord.Client,
        db: Database,
        now: Callable[[], float],
        courier: Courier,
        members: MemberChecks,
    ) -> None:
        self.client, self.db, self.now = client, db, now
        self.courier, self.members = courier, members
        self._gateways = defaultdict[int, Limiter](lambda: Limiter(_MEMBER_CHECKS_PER_SECOND, now))
        self._under_way: set[tuple[int, AnnouncementKind]] = set()

    async def next_due(self, reader: Reader, scope: Scope) -> float | None:
        return await announcements.next_due(reader, scope)

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[DueAnnouncement]:
        claimed = await announcements.claim(tx, now, until, most, scope)
        # A slow job can outlast its lease, and must not be started a second time.
        return [due for due in claimed if (due.guild_id, due.kind) not in self._under_way]

    async def handle(self, due: DueAnnouncement) -> None:
        gateway = self._gateways[Scope.shard_of(due.guild_id, self.client.shard_count or 1)]
        self._under_way.add((due.guild_id, due.kind))
        try:
            with suppress(_StaleClaim):
                await _Attempt(self, gateway, due).run()
        finally:
            self._under_way.discard((due.guild_id, due.kind))


class _Attempt:
    """One try at one announcement or move of the role."""

    def __init__(self, announcer: Announcer, gateway: Limiter, due: DueAnnouncement) -> None:
        self._client, self._db, self._now = announcer.client, announcer.db, announcer.now
        self._courier, self._members = announcer.courier, announcer.members
        self._gateway, self._due, self._began = gateway, due, self._now()

    async def run(self) -> None:
        due = self._due
        settings = await server_settings.load(self._db, due.guild_id)
        guild = self._client.get_guild(due.guild_id)
        is_on = (
            settings.champion_role if due.kind is AnnouncementKind.ROLE else settings.announcements
        )
        try:
            if guild is None or guild.unavailable:
                if guild is not None or due.failures < _MOST_WITHOUT_SERVER:
                    raise _RetryLater("the server is out of reach")
            elif due.kind is AnnouncementKind.ROLE:
                await self._move_role(guild, settings)
            elif settings.announcements is not None:
                await self._announce(guild, settings, settings.announcements)
        except (_RetryLater, *DISCORD_ERRORS) as error:
            if await self._schedule_retry(error):
                return
        if is_on:
            await self._db.write(lambda tx: announcements.finish(tx, self._due, self._began))
        else:
            await self._db.write(lambda tx: announcements.stop(tx, self._due))

    async def _schedule_retry(self, error: Exception) -> bool:
        """Returns False if we give up: Discord refused, or there were too many failures."""
        due = self._due
        if fault_of(error) is Fault.TEMPORARY and due.failures < MOST_FAILURES:
            wait = min(FIRST_RETRY * 2**due.failures, LONGEST_RETRY)
            await self._save(due._replace(failures=due.failures + 1), wait)
            return True
        why = error if isinstance(error, _RetryLater) else brief(error)
        log.warning("Server %d misses its %s announcement: %s", due.guild_id, due.kind.value, why)
        return False

    async def _save(self, due: DueAnnouncement, wait: float) -> None:
        saved = await self._db.write(lambda tx: announcements.save(tx, due, self._now() + wait))
        if saved is None:
            raise _StaleClaim
        self._due = saved

    async def _announce(self, guild: discord.Guild, settings: ServerSettings, to: int) -> None:
        words = screens.server_words(guild, settings)
        screen = await self._screen(guild, settings, words)
        if screen is None:
            return
        channel = guild.get_channel_or_thread(to)  # an archived thread is unknown, but reopens
        if channel is not None and (obstacle := checks.obstacle_to_posting(channel, words)):
            raise _RetryLater(obstacle.key)
        if self._nonce_has_expired():
            if not await self._is_surely_missing(words):
                log.info("Server %d may have its announcement, so it gets no other", guild.id)
                return
            self._due = self._due._replace(sent_at=None)

        async def draw() -> Screen:
            if self._nonce_has_expired():
                raise _RetryLater("it waited too long for its turn")
            first = self._due.sent_at or self._now()
            await self._save(self._due._replace(sent_at=first, sent_to=to), LEASE)
            return screen

        try:
            await self._courier.send_once(to, self._due.identity, draw)
        except discord.NotFound as error:
            if fault_of(error) is Fault.CHANNEL_GONE:
                await server_settings.forget_channels(self._db, guild.id, [to])
            raise

    def _nonce_has_expired(self) -> bool:
        return self._due.sent_at is not None and self._now() > self._due.sent_at + NONCE_LIFE

    async def _is_surely_missing(self, words: Words) -> bool:
        due = self._due
        assert due.sent_at is not None and due.sent_to is not None
        title = screens.title(due.kind, due.period, words, corrected=due.is_correction)
        return await is_surely_missing(
            self._client, self._courier.ask, due.sent_to, due.sent_at, title
        )

    async def _screen(
        self, guild: discord.Guild, settings: ServerSettings, words: Words
    ) -> Screen | None:
        period = self._due.period
        if self._due.kind is AnnouncementKind.DAY:
            recap = await news.recap(self._db, guild.id, period)
            if recap and recap.solvers:
                await self._check_members(list(recap.solvers))
                recap = await news.recap(self._db, guild.id, period)
            return screens.recap_screen(recap, words) if recap else None
        winners = await self._winners()
        role = guild.get_role(settings.champion_role or 0)
        obstacle = checks.obstacle_to_giving(role, words) if role else None
        warning = explain(obstacle, words) if obstacle else None
        corrected = self._due.is_correction
        if not (winners or corrected):
            return None
        return screens.winners_screen(period, winners, words, warning, corrected=corrected)

    async def _winners(self) -> dict[str, list[BoardEntry]]:
        find = partial(news.winners, self._db, self._due.guild_id, self._due.period)
        winners = await find()
        for _ in range(_MOST_ROUNDS):
            await self._check_members([entry for each in winners.values() for entry in each])
            before, winners = winners, await find()
            if winners == before:
                break
        return winners

    async def _check_members(self, named: list[BoardEntry]) -> None:
        """Takes those who have left off the boards."""
        if named:
            await self._gateway.slot(Urgency.OTHER)
            await self._members.refresh(self._due.guild_id, {each.user_id for each in named})

    async def _move_role(self, guild: discord.Guild, settings: ServerSettings) -> None:
        """Gives the winners the role. In mid-month it only takes back a role that was replaced."""
        words = screens.server_words(guild, settings)
        role = guild.get_role(settings.champion_role or 0)
        holders = await champions.of_server(self._db, guild.id)
        keeping, winning = {holder.user_id for holder in holders}, set()
        if role is not None and self._due.has_ended(self._began):
            winners = await self._winners()
            keeping = winning = {entry.user_id for each in winners.values() for entry in each}
        mover = ChampionRole(self._db, self._courier, guild, words("champion-reason"))
        all_taken = await mover.take_back(
            [h for h in holders if h.role_id != settings.champion_role or h.user_id not in keeping]
        )
        for user_id in sorted(winning):
            assert role is not None
            if obstacle := checks.obstacle_to_giving(role, words):
                raise _RetryLater(obstacle.key)
            if not await mover.give(role, user_id):
                break
        if not all_taken:
            raise _RetryLater("a role cannot be taken back")
