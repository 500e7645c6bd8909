"""Reporting a stranger's name to the bot's owner, and the owner's answer."""

from functools import partial

from data.durations import DAY, HOUR
from data.moderation import moderation_log, reports
from data.moderation.moderation_log import LogEntry, MeasureKind
from data.people import players
from data.people.players import POOL
from data.rankings import listing
from data.storage.database import Database, Reader, Transaction
from engine.errors import Refusal
from service.limits import REPORTS_A_DAY
from service.moderation.moderator_tools import LONGEST_BAR, Measure, ModeratorTools
from service.tables.table_changes import Tables


async def report(tables: Tables, user_id: int, reported_id: int, name: str) -> None:
    """The owner gets a DM at once, or on the hour if the last hour had another report."""

    async def work(tx: Transaction) -> float:
        await players.lock(tx, [user_id])
        now = tables.now()
        if await reports.was_made(tx, user_id, reported_id, name):
            raise Refusal("report-already")
        if await reports.count_by(tx, user_id, now - DAY) >= REPORTS_A_DAY:
            raise Refusal("report-limit", limit=REPORTS_A_DAY)
        tell_at = (now // HOUR + 1) * HOUR if await reports.any_since(tx, now - HOUR) else now
        await reports.add(tx, user_id, reported_id, name, now, tell_at)
        return tell_at

    tables.on_due(await tables.db.write(work))


async def bar(db: Database, measures: ModeratorTools, report_id: int, owner_id: int) -> str:
    """Bars the player from play across servers and its boards. Returns the reported name."""
    reported_id, name = await _subject_of(db, report_id)
    measure = Measure(POOL, MeasureKind.BAR, reported_id, days=LONGEST_BAR)
    await measures.take(measure, await measures.propose(measure), owner_id)
    await db.write(partial(reports.settle, reported_id=reported_id))
    return name


async def dismiss(db: Database, report_id: int) -> str:
    reported_id, name = await _subject_of(db, report_id)
    await db.write(partial(reports.settle, reported_id=reported_id, name=name))
    return name


async def forget_old(db: Database, now: float) -> None:
    """Deletes old reports, and the owner's bars that have ended."""
    if await reports.has_old(db, now):
        await db.write(partial(reports.forget_old, now=now))
    for entry in await moderation_log.ended(db, POOL, now):
        await db.write(partial(_forget_bar, entry, now))


async def _forget_bar(bar: LogEntry, now: float, tx: Transaction) -> None:
    await moderation_log.delete(tx, bar)
    is_barred_anew = await moderation_log.holding(tx, POOL, MeasureKind.BAR, bar.target, now)
    if not is_barred_anew and await listing.is_hidden(tx, POOL, bar.target):
        await listing.set_hidden(tx, POOL, bar.target, False)


async def _subject_of(db: Reader, report_id: int) -> tuple[int, str]:
    if (subject := await reports.subject_of(db, report_id)) is None:
        raise Refusal("report-settled")
    return subject
