"""What a restored database must be told about the time since its backup."""

from collections.abc import Sequence
from typing import NamedTuple

from more_itertools import sliced

from data.announcements.announcements import GRACE, AnnouncementKind, skip_daily_posts
from data.people.players import IDS_PER_READ, placeholders
from data.puzzles import reminders
from data.scheduler import schedule
from data.servers import removed_servers, welcomes
from data.storage.database import Reader, Row, Transaction
from data.tournaments import call_times, crownings


async def skip_messages(tx: Transaction, now: float) -> None:
    """Treat every message that is due as already sent, and have open tables redrawn."""
    month = AnnouncementKind.MONTH.period_at(now - GRACE)
    await tx.execute(
        "UPDATE announcements SET period = ?, due_at = ?, version = version + 1, failures = 0,"
        " sent_at = NULL, sent_to = NULL, corrected_at = NULL WHERE kind = 'month' AND period < ?",
        *(month, AnnouncementKind.MONTH.due_at(month), month),
    )
    await skip_daily_posts(tx, now)
    await tx.execute("DELETE FROM daily_posts")  # a later post may have taken its place
    await reminders.skip_due(tx, now)
    await welcomes.note_done(tx, now)
    await tx.execute("DELETE FROM seekers")
    await tx.execute("DELETE FROM event_notices")
    await crownings.skip_unsent(tx)
    await call_times.skip_due(tx, now)
    for table in ("reports", "moderation_log"):
        await tx.execute(f"UPDATE {table} SET tell_at = NULL WHERE tell_at <= ?", now)
    await tx.execute("UPDATE alert_rounds SET due_at = NULL, pinged_at = ?", now)
    await tx.execute("UPDATE alert_wishes SET told_at = ?", now)
    await tx.execute(
        "UPDATE tables SET remind_at = NULL,"
        " due_at = CASE WHEN computer_at < deadline THEN computer_at ELSE deadline END"
        " WHERE is_open = 1 AND remind_at <= ?",
        now,
    )
    await schedule.redraw_open(tx, now)


class OnDiscord(NamedTuple):
    """Changes on Discord that a restore cannot undo, read from the replaced database."""

    removals: Sequence[Row] = ()
    champions: Sequence[Row] = ()


async def on_discord(later: Reader) -> OnDiscord:
    return OnDiscord(
        await later.rows("SELECT guild_id, removed_at FROM removed_servers"),
        await later.rows("SELECT user_id, guild_id, role_id FROM champions"),
    )


async def catch_up(tx: Transaction, known: OnDiscord, now: float) -> None:
    # Any other server may have come back and left again, so its time starts afresh.
    await tx.execute("UPDATE removed_servers SET removed_at = ?", now)
    for guild_id, removed_at in known.removals:
        await removed_servers.note_removal(tx, guild_id, removed_at)
    # The bot takes a champion's role only from those to whom it knows that it gave it.
    await tx.execute_many(
        "INSERT INTO champions (user_id, guild_id, role_id) VALUES (?, ?, ?)"
        " ON CONFLICT DO NOTHING",
        known.champions,
    )


async def erased_players(backup: Reader, later: Reader) -> list[int]:
    """Players erased since the backup: the later database has their first result, but no id."""
    firsts = await backup.rows(
        "SELECT user_id, table_id, seat FROM results WHERE (user_id, table_id) IN"
        " (SELECT user_id, MIN(table_id) FROM results WHERE user_id IS NOT NULL GROUP BY user_id)"
    )
    erased = []
    for some in sliced(firsts, IDS_PER_READ):
        ids = [table_id for _, table_id, _ in some]
        sql = f"SELECT table_id, seat, user_id FROM results WHERE table_id IN ({placeholders(ids)})"
        seats = {tuple(row) for row in await later.rows(sql, *ids)}
        erased += [user_id for user_id, table_id, seat in some if (table_id, seat, None) in seats]
    return erased
