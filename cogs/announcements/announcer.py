"""Runs the daily posts, the months' winners and the moves of the champion role that are due."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass

import discord

from cogs.announcements.attempt import StaleClaim
from cogs.announcements.daily_attempt import DailyAttempt
from cogs.announcements.monthly_attempt import MonthlyAttempt
from cogs.announcements.paced_checks import PacedChecks
from cogs.delivery.courier import Courier
from data.announcements import announcements
from data.announcements.announcements import AnnouncementKind, DueAnnouncement
from data.scheduler.scope import Scope
from data.storage.database import Database, Reader, Transaction
from service.scheduler.work import Queue


@dataclass(eq=False)
class Announcer(Queue[DueAnnouncement]):
    """The scheduler's queue of announcements. Each process handles its own shards' servers."""

    client: discord.Client
    db: Database
    now: Callable[[], float]
    courier: Courier
    members: PacedChecks

    at_once = 20  # enough to fill the global limit, at which tables go first

    async def next_due(self, reader: Reader, scope: Scope) -> float | None:
        return await announcements.next_due(reader, scope)

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[DueAnnouncement]:
        return await announcements.claim(tx, now, until, most, scope)

    def identity(self, due: DueAnnouncement) -> Hashable:
        return due.guild_id, due.kind

    async def handle(self, due: DueAnnouncement) -> None:
        with suppress(StaleClaim):
            attempt = DailyAttempt if due.kind is AnnouncementKind.DAY else MonthlyAttempt
            await attempt(self, due).run()
