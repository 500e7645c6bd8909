"""The champion roles that one player holds, across servers."""

from data.rankings.champions import Holder
from data.storage.database import Reader


async def of_player(reader: Reader, user_id: int) -> list[Holder]:
    sql = "SELECT user_id, guild_id, role_id FROM champions WHERE user_id = ? ORDER BY guild_id"
    return [Holder(*row) for row in await reader.rows(sql, user_id)]
