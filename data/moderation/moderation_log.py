"""The log of what each server's moderators did. A bar is stored only as its entry here.

The owner's bars from play across servers are logged under the server id `POOL`.
"""

from enum import StrEnum
from typing import Any, NamedTuple

from data.paging import PAGE_SIZE, clamp_page
from data.people.players import placeholders
from data.scheduler.due_rows import DueRows
from data.scheduler.scope import Scope
from data.storage.database import Reader, Transaction, Value

_NOTICES = DueRows("moderation_log", "id", "tell_at")


class MeasureKind(StrEnum):
    VOID = "void"
    RESET = "reset"
    HIDE = "hide"
    BAR = "bar"
    END = "end"


class LogEntry(NamedTuple):
    """One use of a moderator's tool."""

    id: int
    guild_id: int
    kind: MeasureKind
    target: int  # a table for VOID and END, otherwise a player
    number: int  # counts the entries of this kind and target; unique, so a double click adds one
    user_id: int | None  # the player concerned
    moderator_id: int | None
    done_at: float
    ends_at: float | None = None
    undone_by: int | None = None
    undone_at: float | None = None
    pending: bool = True  # recorded or undone, but not yet carried out

    def holds(self, now: float) -> bool:
        """Whether it is in force: neither undone nor expired."""
        return self.undone_at is None and (self.ends_at is None or now < self.ends_at)

    def can_be_undone(self, now: float) -> bool:
        return self.kind is not MeasureKind.END and self.holds(now)


_COLUMNS = ", ".join(LogEntry._fields)
_NAMING = "user_id = ? OR moderator_id = ? OR undone_by = ?"
_EXPIRED_OF_ERASED = (
    "erased = 1 AND (kind = 'reset' OR ends_at <= ? OR undone_at IS NOT NULL AND pending = 0)"
)


async def _select(reader: Reader, clause: str, *values: Value) -> list[LogEntry]:
    rows = await reader.rows(f"SELECT {_COLUMNS} FROM moderation_log WHERE {clause}", *values)
    found = (LogEntry(*row) for row in rows)
    return [
        each._replace(kind=MeasureKind(each.kind), pending=bool(each.pending)) for each in found
    ]


async def load(reader: Reader, guild_id: int, entry_id: int) -> LogEntry | None:
    return next(iter(await _select(reader, "id = ? AND guild_id = ?", entry_id, guild_id)), None)


async def latest(reader: Reader, guild_id: int, kind: MeasureKind, target: int) -> LogEntry | None:
    clause = "guild_id = ? AND kind = ? AND target = ? ORDER BY number DESC LIMIT 1"
    return next(iter(await _select(reader, clause, guild_id, kind.value, target)), None)


async def holding(
    reader: Reader, guild_id: int, kind: MeasureKind, target: int, now: float
) -> LogEntry | None:
    entry = await latest(reader, guild_id, kind, target)
    return entry if entry and entry.holds(now) else None


async def targets(reader: Reader, guild_id: int, kind: MeasureKind, now: float) -> set[int]:
    """The players or tables against which such a measure is in force."""
    return {entry.target for entry in await in_force(reader, guild_id, kind, now)}


async def in_force(reader: Reader, guild_id: int, kind: MeasureKind, now: float) -> list[LogEntry]:
    """The newest first."""
    clause = "guild_id = ? AND kind = ? AND undone_at IS NULL AND (ends_at IS NULL OR ends_at > ?)"
    found = await _select(reader, clause, guild_id, kind.value, now)
    return sorted(found, key=lambda entry: (-entry.done_at, entry.id))


async def ended(reader: Reader, guild_id: int, now: float) -> list[LogEntry]:
    """The entries that are no longer in force, and have no work or notice pending."""
    clause = "pending = 0 AND tell_at IS NULL AND (undone_at IS NOT NULL OR ends_at <= ?)"
    return await _select(reader, f"guild_id = ? AND {clause}", guild_id, now)


async def page(reader: Reader, guild_id: int, number: int) -> tuple[list[LogEntry], int, int]:
    """The entries, newest first; the nearest page's number; and how many pages there are."""
    [(total,)] = await reader.rows(
        "SELECT COUNT(*) FROM moderation_log WHERE guild_id = ?", guild_id
    )
    number, pages = clamp_page(number, total, PAGE_SIZE)
    clause = "guild_id = ? ORDER BY done_at DESC, id DESC LIMIT ? OFFSET ?"
    return await _select(reader, clause, guild_id, PAGE_SIZE, number * PAGE_SIZE), number, pages


async def pending(reader: Reader) -> list[LogEntry]:
    return await _select(reader, "pending = 1 ORDER BY done_at")


async def naming(reader: Reader, user_id: int) -> list[LogEntry]:
    """The entries in which this person is the player or a moderator."""
    return await _select(reader, f"{_NAMING} ORDER BY done_at", user_id, user_id, user_id)


async def has_rating(reader: Reader, guild_id: int, user_id: int) -> bool:
    sql = "SELECT 1 FROM ratings WHERE user_id = ? AND guild_id = ? AND games > 0 LIMIT 1"
    return bool(await reader.rows(sql, user_id, guild_id))


async def has_result(reader: Reader, guild_id: int, user_id: int, table_id: int) -> bool:
    # "+ 0" keeps SQLite from walking all of their results.
    sql = "SELECT 1 FROM results WHERE table_id = ? AND guild_id + 0 = ? AND user_id + 0 = ?"
    return bool(await reader.rows(sql, table_id, guild_id, user_id))


