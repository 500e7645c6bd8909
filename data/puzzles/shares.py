"""A player shares each daily puzzle at most once in a server."""

from data.storage.database import Database


async def claim(db: Database, user_id: int, guild_id: int, day: int) -> bool:
    """Record a share. False if they have already shared this puzzle there, or a later one."""
    sql = (
        "INSERT INTO shares (user_id, guild_id, day) VALUES (?, ?, ?)"
        " ON CONFLICT (user_id, guild_id) DO UPDATE SET day = excluded.day"
        " WHERE shares.day < excluded.day"
    )
    return bool(await db.write(lambda tx: tx.execute(sql, user_id, guild_id, day)))


async def release(db: Database, user_id: int, guild_id: int, day: int) -> None:
    sql = "UPDATE shares SET day = day - 1 WHERE user_id = ? AND guild_id = ? AND day = ?"
    await db.write(lambda tx: tx.execute(sql, user_id, guild_id, day))
