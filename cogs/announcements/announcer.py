"""Runs the daily posts, the months' winners and the moves of the champion role that are due."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress

import discord

from cogs.announcements.attempt import StaleClaim
from cogs.announcements.daily_attempt import DailyAttempt
from cogs.announcements.monthly_attempt import MonthlyAttempt
from cogs.delivery.courier import Courier
from cogs.delivery.limiter import Limiter
from cogs.rankings.member_checks import MemberChecks
from data.announcements import announcements
from data.announcements.announcements import AnnouncementKind, DueAnnouncement
from data.scheduler.schedule import Scope
from data.storage.database import Database, Reader, Transaction
from service.scheduler.work import Queue

_MEMBER_CHECKS_PER_SECOND = 1.0  # half of what a shard may send


class Announcer(Queue[DueAnnouncement]):
    """The scheduler's queue of announcements. Each process handles its own shards' servers."""

    at_once = 5  # many servers are due on the hour, and play waits behind this many at most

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
            with suppress(StaleClaim):
                attempt = DailyAttempt if due.kind is AnnouncementKind.DAY else MonthlyAttempt
                await attempt(self, gateway, due).run()
        finally:
            self._under_way.discard((due.guild_id, due.kind))
