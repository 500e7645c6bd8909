"""The ids of the latest commands and presses, so that one of several processes handles each."""

from data.storage.database import Transaction


async def claim(tx: Transaction, interaction_id: int, now: float) -> bool:
    sql = "INSERT INTO interactions (id, seen_at) VALUES (?, ?) ON CONFLICT DO NOTHING"
    return bool(await tx.execute(sql, interaction_id, now))


async def forget(tx: Transaction, before: float) -> None:
    await tx.execute("DELETE FROM interactions WHERE seen_at < ?", before)
