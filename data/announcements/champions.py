"""Those to whom the bot gave a champion role. Discord offers us no list of a role's holders."""

from typing import NamedTuple

from data.storage.database import Database, Reader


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
