"""When to archive the threads that the bot made for tables."""

from typing import NamedTuple

from data.scheduler.due_rows import DueRows
from data.storage.database import Brief, Reader, Transaction
from data.tables.model import Table
from data.tournaments.model import Stage, Tournament

QUIET = 600.0  # seconds after the last game or message: time for a review or a rematch

_MARK = Brief("UPDATE table_threads SET archive_at = ? WHERE thread_id = ?")
_ADD = Brief(
    "INSERT INTO table_threads (thread_id, guild_id, archive_at) VALUES (?, ?, ?)"
    " ON CONFLICT (thread_id) DO UPDATE SET archive_at = excluded.archive_at"
)
_QUEUE = DueRows("table_threads", "thread_id", "archive_at")


class DueThread(NamedTuple):
    thread_id: int
    guild_id: int
    leased_until: float


async def on_table_end(tx: Transaction, table: Table) -> None:
    """Call it after the tournament's row is locked, which is the order in `on_event_end`."""
    if not table.in_server_channel:
        return
    if table.parent_id is None:  # it may have been opened in the thread of an earlier table
        await tx.execute(_MARK, table.changed_at + QUIET, table.channel_id)
    else:
        await tx.execute(_ADD, table.channel_id, table.guild_id, table.changed_at + QUIET)


async def on_event_end(tx: Transaction, event: Tournament) -> None:
    """A tournament or a series has kept its threads open until now."""
    await tx.execute(
        "UPDATE table_threads SET archive_at = ? WHERE thread_id IN"
        " (SELECT thread_id FROM event_threads WHERE event_id = ?"
        " UNION SELECT channel_id FROM events WHERE id = ?)",
        *(event.changed_at + QUIET, event.id, event.id),
    )


async def on_reopened(tx: Transaction, thread_id: int, now: float) -> None:
    """A press, a message or a redraw has reopened it, so it is archived again once it is quiet."""
    sql = "UPDATE table_threads SET archive_at = ? WHERE thread_id = ? AND archive_at IS NULL"
    await tx.execute(sql, now + QUIET, thread_id)


async def next_due(reader: Reader) -> float | None:
    return await _QUEUE.next_due(reader)


async def claim(tx: Transaction, now: float, until: float, most: int) -> list[DueThread]:
    rows = await _QUEUE.claim(tx, now, until, most, returning="thread_id, guild_id, archive_at")
    return [DueThread(*row) for row in rows]


async def is_in_use(reader: Reader, due: DueThread) -> bool:
    """By a table, or by a series or tournament with more to come. Its end marks the thread anew."""
    return bool(
        await reader.rows(
            "SELECT 1 FROM tables WHERE is_open = 1 AND channel_id = ?"
            " UNION ALL SELECT 1 FROM events WHERE due_at IS NOT NULL AND guild_id = ?"
            f" AND status IN ('{Stage.SIGN_UP}', '{Stage.RUNNING}') AND (channel_id = ? OR EXISTS"
            " (SELECT 1 FROM event_threads WHERE event_id = events.id AND thread_id = ?)) LIMIT 1",
            *(due.thread_id, due.guild_id, due.thread_id, due.thread_id),
        )
    )


async def has_unshown_result(reader: Reader, thread_id: int) -> bool:
    """Showing it would reopen the thread."""
    sql = "SELECT 1 FROM tables WHERE show_at IS NOT NULL AND channel_id = ? LIMIT 1"
    return bool(await reader.rows(sql, thread_id))


async def look_again_at(tx: Transaction, due: DueThread, time: float | None) -> None:
    """Unless another table has ended there since the claim."""
    sql = "UPDATE table_threads SET archive_at = ? WHERE thread_id = ? AND archive_at = ?"
    await tx.execute(sql, time, due.thread_id, due.leased_until)


async def forget(tx: Transaction, thread_id: int) -> None:
    await tx.execute("DELETE FROM table_threads WHERE thread_id = ?", thread_id)
