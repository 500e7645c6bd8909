"""Each player's DM channel with the bot."""

from data.storage.database import Brief, Reader, Transaction

# The SQL tables that hold a player's id, each with the rest of its key.
_NAMED_IN = {
    "seats": "table_id",
    "seekers": "ticket",
    "alert_wishes": "guild_id",
    "entrants": "event_id",
}


async def of_player(reader: Reader, user_id: int) -> int | None:
    rows = await reader.rows(Brief("SELECT channel_id FROM dm_channels WHERE user_id = ?"), user_id)
    return rows[0][0] if rows else None


async def keep(tx: Transaction, user_id: int, channel_id: int) -> None:
    """Only if other rows still name the player, so that a late write cannot undo an erasure."""
    if await _hold_back_erasure(tx, user_id):
        await tx.execute(
            "INSERT INTO dm_channels (user_id, channel_id) VALUES (?, ?)"
            " ON CONFLICT (user_id) DO UPDATE SET channel_id = excluded.channel_id",
            user_id,
            channel_id,
        )


async def forget(tx: Transaction, user_id: int) -> None:
    await tx.execute("DELETE FROM dm_channels WHERE user_id = ?", user_id)


async def _hold_back_erasure(tx: Transaction, user_id: int) -> bool:
    """Lock one of their rows, so a concurrent erasure waits for us. False if none is left."""
    for rows, key in _NAMED_IN.items():
        if await tx.execute(
            f"UPDATE {rows} SET user_id = user_id WHERE user_id = ?"
            f" AND {key} = (SELECT {key} FROM {rows} WHERE user_id = ? LIMIT 1)",
            user_id,
            user_id,
        ):
            return True
    return False
