"""The servers that were searched for an earlier bot's commands."""

from data.storage.database import Reader, Transaction


async def all_ids(reader: Reader) -> set[int]:
    return {guild_id for (guild_id,) in await reader.rows("SELECT guild_id FROM tidied_servers")}


async def add(tx: Transaction, guild_id: int) -> None:
    sql = "INSERT INTO tidied_servers (guild_id) VALUES (?) ON CONFLICT DO NOTHING"
    await tx.execute(sql, guild_id)
