"""Tables whose stored body cannot be read.

The body is kept as it was found, and a closed stand-in takes its place. So the players are free,
the clocks stop and the messages are redrawn, as for any table that closes.
"""

import re
from collections.abc import Sequence

from data.people.players import placeholders
from data.storage.database import Reader, Transaction
from data.tables.bodies import write_body
from data.tables.model import DAMAGED, Seat, Status, Table, TableKind
from engine.games import GAMES


async def put(tx: Transaction, table_id: int, version: int) -> bool:
    """Replace a table with its stand-in. False on a version conflict."""
    claimed = await tx.rows(
        "UPDATE tables SET version = version + 1 WHERE id = ? AND version = ?"
        " RETURNING body, is_open, guild_id, channel_id, changed_at",
        table_id,
        version,
    )
    if not claimed:
        return False
    [(found, was_open, guild_id, channel_id, changed_at)] = claimed
    kind = TableKind.at(guild_id, channel_id)
    body = _as_text(found)
    sql = "INSERT INTO set_aside (table_id, version, body) VALUES (?, ?, ?)"
    await tx.execute(sql, table_id, version, body)
    named = await tx.rows("SELECT user_id FROM seats WHERE table_id = ? ORDER BY 1", table_id)
    await tx.execute(
        "UPDATE tables SET body = ?, is_open = 0, deadline = NULL, remind_at = NULL,"
        " computer_at = NULL, due_at = NULL,"
        " show_at = CASE WHEN is_open = 1 THEN changed_at ELSE show_at END WHERE id = ?",
        write_body(_stand_in(table_id, kind, body, [user_id for (user_id,) in named])),
        table_id,
    )
    sql = "UPDATE seats SET is_seated = 0, channel_id = NULL, ended_at = ? WHERE table_id = ?"
    await tx.execute(sql, changed_at, table_id)
    if was_open:
        await tx.execute("DELETE FROM daily_tries WHERE table_id = ?", table_id)
        await tx.execute(
            "UPDATE events SET due_at = changed_at"
            " WHERE id = (SELECT event_id FROM tables WHERE id = ?)",
            table_id,
        )
    return True


async def holds(reader: Reader, table_id: int) -> bool:
    return bool(await reader.rows("SELECT 1 FROM set_aside WHERE table_id = ?", table_id))


async def bodies(reader: Reader) -> list[tuple[int, str]]:
    """With their tables' ids. They hold hands and seeds: never show one."""
    rows = await reader.rows("SELECT table_id, body FROM set_aside WHERE body <> '' ORDER BY 1")
    return [(table_id, _as_text(body)) for table_id, body in rows]


async def blank(tx: Transaction, table_ids: Sequence[int]) -> None:
    """One person cannot be taken out of a body that cannot be read, so all of it goes."""
    sql = f"UPDATE set_aside SET body = '' WHERE table_id IN ({placeholders(table_ids)})"
    await tx.execute(sql, *table_ids)


async def release(tx: Transaction, table_id: int) -> None:
    await tx.execute("DELETE FROM set_aside WHERE table_id = ?", table_id)


def _as_text(found: object) -> str:
    """Text that both databases accept. Only SQLite can have held bytes or a NUL."""
    text = found.decode(errors="backslashreplace") if isinstance(found, bytes) else str(found)
    return text.replace("\0", r"\x00")


def _stand_in(table_id: int, kind: TableKind, body: str, user_ids: list[int]) -> Table:
    """Any game will do, as it is never shown. The locale is salvaged from the body."""
    found = re.search(r'"locale": ?"([A-Za-z0-9-]{2,10})"', body)
    locale = found[1] if found else ""
    return Table(
        id=table_id,
        game=next(iter(GAMES)),
        kind=kind,
        guild_id=None,
        channel_id=None,
        locale=locale,
        options={},
        pace="normal",
        seats=tuple(Seat(user_id, locale=locale) for user_id in user_ids),
        status=Status.CLOSED,
        closed_because=DAMAGED,
    )
