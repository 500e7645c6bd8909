"""Doing what a server is owed, once.

A try is stored before it is sent. While Discord remembers its nonce it is simply sent again, and
after that only if the channel proves that it is missing.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import discord

from cogs.announcements import obstacles, screens
from cogs.announcements.champion_role import ChampionRole
from cogs.core.connection.errors import DISCORD_ERRORS, Fault, brief, fault_of
from cogs.core.languages import chosen_by_server
from cogs.core.message import Screen
from cogs.delivery.courier import Courier
from cogs.delivery.limiter import Limiter, Urgency
from cogs.delivery.once import NONCE_LIFE, is_surely_missing
from cogs.rankings.members import MemberChecks
from data.announcements import announcements, champions, news
from data.announcements.announcements import AnnouncementKind, Due
from data.catalogue import catalogue
from data.rankings.board_pages import BoardEntry
from data.scheduler.schedule import Scope
from data.servers import server_settings
from data.servers.server_settings import ServerSettings
from data.storage.database import Database
from render.narration import explain
from render.words import Words
from service.scheduler.queues import LEASE

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 10.0, 3600.0
MOST_FAILURES = 32  # about a day's worth
_MEMBER_CHECKS_PER_SECOND = 1.0  # half of what a shard may send
_PATIENCE_FOR_A_TITLE = 10.0  # seconds, while an erasure waits
_MOST_ROUNDS = 3  # of finding that a leader has left, and turning to the next
_MOST_WITHOUT_SERVER = 6  # ten minutes' worth; then the bot was removed, and is not reconnecting


class _NotNow(Exception):
    """Something is in the way that may be mended."""


class _Overtaken(Exception):
    """Another process has it in hand, or a moderator changed the settings."""


class Announcer:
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

    async def handle(self, due: Due) -> None:
        gateway = self._gateways[Scope.shard_of(due.guild_id, self.client.shard_count or 1)]
        with suppress(_Overtaken):
            await _Attempt(self, gateway, due).run()


class _Attempt:
    """One try at one announcement or move of the role."""

    def __init__(self, announcer: Announcer, gateway: Limiter, due: Due) -> None:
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
                    raise _NotNow("the server is out of reach")
            elif due.kind is AnnouncementKind.ROLE:
                await self._move_role(guild, settings)
            elif settings.announcements is not None:
                await self._announce(guild, settings, settings.announcements)
        except (_NotNow, *DISCORD_ERRORS) as error:
            if await self._put_off(error):
                return
        if is_on:
            await self._db.write(lambda tx: announcements.finish(tx, self._due, self._began))
        else:
            await self._db.write(lambda tx: announcements.stop(tx, self._due))

    async def _put_off(self, error: Exception) -> bool:
        """False if it is given up. What Discord has refused is not asked again."""
        due = self._due
        if fault_of(error) is Fault.PASSING and due.failures < MOST_FAILURES:
            wait = min(FIRST_RETRY * 2**due.failures, LONGEST_RETRY)
            await self._save(due._replace(failures=due.failures + 1), wait)
            return True
        why = error if isinstance(error, _NotNow) else brief(error)
        log.warning("Server %d misses its %s announcement: %s", due.guild_id, due.kind.value, why)
        return False

    async def _save(self, due: Due, wait: float) -> None:
        saved = await self._db.write(lambda tx: announcements.save(tx, due, self._now() + wait))
        if saved is None:
            raise _Overtaken
        self._due = saved

    async def _announce(self, guild: discord.Guild, settings: ServerSettings, to: int) -> None:
        words = _words(guild, settings)
        screen = await self._screen(guild, settings, words)
        if screen is None:
            return
        channel = guild.get_channel_or_thread(to)  # an archived thread is unknown, but reopens
        if channel is not None and (obstacle := obstacles.to_announcing(channel, words)):
            raise _NotNow(obstacle.key)
        if self._nonce_is_forgotten():
            if not await self._is_surely_missing(words):
                log.info("Server %d may have its announcement, so it gets no other", guild.id)
                return
            self._due = self._due._replace(sent_at=None)

        async def draw() -> Screen:
            if self._nonce_is_forgotten():
                raise _NotNow("it waited too long for its turn")
            first = self._due.sent_at or self._now()
            await self._save(self._due._replace(sent_at=first, sent_to=to), LEASE)
            return screen

        try:
            await self._courier.send_once(to, self._due.identity, draw)
        except discord.NotFound as error:
            if fault_of(error) is Fault.CHANNEL_GONE:
                await server_settings.forget_channels(self._db, guild.id, [to])
            raise

    def _nonce_is_forgotten(self) -> bool:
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
        obstacle = obstacles.to_giving(role, words) if role else None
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
        """Before its month has ended, only a role that is no longer the chosen one moves."""
        words = _words(guild, settings)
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
            if obstacle := obstacles.to_giving(role, words):
                raise _NotNow(obstacle.key)
            if not await mover.give(role, user_id):
                break
        if not all_taken:
            raise _NotNow("a role cannot be taken back")


async def take_titles_back(
    client: discord.Client, db: Database, courier: Courier, user_id: int
) -> None:
    """In every server that this process sees. A role that cannot be taken stays where it is."""

    async def take(holder: champions.Holder, guild: discord.Guild) -> None:
        words = _words(guild, await server_settings.load(db, guild.id))
        mover = ChampionRole(db, courier, guild, words("champion-reason"))
        await mover.take_back([holder])

    for holder in await champions.of_player(db, user_id):
        if guild := client.get_guild(holder.guild_id):
            try:
                await asyncio.wait_for(take(holder, guild), _PATIENCE_FOR_A_TITLE)
            except Exception as error:
                log.warning("A champion role in server %d was not taken back: %r", guild.id, error)


def _words(guild: discord.Guild, settings: ServerSettings) -> Words:
    own = chosen_by_server(guild, guild.preferred_locale)
    return catalogue(settings.language or own or settings.moderators_language)
