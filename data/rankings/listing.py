"""Who is shown on a server's boards: everyone who has not opted out, been hidden or left.

It also stores when to ask Discord next whether each player is still a member.
"""

from collections.abc import Collection, Iterable

from more_itertools import sliced

from data.people import players, preferences
from data.rankings.standings import KEPT_OFF, relist
from data.storage.database import Brief, Reader, Transaction


async def listed_among(reader: Reader, guild_id: int | None, user_ids: Iterable[int]) -> set[int]:
    listed = set[int]()
    for some in sliced(list(user_ids), players.IDS_PER_READ):
        chosen = await preferences.load_many(reader, some)
        kept_off = await reader.rows(
            f"SELECT user_id FROM listings WHERE {players.some_in_server(chosen)} AND {KEPT_OFF}",
            players.scope(guild_id),
            *chosen,
        )
        willing = {user_id for user_id, choices in chosen.items() if choices.on_boards}
        listed |= willing - {user_id for (user_id,) in kept_off}
    return listed


async def set_hidden(tx: Transaction, guild_id: int, user_id: int, hidden: bool) -> None:
    """A moderator hides or shows a player. It applies to their future games too."""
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
    """Does nothing for a player who was never checked, or who has since erased their data."""
    theirs = "user_id = ? AND guild_id = ?"
    differs = f"SELECT 1 FROM listings WHERE {theirs} AND departed <> ?"
    if await tx.rows(differs, user_id, guild_id, int(departed)):
        await players.lock(tx, [user_id])
        sql = f"UPDATE listings SET departed = ? WHERE {theirs}"
        await tx.execute(sql, int(departed), user_id, guild_id)
        await _relist(tx, user_id)


async def _relist(tx: Transaction, user_id: int) -> None:
    await relist(tx, user_id, (await preferences.load(tx, user_id)).on_boards)


async def due_for_check(
    reader: Reader, guild_id: int, user_ids: Collection[int], now: float
) -> set[int]:
    if not user_ids:
        return set()
    rows = await reader.rows(
        "SELECT user_id FROM listings WHERE check_after > ?"
        f" AND {players.some_in_server(user_ids)}",
        now,
        guild_id,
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


async def claim_checks(
    tx: Transaction, guild_id: int, user_ids: Collection[int], now: float, until: float
) -> dict[int, bool]:
    """Takes a lease on the checks that are due. Returns whether each player had left before.

    It stores nothing about someone who has finished no game here, or has erased their data.
    """
    rows = await tx.rows(
        "INSERT INTO listings (user_id, guild_id, check_after)"
        " SELECT user_id, guild_id, CAST(? AS DOUBLE PRECISION) FROM names"
        f" WHERE {players.some_in_server(user_ids)} ORDER BY user_id"
        " ON CONFLICT (user_id, guild_id) DO UPDATE SET check_after = excluded.check_after"
        " WHERE listings.check_after <= ? RETURNING user_id, departed",
        until,
        guild_id,
        *user_ids,
        now,
    )
    return {user_id: bool(departed) for user_id, departed in rows}


async def postpone_checks(
    tx: Transaction, guild_id: int, user_ids: Collection[int], until: float
) -> None:
    await tx.execute_many(
        "UPDATE listings SET check_after = ? WHERE user_id = ? AND guild_id = ?",
        [(until, user_id, guild_id) for user_id in sorted(user_ids)],
    )
