"""A player's auto-draw preference, as a table looks it up and caches it."""

from data.people import preferences
from data.storage.database import Database, Reader, Transaction
from data.tables.bodies import write_body
from data.tables.model import Table


async def is_preferred(reader: Reader, table: Table) -> bool:
    user_id = table.seats[table.turn].user_id
    return user_id is not None and (await preferences.load(reader, user_id)).auto_draw


async def call_off(db: Database, table: Table) -> float | None:
    """Cancel a scheduled auto-draw that its player does not want. Returns the next due time.

    The version stays, since nothing that a message shows has changed.
    """
    body = write_body(table.with_seat(table.turn, draws_by_hand=True))

    async def store(tx: Transaction) -> float | None:
        rows = await tx.rows(
            "UPDATE tables SET body = ?, computer_at = NULL,"
            " due_at = CASE WHEN remind_at < deadline THEN remind_at ELSE deadline END"
            " WHERE id = ? AND version = ? RETURNING due_at",
            body,
            table.id,
            table.version,
        )
        return float(rows[0][0]) if rows else None

    return await db.write(store)
