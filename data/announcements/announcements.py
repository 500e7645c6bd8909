"""When each server's next daily post, monthly winners' post and champion role change is due."""

from datetime import UTC, datetime
from enum import Enum
from typing import NamedTuple

from data.announcements.posting_time import PostingTime
from data.durations import DAY
from data.rankings.month_points import month_of
from data.scheduler.due_rows import DueRows
from data.scheduler.scope import Scope
from data.servers import server_settings
from data.servers.server_settings import ServerSettings
from data.storage.database import Reader, Transaction, Value

GRACE = 10.0  # seconds after midnight, so that the day's last games are stored first
_UNCHANGED = "guild_id = ? AND kind = ? AND version = ?"
_QUEUE = DueRows("announcements", "guild_id, kind")


class AnnouncementKind(Enum):
    """A daily post's period is the server's date before the one on which it goes out.

    The methods give the times in UTC, which for a daily post are only the default.
    """

    DAY = "day"
    MONTH = "month"
    ROLE = "role"

    def period_at(self, time: float) -> int:
        return int(time // DAY) if self is AnnouncementKind.DAY else month_of(time)

    def start_of(self, period: int) -> float:
        if self is AnnouncementKind.DAY:
            return period * DAY
        return datetime(*divmod(period, 100), 1, tzinfo=UTC).timestamp()

    def after(self, period: int) -> int:
        return (
            period + 1
            if self is AnnouncementKind.DAY
            else month_of(self.start_of(period) + 31 * DAY)
        )

    def due_at(self, period: int) -> float:
        return self.start_of(self.after(period)) + GRACE


class DueAnnouncement(NamedTuple):
    """A claimed announcement. `version` is an optimistic lock, so a stale claim saves nothing."""

    guild_id: int
    kind: AnnouncementKind
    period: int
    version: int
    failures: int = 0
    sent_at: float | None = None
    sent_to: int | None = None
    corrected_at: float | None = None  # when a void changed the winners after their announcement
    first_period: int = 0

    @property
    def is_correction(self) -> bool:
        return self.corrected_at is not None

    @property
    def identity(self) -> tuple[int | str, ...]:
        """The same for every attempt at one message. Its nonce is made from this."""
        edition = [repr(self.corrected_at)] if self.is_correction else []
        return self.guild_id, self.kind.value, self.period, *edition

    def latest(self, now: float) -> "DueAnnouncement":
        """Of several periods that have ended, only the last is announced."""
        if self.kind is AnnouncementKind.DAY:
            return self  # that depends on the server's time zone
        ended = self.kind.period_at(self.kind.start_of(self.kind.period_at(now - GRACE)) - 1)
        return (
            DueAnnouncement(self.guild_id, self.kind, ended, self.version)
            if ended > self.period
            else self
        )

    def has_ended(self, now: float) -> bool:
        return self.kind.due_at(self.period) <= now


async def follow(
    tx: Transaction, guild_id: int, before: ServerSettings, after: ServerSettings, now: float
) -> None:
    """Schedules what a change of settings turned on, starting with the current period.

    What was turned off is deleted when it next falls due.
    """
    await _follow_daily_post(tx, guild_id, before, after, now)
    started = []
    if before.announcements is None and after.announcements is not None:
        started.append(AnnouncementKind.MONTH)
    if before.champion_role is None and after.champion_role is not None:
        started.append(AnnouncementKind.ROLE)
    for kind in started:
        period = kind.period_at(now)
        await _start(tx, guild_id, kind, period, kind.due_at(period))
    if before.champion_role != after.champion_role:  # the old one is taken back at once
        await tx.execute(
            "UPDATE announcements SET due_at = ?, version = version + 1, failures = 0,"
            " first_period = period WHERE guild_id = ? AND kind = ?",
            now,
            guild_id,
            AnnouncementKind.ROLE.value,
        )


async def _start(
    tx: Transaction, guild_id: int, kind: AnnouncementKind, period: int, due_at: float
) -> None:
    await tx.execute(
        "INSERT INTO announcements (guild_id, kind, period, due_at, version, failures,"
        " first_period) VALUES (?, ?, ?, ?, 0, 0, ?) ON CONFLICT (guild_id, kind) DO UPDATE SET"
        " period = excluded.period, due_at = excluded.due_at, version = announcements.version + 1,"
        " failures = 0, sent_at = NULL, sent_to = NULL, corrected_at = NULL,"
        " first_period = excluded.first_period",
        *(guild_id, kind.value, period, due_at, period),
    )


def post_due_at(timing: PostingTime, period: int) -> float:
    return timing.on(period + 1) + GRACE


async def _follow_daily_post(
    tx: Transaction, guild_id: int, before: ServerSettings, after: ServerSettings, now: float
) -> None:
    old, new = PostingTime.of(before), PostingTime.of(after)
    if not after.has_daily_post or (before.has_daily_post and old == new):
        return
    owed_at = last_at = None
    for period, sent_at, posted_at in await tx.rows(  # the update only locks the row
        "UPDATE announcements SET version = version WHERE guild_id = ? AND kind = 'day'"
        " RETURNING period, sent_at, posted_at",
        guild_id,
    ):
        if sent_at is not None:
            return  # a post is on its way, and `finish_daily_post` will read the new settings
        owed_at, last_at = old.on(period + 1) if before.has_daily_post else None, posted_at
    period = new.first_date(now, owed_at, last_at) - 1
    await _start(tx, guild_id, AnnouncementKind.DAY, period, post_due_at(new, period))


async def finish_daily_post(tx: Transaction, due: DueAnnouncement) -> bool:
    """Schedules the next date's, whether or not this one went out. False for a stale claim."""
    sql = f"UPDATE announcements SET posted_at = COALESCE(?, posted_at) WHERE {_UNCHANGED}"
    if not await tx.execute(sql, due.sent_at, *_row_of(due)):
        return False
    timing, period = PostingTime.of(await server_settings.load(tx, due.guild_id)), due.period + 1
    if due.sent_at is not None:
        period = max(period, timing.date_served_at(due.sent_at))
    following = DueAnnouncement(due.guild_id, due.kind, period, due.version)
    return await save(tx, following, post_due_at(timing, period)) is not None


async def skip_daily_posts(tx: Transaction, now: float) -> None:
    """Treats those that are due as sent."""
    sql = "SELECT guild_id, period, version FROM announcements WHERE kind = 'day'"
    for guild_id, period, version in await tx.rows(sql):
        timing = PostingTime.of(await server_settings.load(tx, guild_id))
        today = timing.date_at(now)
        last = today if timing.on(today) + GRACE <= now else today - 1
        if period < last:
            due = DueAnnouncement(guild_id, AnnouncementKind.DAY, last - 1, version)
            await finish_daily_post(tx, due._replace(sent_at=timing.on(last)))


async def reopen(
    tx: Transaction, guild_id: int, kind: AnnouncementKind, month: int, now: float
) -> None:
    """Makes last month due again, after a void changed its winners. Older months stay."""
    if kind.after(month) != kind.period_at(now):
        return
    await tx.execute(
        "UPDATE announcements SET version = version + 1, due_at = ?, period = ?, failures = 0,"
        " corrected_at = CASE WHEN period > ? OR sent_at IS NOT NULL THEN ? ELSE corrected_at END,"
        " sent_at = NULL, sent_to = NULL WHERE guild_id = ? AND kind = ? AND first_period <= ?",
        *(max(now, kind.due_at(month)), month, month, now, guild_id, kind.value, month),
    )


async def next_due(reader: Reader, scope: Scope) -> float | None:
    return await _QUEUE.next_due(reader, scope)


async def claim(
    tx: Transaction, now: float, until: float, most: int, scope: Scope
) -> list[DueAnnouncement]:
    columns = ", ".join(DueAnnouncement._fields)
    rows = await _QUEUE.claim(tx, now, until, most, scope, returning=columns)
    return [
        DueAnnouncement(guild_id, AnnouncementKind(kind), *rest).latest(now)
        for guild_id, kind, *rest in rows
    ]


async def save(tx: Transaction, due: DueAnnouncement, due_at: float) -> DueAnnouncement | None:
    """None if the row has changed since it was claimed."""
    saved = await tx.execute(
        "UPDATE announcements SET version = version + 1, due_at = ?, period = ?, failures = ?,"
        f" sent_at = ?, sent_to = ?, corrected_at = ? WHERE {_UNCHANGED}",
        *(due_at, due.period, due.failures, due.sent_at, due.sent_to, due.corrected_at),
        *_row_of(due),
    )
    return due._replace(version=due.version + 1) if saved else None


async def finish(tx: Transaction, due: DueAnnouncement, now: float) -> None:
    period = due.kind.after(due.period) if due.has_ended(now) else due.period
    await save(
        tx, DueAnnouncement(due.guild_id, due.kind, period, due.version), due.kind.due_at(period)
    )


async def stop(tx: Transaction, due: DueAnnouncement) -> None:
    await tx.execute(f"DELETE FROM announcements WHERE {_UNCHANGED}", *_row_of(due))


def _row_of(due: DueAnnouncement) -> tuple[Value, ...]:
    return due.guild_id, due.kind.value, due.version
