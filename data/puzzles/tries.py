"""Which table is a player's one try at a day's puzzle."""

from data.puzzles import erased_tries
from data.storage.database import Reader, Transaction
from data.tables import table_queries
from data.tables.model import Table


async def find(reader: Reader, user_id: int, day: int) -> Table | None:
    clause = "JOIN daily_tries ON table_id = id WHERE user_id = ? AND day = ?"
    return next(iter(await table_queries.select(reader, clause, user_id, day)), None)


async def add(tx: Transaction, table: Table) -> None:
    """Raises `Duplicate` if its player already has a try on that day."""
    sql = "INSERT INTO daily_tries (user_id, day, table_id) VALUES (?, ?, ?)"
    await tx.execute(sql, table.seats[0].user_id, table.day, table.id)


async def erase(tx: Transaction, user_id: int, today: int) -> None:
    """Today's try is kept as a hash, so that erasing one's data gives no second try."""
    for (day,) in await tx.rows("DELETE FROM daily_tries WHERE user_id = ? RETURNING day", user_id):
        if day >= today:
            await erased_tries.add(tx, user_id, day)
