"""Work that waits in the database: deadlines (`due_at`) and tables yet to show (`show_at`)."""

from typing import Literal

from data.database import Reader, Transaction
from data.posts import Post

Queue = Literal["due_at", "show_at"]

_DOUBT = (
    "UPDATE posts SET version = 0, revision = revision + 1"
    " WHERE kind IN ('table', 'dm', 'private') AND message_id IS NOT NULL"
)


async def earliest(reader: Reader) -> float | None:
    [times] = await reader.rows(
        "SELECT (SELECT MIN(due_at) FROM tables WHERE due_at IS NOT NULL),"
        " (SELECT MIN(show_at) FROM tables WHERE show_at IS NOT NULL)"
    )
    return min((time for time in times if time is not None), default=None)


async def claim(tx: Transaction, queue: Queue, now: float, until: float, most: int) -> list[int]:
    """Take due work by putting it off: one process gets it, and it returns if that one dies."""
    rows = await tx.rows(
        f"UPDATE tables SET {queue} = ? WHERE {queue} <= ? AND id IN"
        f" (SELECT id FROM tables WHERE {queue} <= ? ORDER BY {queue} LIMIT ?) RETURNING id",
        until,
        now,
        now,
        most,
    )
    return [row[0] for row in rows]


async def release(tx: Transaction, table_id: int, version: int, due_at: float | None) -> None:
    """Give back a claim that turned out to be early."""
    sql = "UPDATE tables SET due_at = ? WHERE id = ? AND version = ?"
    await tx.execute(sql, due_at, table_id, version)


async def show_again_at(tx: Transaction, table_id: int, version: int, time: float | None) -> bool:
    """Say when this version needs showing again, if ever. False if there is a newer one."""
    sql = "UPDATE tables SET show_at = ? WHERE id = ? AND version = ?"
    return bool(await tx.execute(sql, time, table_id, version))


async def release_all(tx: Transaction, now: float) -> None:
    """Give back the claims of a bot that died."""
    await tx.execute(
        "UPDATE tables SET due_at = ? WHERE due_at IS NOT NULL"
        " AND (due_at > deadline OR due_at > remind_at OR due_at > computer_at)",
        now,
    )


async def doubt(tx: Transaction, edited: Post) -> None:
    """An edit that got no answer may have landed all the same, even after a newer one."""
    sql = f"{_DOUBT} AND table_id = ? AND message_id = ?"
    await tx.execute(sql, edited.table_id, edited.message_id)


async def doubt_unshown(tx: Transaction) -> None:
    """A bot that died while showing a table may have had an older edit on its way."""
    await tx.execute(f"{_DOUBT} AND table_id IN (SELECT id FROM tables WHERE show_at IS NOT NULL)")


async def hasten_showing(tx: Transaction, now: float) -> None:
    await tx.execute("UPDATE tables SET show_at = ? WHERE show_at > ?", now, now)


async def credit_downtime(tx: Transaction, since: float, now: float) -> None:
    """Put every clock off by the time that its table could not be played."""
    lost = "(? - CASE WHEN changed_at > ? THEN changed_at ELSE ? END)"
    clocks = ("deadline", "remind_at", "computer_at", "due_at")
    await tx.execute(
        f"UPDATE tables SET {', '.join(f'{clock} = {clock} + {lost}' for clock in clocks)}"
        " WHERE due_at IS NOT NULL AND changed_at < ?",
        *(now, since, since) * len(clocks),
        now,
    )


async def show_soon(tx: Transaction, table_id: int, time: float) -> None:
    await tx.execute("UPDATE tables SET show_at = ? WHERE id = ?", time, table_id)
