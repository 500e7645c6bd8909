"""Work that waits in the database: deadlines (`due_at`) and messages to update (`show_at`).

Also the SQL that gives tables back the time lost to an outage.
"""

from typing import Literal, NamedTuple, get_args

from data.delivery.posts import Post
from data.scheduler.due_rows import DueRows, keys
from data.scheduler.scope import EVERYWHERE, Scope
from data.storage.database import Brief, Reader, Transaction

DueColumn = Literal["due_at", "show_at"]
Shown = Literal["tables", "events"]  # the SQL tables whose rows have messages, and a `show_at`

_TABLES = DueRows("tables", "id")
_CLOCKS = ("deadline", "remind_at", "computer_at", "due_at")
_CLOCK_SET = "COALESCE(clock_set_at, changed_at)"
_COMPUTERS_TURN = "deadline IS NOT NULL AND computer_at IS NOT NULL"
_LONGEST_PAUSE = 60.0  # no computer's turn or lease lies further ahead
_LONGEST_RETRY = 600.0  # nor any retry at showing a table
# Discord shows the time left roughly, so a deadline that moved by less than a fiftieth of that
# time reads the same. A short restart therefore edits no slow table until its end is near.
_ROUGHNESS = 50

_MARK_STALE = (
    "UPDATE posts SET version = 0, revision = revision + 1"
    " WHERE kind IN ('table', 'dm', 'private', 'search') AND message_id IS NOT NULL"
)


class Upcoming(NamedTuple):
    """The earliest time of each kind of work."""

    clock: float | None
    computer: float | None
    par: float | None
    showing: float | None


async def upcoming(reader: Reader, now: float, clocks: Scope) -> Upcoming:
    first_clock = _TABLES.first_time(f"deadline IS NOT NULL AND {clocks.condition}")
    [times] = await reader.rows(
        f"SELECT {first_clock},"
        " (SELECT MIN(CASE WHEN due_at > computer_at THEN due_at ELSE computer_at END)"
        f" FROM tables WHERE due_at <= ? AND {_COMPUTERS_TURN}),"
        " (SELECT MIN(due_at) FROM tables WHERE due_at <= ? AND deadline IS NULL),"
        " (SELECT MIN(show_at) FROM tables WHERE show_at IS NOT NULL)",
        now + _LONGEST_PAUSE,
        now + _LONGEST_PAUSE,
    )
    return Upcoming(*times)


async def claim(
    tx: Transaction,
    column: DueColumn,
    now: float,
    until: float,
    most: int,
    scope: Scope = EVERYWHERE,
    rows: Shown = "tables",
) -> list[int]:
    return keys(await DueRows(rows, "id", column).claim(tx, now, until, most, scope))


async def claim_turns(
    tx: Transaction, now: float, until: float, most: int, clocks: Scope
) -> list[int]:
    """Any process may move for a computer. A person's clock is judged only within `clocks`."""
    which = f"deadline IS NOT NULL AND (computer_at <= ? OR {clocks.condition}) ORDER BY due_at"
    return keys(await _TABLES.claim_among(tx, now, until, most, which, now))


async def claim_par(tx: Transaction, now: float, until: float) -> list[int]:
    """The solitaire that ended last, so that nobody waits behind a pile of others."""
    which = "deadline IS NULL ORDER BY due_at DESC"
    return keys(await _TABLES.claim_among(tx, now, until, 1, which))


async def release(tx: Transaction, table_id: int, version: int, due_at: float | None) -> None:
    """Release the lease on a table that turned out not to be due."""
    sql = "UPDATE tables SET due_at = ? WHERE id = ? AND version = ?"
    await tx.execute(sql, due_at, table_id, version)


async def show_again_at(
    tx: Transaction, table_id: int, version: int, time: float | None, rows: Shown = "tables"
) -> bool:
    """Say when this version needs showing again, if ever. False if there is a newer one."""
    sql = Brief(f"UPDATE {rows} SET show_at = ? WHERE id = ? AND version = ?")
    return bool(await tx.execute(sql, time, table_id, version))


async def release_all(tx: Transaction, now: float, scope: Scope) -> None:
    """Release the leases of a bot that died."""
    await tx.execute(
        f"UPDATE tables SET due_at = ? WHERE due_at IS NOT NULL AND {scope.condition}"
        " AND (due_at > deadline OR due_at > remind_at OR due_at > computer_at)",
        now,
    )


async def mark_stale(tx: Transaction, edited: Post) -> bool:
    """Mark a message as stale, since nobody knows what it shows. False if no post names it."""
    sql = Brief(f"{_MARK_STALE} AND table_id = ? AND message_id = ?")
    return bool(await tx.execute(sql, edited.subject_id, edited.message_id))


async def mark_unshown_stale(tx: Transaction) -> None:
    """At a start, mark as stale the messages that the last run may have been editing."""
    for rows in get_args(Shown):
        unshown = f"SELECT id FROM {rows} WHERE show_at IS NOT NULL"
        await tx.execute(f"{_MARK_STALE} AND table_id IN ({unshown})")