async def add(tx: Transaction, entry: LogEntry) -> bool:
    """False if another moderator added it first. A new bar replaces one that is in force."""
    sql = (
        f"INSERT INTO moderation_log ({_COLUMNS}, erased) VALUES ({placeholders(entry)}, 0)"
        " ON CONFLICT DO NOTHING"
    )
    values = (entry.id, entry.guild_id, entry.kind.value, *entry[3:-1], int(entry.pending))
    is_added = bool(await tx.execute(sql, *values))
    if is_added and entry.kind is MeasureKind.BAR:
        await _replace_earlier_bar(tx, entry)
    return is_added


async def _replace_earlier_bar(tx: Transaction, entry: LogEntry) -> None:
    replaced = await tx.rows(
        "UPDATE moderation_log SET ends_at = ?, tell_at = NULL WHERE guild_id = ? AND kind = 'bar'"
        " AND target = ? AND number < ? AND undone_at IS NULL AND ends_at > ? RETURNING erased",
        *(entry.done_at, entry.guild_id, entry.target, entry.number, entry.done_at),
    )
    if any(erased for (erased,) in replaced):
        await tx.execute("UPDATE moderation_log SET erased = 1 WHERE id = ?", entry.id)


async def schedule_notice(tx: Transaction, entry: LogEntry, time: float) -> None:
    """Schedules a DM to the player, unless they were erased: a DM would store their id again."""
    sql = "UPDATE moderation_log SET tell_at = ? WHERE id = ? AND erased = 0"
    await tx.execute(sql, time, entry.id)


async def next_notice_at(reader: Reader, scope: Scope) -> float | None:
    return await _NOTICES.next_due(reader, scope)


async def take_due_notice(tx: Transaction, now: float, scope: Scope) -> list[tuple[int, int]]:
    """Takes one due notice off the queue, if there is any: its server and its entry's id."""
    rows = await _NOTICES.claim(tx, now, None, 1, scope, returning="guild_id, id")
    return [(guild_id, entry_id) for guild_id, entry_id in rows]


async def mark_undone(tx: Transaction, entry: LogEntry, moderator_id: int, now: float) -> bool:
    """False if another moderator undid it first."""
    sql = (
        "UPDATE moderation_log SET undone_by = ?, undone_at = ?, pending = 1"
        " WHERE id = ? AND undone_at IS NULL"
    )
    return bool(await tx.execute(sql, moderator_id, now, entry.id))


async def mark_carried_out(tx: Transaction, entry: LogEntry) -> None:
    """Does nothing if the entry was undone after it was loaded: the undo is still pending."""
    state = "NULL" if entry.undone_at is None else "NOT NULL"
    sql = f"UPDATE moderation_log SET pending = 0 WHERE id = ? AND undone_at IS {state}"
    await tx.execute(sql, entry.id)


async def delete(tx: Transaction, entry: LogEntry) -> None:
    await tx.execute("DELETE FROM moderation_log WHERE id = ?", entry.id)


async def export(reader: Reader, user_id: int) -> list[dict[str, Any]]:
    """Ready for JSON. It names nobody else."""
    return [
        {
            "guild_id": entry.guild_id,
            "kind": entry.kind.value,
            "table_id": entry.target if entry.kind in (MeasureKind.VOID, MeasureKind.END) else None,
            "done_at": entry.done_at,
            "ends_at": entry.ends_at,
            "undone_at": entry.undone_at,
            "about_you": entry.user_id == user_id,
            "done_by_you": entry.moderator_id == user_id,
            "undone_by_you": entry.undone_by == user_id,
        }
        for entry in await naming(reader, user_id)
    ]


async def erase(tx: Transaction, user_id: int, now: float) -> None:
    """Erases a person's id, except on a bar or hiding of them that is still in force."""
    for column in ("moderator_id", "undone_by"):
        await tx.execute(f"UPDATE moderation_log SET {column} = NULL WHERE {column} = ?", user_id)
    sql = "UPDATE moderation_log SET user_id = NULL WHERE user_id = ? AND kind = 'void'"
    await tx.execute(sql, user_id)
    await tx.execute(
        "UPDATE moderation_log SET erased = 1, tell_at = NULL WHERE user_id = ?", user_id
    )
    await delete_expired_of_erased(tx, now)


async def delete_all_of_erased(tx: Transaction, guild_id: int) -> None:
    """Deletes a server's entries about erased players, even those still in force."""
    sql = "UPDATE moderation_log SET ends_at = 0 WHERE erased = 1 AND guild_id + 0 = ?"
    if await tx.execute(sql, guild_id):
        await delete_expired_of_erased(tx, 0)


async def has_expired_of_erased(reader: Reader, now: float) -> bool:
    return bool(await _select(reader, f"{_EXPIRED_OF_ERASED} LIMIT 1", now))


async def delete_expired_of_erased(tx: Transaction, now: float) -> None:
    """Deletes the entries that were kept after an erasure, once they are no longer in force."""
    sql = f"DELETE FROM moderation_log WHERE {_EXPIRED_OF_ERASED} RETURNING kind, user_id, guild_id"
    for kind, user_id, guild_id in await tx.rows(sql, now):
        if kind == MeasureKind.HIDE:  # also delete the rows that were kept only to hide them
            await tx.execute(
                "DELETE FROM listings WHERE user_id = ? AND guild_id = ? AND hidden + departed = 0",
                user_id,
                guild_id,
            )
            await tx.execute(
                "DELETE FROM players WHERE user_id = ? AND preferences IS NULL"
                " AND user_id NOT IN (SELECT user_id FROM blocks WHERE user_id = ?)",
                user_id,
                user_id,
            )
