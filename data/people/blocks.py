"""Whom each player has blocked. Nothing here tells a player who blocked them."""

from collections.abc import Collection

from data.people import players
from data.people.players import placeholders
from data.storage.database import Reader, Transaction

BLOCKS_PER_PLAYER = 100


async def of_player(reader: Reader, user_id: int) -> list[int]:
    rows = await reader.rows("SELECT blocked_id FROM blocks WHERE user_id = ? ORDER BY 1", user_id)
    return [blocked_id for (blocked_id,) in rows]


async def among(reader: Reader, user_ids: Collection[int]) -> set[tuple[int, int]]:
    """Each blocker with whom they blocked. If there is none, these people may be matched."""
    if len(user_ids) < 2:
        return set()
    marks = placeholders(user_ids)
    rows = await reader.rows(
        "SELECT user_id, blocked_id FROM blocks"
        f" WHERE user_id IN ({marks}) AND blocked_id IN ({marks})",
        *user_ids,
        *user_ids,
    )
    return {(blocker, blocked) for blocker, blocked in rows}


async def add(tx: Transaction, user_id: int, blocked_id: int) -> bool:
    """False if their list is full."""
    await players.lock(tx, [user_id])
    blocked = await of_player(tx, user_id)
    if blocked_id in blocked:
        return True
    if len(blocked) >= BLOCKS_PER_PLAYER:
        return False
    await tx.execute("INSERT INTO blocks (user_id, blocked_id) VALUES (?, ?)", user_id, blocked_id)
    return True


async def remove(tx: Transaction, user_id: int, blocked_id: int) -> None:
    await tx.execute("DELETE FROM blocks WHERE user_id = ? AND blocked_id = ?", user_id, blocked_id)


async def erase(tx: Transaction, user_id: int) -> None:
    """Their own list. Other people's blocks of them are those people's to lift."""
    await tx.execute("DELETE FROM blocks WHERE user_id = ?", user_id)
