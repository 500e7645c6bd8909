"""Who is on a server's boards: all but those who opted out, were hidden or have left it."""

from collections.abc import Iterable

from data.people import players, preferences
from data.rankings.relisting import KEPT_OFF, relist
from data.storage.database import Reader, Transaction

_IDS_PER_READ = 500  # an old SQLite takes 999 values


async def listed_among(reader: Reader, guild_id: int | None, user_ids: Iterable[int]) -> set[int]:
    everyone, listed = list(user_ids), set[int]()
    for first in range(0, len(everyone), _IDS_PER_READ):
        chosen = await preferences.load_many(reader, everyone[first : first + _IDS_PER_READ])
        kept_off = await reader.rows(
            f"SELECT user_id FROM listings WHERE guild_id = ? AND {KEPT_OFF}"
            f" AND user_id IN ({players.placeholders(chosen)})",
            players.scope(guild_id),
            *chosen,
        )
        willing = {user_id for user_id, choices in chosen.items() if choices.on_boards}
        listed |= willing - {user_id for (user_id,) in kept_off}
    return listed


async def set_hidden(tx: Transaction, guild_id: int, user_id: int, hidden: bool) -> None:
    """A moderator's choice, which also holds for games yet to be played."""
    await players.lock(tx, [user_id])
    await tx.execute(
        "INSERT INTO listings (user_id, guild_id, hidden) VALUES (?, ?, ?)"
        " ON CONFLICT (user_id, guild_id) DO UPDATE SET hidden = excluded.hidden",
        user_id,
        guild_id,
        int(hidden),
    )
    await _relist(tx, user_id)


async def is_hidden(reader: Reader, guild_id: int | None, user_id: int) -> bool:
    sql = "SELECT 1 FROM listings WHERE user_id = ? AND guild_id = ? AND hidden = 1"
    return bool(await reader.rows(sql, user_id, players.scope(guild_id)))


async def set_departed(tx: Transaction, guild_id: int, user_id: int, departed: bool) -> None:
    """Only of someone whose membership has been checked, and who has not erased that since."""
    theirs = "user_id = ? AND guild_id = ?"
    differs = f"SELECT 1 FROM listings WHERE {theirs} AND departed <> ?"
    if await tx.rows(differs, user_id, guild_id, int(departed)):
        await players.lock(tx, [user_id])
        sql = f"UPDATE listings SET departed = ? WHERE {theirs}"
        await tx.execute(sql, int(departed), user_id, guild_id)
        await _relist(tx, user_id)


async def _relist(tx: Transaction, user_id: int) -> None:
    await relist(tx, user_id, (await preferences.load(tx, user_id)).on_boards)
