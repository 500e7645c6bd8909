"""Strangers' names that players reported to the bot's owner."""

from typing import Any, NamedTuple

from data.durations import DAY
from data.ids import new_id
from data.people.players import POOL
from data.scheduler.due_rows import DueRows
from data.storage.database import Reader, Transaction

KEPT_DAYS = 30
_KEPT_FOR = KEPT_DAYS * DAY
_OPEN = "FROM reports WHERE settled = 0 GROUP BY reported_id, name"


class Reported(NamedTuple):
    """A reported name that the owner has yet to answer. Buttons carry its report's id."""

    report_id: int
    name: str
    times: int


async def add(
    tx: Transaction, user_id: int, reported_id: int, name: str, now: float, tell_at: float
) -> None:
    await tx.execute(
        "INSERT INTO reports (id, user_id, reported_id, name, reported_at, settled, tell_at)"
        " VALUES (?, ?, ?, ?, ?, 0, ?)",
        *(new_id(), user_id, reported_id, name, now, tell_at),
    )


async def was_made(reader: Reader, user_id: int, reported_id: int, name: str) -> bool:
    sql = "SELECT 1 FROM reports WHERE user_id = ? AND reported_id = ? AND name = ?"
    return bool(await reader.rows(sql, user_id, reported_id, name))


async def count_by(reader: Reader, user_id: int, since: float) -> int:
    sql = "SELECT COUNT(*) FROM reports WHERE user_id = ? AND reported_at > ?"
    return int((await reader.rows(sql, user_id, since))[0][0])


async def any_since(reader: Reader, since: float) -> bool:
    return bool(await reader.rows("SELECT 1 FROM reports WHERE reported_at > ? LIMIT 1", since))


async def count_open(reader: Reader) -> int:
    return int((await reader.rows(f"SELECT COUNT(*) FROM (SELECT 1 {_OPEN}) AS waiting"))[0][0])


async def open_ones(reader: Reader, most: int, skipped: int) -> list[Reported]:
    """The most reported first."""
    sql = f"SELECT MIN(id), name, COUNT(*) {_OPEN} ORDER BY 3 DESC, MIN(reported_at), 1"
    return [Reported(*row) for row in await reader.rows(f"{sql} LIMIT ? OFFSET ?", most, skipped)]


async def subject_of(reader: Reader, report_id: int) -> tuple[int, str] | None:
    """The player and the name of a report that is still open."""
    sql = "SELECT reported_id, name FROM reports WHERE id = ? AND settled = 0"
    return next(((row[0], row[1]) for row in await reader.rows(sql, report_id)), None)


async def latest_name(reader: Reader, reported_id: int) -> str | None:
    sql = "SELECT name FROM reports WHERE reported_id = ? ORDER BY reported_at DESC LIMIT 1"
    return next((str(name) for (name,) in await reader.rows(sql, reported_id)), None)


async def settle(tx: Transaction, reported_id: int, name: str | None = None) -> None:
    """Closes the reports of one of a player's names, or of all their names."""
    await tx.execute(
        "UPDATE reports SET settled = 1, tell_at = NULL"
        " WHERE reported_id = ? AND name = COALESCE(?, name)",
        reported_id,
        name,
    )


async def next_notice_at(reader: Reader) -> float | None:
    return await DueRows("reports", "id", "tell_at").next_due(reader)


async def claim_notice(tx: Transaction, now: float, until: float) -> bool:
    """Takes a lease on the DM to the owner, if one is due."""
    return bool(await tx.execute("UPDATE reports SET tell_at = ? WHERE tell_at <= ?", until, now))


async def release_notice(tx: Transaction, claimed_until: float, again_at: float | None) -> None:
    """Ends the lease. `again_at` is when to retry, or None if the DM arrived."""
    await tx.execute("UPDATE reports SET tell_at = ? WHERE tell_at = ?", again_at, claimed_until)


async def has_old(reader: Reader, now: float) -> bool:
    sql = "SELECT 1 FROM reports WHERE reported_at < ? LIMIT 1"
    return bool(await reader.rows(sql, now - _KEPT_FOR))


async def forget_old(tx: Transaction, now: float) -> None:
    """Deletes old reports. A barred player's name stays, so that the owner can lift the bar."""
    await tx.execute(
        "DELETE FROM reports WHERE reported_at < ? AND NOT EXISTS (SELECT 1 FROM moderation_log"
        " WHERE guild_id = ? AND kind = 'bar' AND target = reported_id"
        " AND undone_at IS NULL AND ends_at > ?)",
        *(now - _KEPT_FOR, POOL, now),
    )
    await tx.execute(
        "UPDATE reports SET user_id = NULL, settled = 1, tell_at = NULL"
        " WHERE reported_at < ? AND (user_id IS NOT NULL OR settled = 0)",
        now - _KEPT_FOR,
    )


async def export(reader: Reader, user_id: int) -> dict[str, list[Any]]:
    """Ready for JSON. A report about them has no time, which would tell who made it."""
    sql = "SELECT name, reported_at FROM reports WHERE user_id = ? ORDER BY reported_at"
    made = [{"name": name, "reported_at": time} for name, time in await reader.rows(sql, user_id)]
    sql = "SELECT DISTINCT name FROM reports WHERE reported_id = ? ORDER BY name"
    return {"made": made, "of_your_names": [name for (name,) in await reader.rows(sql, user_id)]}


async def erase(tx: Transaction, user_id: int) -> None:
    """Open reports about them stay for the owner. Reports that they made become anonymous."""
    await tx.execute("DELETE FROM reports WHERE reported_id = ? AND settled = 1", user_id)
    await tx.execute("UPDATE reports SET user_id = NULL WHERE user_id = ?", user_id)
