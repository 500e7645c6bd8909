"""Who got a champion role from the bot. Discord gives us no list of a role's holders."""

from typing import NamedTuple

from data.storage import named_values
from data.storage.database import Database, Reader, Transaction

_BEFORE_VOID = "champions before the void of {}"  # a named value, while that void is under way


class Holder(NamedTuple):
    user_id: int
    guild_id: int
    role_id: int


async def of_server(reader: Reader, guild_id: int) -> list[Holder]:
    sql = "SELECT user_id, guild_id, role_id FROM champions WHERE guild_id = ? ORDER BY user_id"
    return [Holder(*row) for row in await reader.rows(sql, guild_id)]


async def note(db: Database, holder: Holder) -> None:
    sql = (
        "INSERT INTO champions (user_id, guild_id, role_id) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    )
    await db.write(lambda tx: tx.execute(sql, *holder))


async def forget(db: Database, holder: Holder) -> None:
    sql = "DELETE FROM champions WHERE user_id = ? AND guild_id = ? AND role_id = ?"
    await db.write(lambda tx: tx.execute(sql, *holder))


async def of_player(reader: Reader, user_id: int) -> list[Holder]:
    sql = "SELECT user_id, guild_id, role_id FROM champions WHERE user_id = ? ORDER BY guild_id"
    return [Holder(*row) for row in await reader.rows(sql, user_id)]


async def save_before_void(tx: Transaction, table_id: int, champions_hash: str) -> None:
    await named_values.exchange(tx, _BEFORE_VOID.format(table_id), champions_hash)


async def pop_before_void(tx: Transaction, table_id: int) -> str | None:
    """Deletes what `save_before_void` stored, and returns it. So only one retry gets it."""
    sql = "DELETE FROM facts WHERE name = ? RETURNING value"
    rows = await tx.rows(sql, _BEFORE_VOID.format(table_id))
    return str(rows[0][0]) if rows else None