async def hasten_showing(tx: Transaction, now: float, changed_by: float) -> None:
    """Retry failed syncs now. Skip changes after `changed_by`: their answers are under way."""
    waiting = "show_at > ? AND show_at <= ? AND changed_at <= ?"
    for rows in get_args(Shown):
        sql = f"UPDATE {rows} SET show_at = ? WHERE {waiting}"
        await tx.execute(sql, now, now, now + _LONGEST_RETRY, changed_by)


async def credit_downtime(
    tx: Transaction, since: float, now: float, scope: Scope = EVERYWHERE
) -> None:
    """Extend every deadline by the time that its table could not be played."""
    await _credit(tx, scope.condition, since, now, redraw=True)


async def credit_server(
    tx: Transaction, guild_id: int, since: float, now: float, *, redraw: bool
) -> None:
    """An unavailable server's tables get their time in instalments, and are redrawn at the last."""
    await _instalment(tx, f"guild_id = {guild_id:d}", since, now, is_last=redraw)


async def credit_hands_by_dm(
    tx: Transaction, scope: Scope, since: float, now: float, *, redraw: bool
) -> None:
    """Likewise for the tables where somebody plays from a DM."""
    by_dm = "EXISTS (SELECT 1 FROM posts WHERE table_id = id AND kind = 'dm' AND refused = 0)"
    await _instalment(tx, f"{scope.condition} AND {by_dm}", since, now, is_last=redraw)


async def _instalment(
    tx: Transaction, which: str, since: float, now: float, *, is_last: bool
) -> None:
    which = f"is_open = 1 AND computer_at IS NULL AND {which}"  # computers play on
    await _credit(tx, which, since, now, redraw=False)
    if is_last:
        await _redraw(tx, which, now)


async def restart_turn(tx: Transaction, table_id: int, deadline: float, until: float) -> None:
    """Extend a table's deadline to `until`, unless it is no longer `deadline`."""
    moved = ", ".join(f"{clock} = {clock} + ?" for clock in ("remind_at", "deadline", "due_at"))
    if until > deadline and await tx.execute(
        f"UPDATE tables SET {moved} WHERE id = ? AND deadline = ? AND computer_at IS NULL",
        *(until - deadline,) * 3,
        table_id,
        deadline,
    ):
        await tx.execute(f"{_MARK_STALE} AND table_id = ?", table_id)


async def step_back(tx: Transaction, seconds: float, now: float, scope: Scope) -> None:
    """The wall clock was set back. Follow it with each table that changed "in the future"."""
    ahead = f"(due_at IS NOT NULL OR show_at IS NOT NULL) AND {_CLOCK_SET} > ?"
    ahead += f" AND {scope.condition}"
    await _redraw(tx, ahead, now, now)
    moved = ", ".join(
        f"{clock} = {clock} - ?" for clock in (*_CLOCKS, "changed_at", "clock_set_at")
    )
    await tx.execute(f"UPDATE tables SET {moved} WHERE {ahead}", *(seconds,) * 6, now)


async def _credit(tx: Transaction, which: str, since: float, now: float, *, redraw: bool) -> None:
    which = f"due_at IS NOT NULL AND deadline IS NOT NULL AND {_CLOCK_SET} < ? AND {which}"
    lost = f"(? - CASE WHEN {_CLOCK_SET} > ? THEN {_CLOCK_SET} ELSE ? END)"
    moved = ", ".join(f"{clock} = {clock} + {lost}" for clock in _CLOCKS)
    await tx.execute(
        f"UPDATE tables SET {moved} WHERE {which}", *(now, since, since) * len(_CLOCKS), now
    )
    if redraw and now > since:
        await tx.execute(
            f"{_MARK_STALE} AND table_id IN (SELECT id FROM tables WHERE {which})", now
        )
        noticeable_at = "deadline - ?"
        await tx.execute(
            f"UPDATE tables SET show_at = {noticeable_at}"
            f" WHERE {which} AND (show_at IS NULL OR show_at > {noticeable_at})",
            (now - since) * _ROUGHNESS,
            now,
            (now - since) * _ROUGHNESS,
        )


async def redraw_open(tx: Transaction, now: float) -> None:
    """Mark the messages of all open tables and tournaments as stale."""
    await _redraw(tx, "is_open = 1", now)
    running = "due_at IS NOT NULL"
    await tx.execute(f"{_MARK_STALE} AND table_id IN (SELECT id FROM events WHERE {running})")
    await tx.execute(f"UPDATE events SET show_at = ? WHERE {running}", now)


async def _redraw(tx: Transaction, which: str, now: float, *values: float) -> None:
    await tx.execute(
        f"{_MARK_STALE} AND table_id IN (SELECT id FROM tables WHERE {which})", *values
    )
    await tx.execute(f"UPDATE tables SET show_at = ? WHERE {which}", now, *values)


async def show_soon(tx: Transaction, table_id: int, time: float, rows: Shown = "tables") -> None:
    await tx.execute(Brief(f"UPDATE {rows} SET show_at = ? WHERE id = ?"), time, table_id)


async def show_if_behind(tx: Transaction, post: Post, time: float) -> None:
    sql = Brief("UPDATE tables SET show_at = ? WHERE id = ? AND version > ? AND show_at IS NULL")
    await tx.execute(sql, time, post.subject_id, post.version)
