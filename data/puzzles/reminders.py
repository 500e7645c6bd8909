"""Who wants a DM before their streak ends, and when we next look at each one's streak."""

from typing import NamedTuple

from more_itertools import sliced

from data.durations import DAY
from data.people import players
from data.scheduler.due_rows import DueRows
from data.storage.database import Brief, Database, Reader, Transaction

NOTICE = 4 * 3600  # how long before the puzzle changes a reminder is due
_QUEUE = DueRows("streak_reminders", "user_id")


class DueReminder(NamedTuple):
    user_id: int
    locale: str
    claimed_at: float

    def __repr__(self) -> str:
        return "a streak reminder"  # a job's name can reach the log, where no player's id goes


def next_time(now: float) -> float:
    """Always in the future, so that switching off and on again brings no second reminder."""
    return ((now + NOTICE) // DAY + 1) * DAY - NOTICE


async def is_on(reader: Reader, user_id: int) -> bool:
    sql = Brief("SELECT 1 FROM streak_reminders WHERE user_id = ?")
    return bool(await reader.rows(sql, user_id))


async def start(db: Database, user_id: int, locale: str, now: float) -> None:
    async def work(tx: Transaction) -> None:
        await players.lock(tx, [user_id])
        await tx.execute(
            "INSERT INTO streak_reminders (user_id, locale, due_at) VALUES (?, ?, ?)"
            " ON CONFLICT (user_id) DO UPDATE SET locale = excluded.locale",
            *(user_id, locale, next_time(now)),
        )

    await db.write(work)


async def stop(db: Database, user_id: int) -> None:
    await db.write(lambda tx: tx.execute("DELETE FROM streak_reminders WHERE user_id = ?", user_id))


async def next_due(reader: Reader) -> float | None:
    return await _QUEUE.next_due(reader)


async def take_due(tx: Transaction, now: float, most: int) -> list[DueReminder]:
    """Marks them as sent before they are. So a crash can lose one, but never repeat it."""
    rows = await _QUEUE.claim(tx, now, next_time(now), most, returning="user_id, locale")
    return [DueReminder(user_id, locale, now) for user_id, locale in rows]


async def give_back(tx: Transaction, due: DueReminder, again_at: float) -> None:
    """For a reminder that was certainly not sent."""
    await tx.execute(
        "UPDATE streak_reminders SET due_at = ? WHERE user_id = ? AND due_at = ?",
        *(again_at, due.user_id, next_time(due.claimed_at)),
    )


async def skip_due(tx: Transaction, now: float) -> None:
    sql = "UPDATE streak_reminders SET due_at = ? WHERE due_at <= ?"
    await tx.execute(sql, next_time(now), now)


async def stopped_since(backup: Reader, later: Reader) -> list[int]:
    """Who has reminders in a backup, and has switched them off in the later database."""
    wishing = [user_id for (user_id,) in await backup.rows("SELECT user_id FROM streak_reminders")]
    stopped = []
    for some in sliced(wishing, players.IDS_PER_READ):
        rows = await later.rows(
            f"SELECT user_id FROM players p WHERE user_id IN ({players.placeholders(some)})"
            " AND NOT EXISTS (SELECT 1 FROM streak_reminders r WHERE r.user_id = p.user_id)",
            *some,
        )
        stopped += [user_id for (user_id,) in rows]
    return stopped
