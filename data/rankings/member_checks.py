"""When to ask Discord whether a player is still in a server, and whom it last found gone."""

from collections.abc import Collection

from data.people.players import placeholders
from data.storage.database import Brief, Reader, Transaction


async def due_among(
    reader: Reader, guild_id: int, user_ids: Collection[int], now: float
) -> set[int]:
    if not user_ids:
        return set()
    rows = await reader.rows(
        "SELECT user_id FROM listings WHERE guild_id = ? AND check_after > ?"
        f" AND user_id IN ({placeholders(user_ids)})",
        guild_id,
        now,
        *user_ids,
    )
    return set(user_ids) - {user_id for (user_id,) in rows}


async def departed_and_due(reader: Reader, guild_id: int, now: float, most: int) -> list[int]:
    rows = await reader.rows(
        "SELECT user_id FROM listings WHERE guild_id = ? AND departed = 1 AND check_after <= ?"
        " ORDER BY check_after LIMIT ?",
        guild_id,
        now,
        most,
    )
    return [user_id for (user_id,) in rows]


async def has_departed(reader: Reader, guild_id: int, user_id: int) -> bool:
    sql = Brief("SELECT 1 FROM listings WHERE user_id = ? AND guild_id = ? AND departed = 1")
    return bool(await reader.rows(sql, user_id, guild_id))


async def claim(
    tx: Transaction, guild_id: int, user_ids: Collection[int], now: float, until: float
) -> dict[int, bool]:
    """Put off the checks that are due, so that one process gets each. Says who had departed.

    Nothing is stored about someone who has finished no game here, or has erased their data.
    """
    rows = await tx.rows(
        "INSERT INTO listings (user_id, guild_id, check_after)"
        " SELECT user_id, guild_id, CAST(? AS DOUBLE PRECISION) FROM names"
        f" WHERE guild_id = ? AND user_id IN ({placeholders(user_ids)}) ORDER BY user_id"
        " ON CONFLICT (user_id, guild_id) DO UPDATE SET check_after = excluded.check_after"
        " WHERE listings.check_after <= ? RETURNING user_id, departed",
        until,
        guild_id,
        *user_ids,
        now,
    )
    return {user_id: bool(departed) for user_id, departed in rows}


async def put_off(tx: Transaction, guild_id: int, user_ids: Collection[int], until: float) -> None:
    await tx.execute_many(
        "UPDATE listings SET check_after = ? WHERE user_id = ? AND guild_id = ?",
        [(until, user_id, guild_id) for user_id in sorted(user_ids)],
    )
