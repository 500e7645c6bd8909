"""Servers that removed the bot, and deleting their data a batch at a time.

What belongs to a player stays: preferences, blocks, and the streak of daily puzzles.
"""

from collections.abc import Sequence

from data.moderation import moderation_log
from data.people.players import placeholders
from data.rankings import ratings, standings
from data.scheduler.scope import Scope
from data.storage.database import Reader, Transaction

GAMES_PER_BATCH = 10  # with all their moves
ROWS_PER_BATCH = 200

# Each SQL table, with the key of its rows within a server. They are deleted in an order that leaves
# working data at every step, in case the server adds the bot again half way.
_FIRST = {
    "announcements": "kind",
    "daily_posts": "guild_id",
    "form_drafts": "id",
    "alert_rounds": "guild_id",
    "alert_wishes": "user_id",
    "seekers": "user_id",
    "champions": "user_id, role_id",
    "shares": "user_id",
    "subtotals": "user_id, other_id",
    "table_threads": "thread_id",
    "night_reminders": "recurrence_id, user_id",
    "event_mirrors": "event_id",
    "recurrences": "id",
}
_AFTER_BOARDS = {"tiers": "board, period, first_key", "ratings": "user_id, board"}
_LAST = {
    "results": "table_id, seat",
    "rating_resets": "user_id, reset_at",
    "names": "user_id",
    "listings": "user_id",
    "moderation_log": "id",
    "server_settings": "guild_id",
    "tidied_servers": "guild_id",
}
_OF_A_SEAT = ("daily_tries", "mistakes", "searched_games")  # indexed by their player
_OF_A_TABLE = ("results", "moves", "posts", "seats", "set_aside")


async def note_removal(tx: Transaction, guild_id: int, now: float) -> None:
    await tx.execute(
        "INSERT INTO removed_servers (guild_id, removed_at, claimed_until) VALUES (?, ?, 0)"
        " ON CONFLICT (guild_id) DO UPDATE SET removed_at = excluded.removed_at, claimed_until = 0",
        guild_id,
        now,
    )


async def note_return(tx: Transaction, guild_id: int) -> None:
    await tx.execute("DELETE FROM removed_servers WHERE guild_id = ?", guild_id)


async def all_ids(reader: Reader) -> list[int]:
    return [guild_id for (guild_id,) in await reader.rows("SELECT guild_id FROM removed_servers")]


async def next_due(reader: Reader, kept_for: float, scope: Scope) -> tuple[int, float] | None:
    """The server that removed the bot first, and when its deletion may be claimed."""
    sql = (
        "SELECT guild_id, removed_at, claimed_until FROM removed_servers"
        f" WHERE {scope.condition} ORDER BY removed_at LIMIT 1"
    )
    for guild_id, removed_at, claimed_until in await reader.rows(scope.brief_if_whole(sql)):
        return guild_id, max(removed_at + kept_for, claimed_until)
    return None


async def claim(tx: Transaction, guild_id: int, now: float, until: float) -> bool:
    sql = "UPDATE removed_servers SET claimed_until = ? WHERE guild_id = ? AND claimed_until <= ?"
    return bool(await tx.execute(sql, until, guild_id, now))


async def forget_some(tx: Transaction, guild_id: int, removed_by: float, until: float) -> bool:
    """Deletes one batch and renews the lease. False if nothing is left, or the bot is back."""
    sql = "UPDATE removed_servers SET claimed_until = ? WHERE guild_id = ? AND removed_at <= ?"
    if not await tx.execute(sql, until, guild_id, removed_by):
        return False
    await ratings.lock_server(tx, guild_id)
    await moderation_log.delete_all_of_erased(tx, guild_id)
    if (
        await _delete_rows(tx, guild_id, _FIRST)
        or await _delete_season(tx, guild_id)
        or await _delete_events(tx, guild_id)
        or await _delete_lines(tx, guild_id)
        or await _delete_rows(tx, guild_id, _AFTER_BOARDS)
        or await _delete_tables(tx, guild_id)
        or await _delete_rows(tx, guild_id, _LAST)
    ):
        return True
    await tx.execute("DELETE FROM recounts WHERE guild_id = ?", guild_id)
    await note_return(tx, guild_id)
    return False


async def _delete_rows(tx: Transaction, guild_id: int, keys: dict[str, str]) -> bool:
    for table, key in keys.items():
        found = await tx.rows(
            f"SELECT {key} FROM {table} WHERE guild_id = ? LIMIT ?", guild_id, ROWS_PER_BATCH
        )
        if found:
            each = " AND ".join(f"{column} = ?" for column in key.split(", "))
            sql = f"DELETE FROM {table} WHERE {each} AND guild_id = ?"
            await tx.execute_many(sql, [(*row, guild_id) for row in found])
            return True
    return False


async def _delete_lines(tx: Transaction, guild_id: int) -> bool:
    found = await tx.rows(
        "SELECT user_id, guild_id, board, period, sort_key, listed FROM standings"
        " WHERE guild_id = ? LIMIT ?",
        guild_id,
        ROWS_PER_BATCH,
    )
    await tx.execute_many(
        f"DELETE FROM standings WHERE {standings.ONE_LINE}",
        [(user_id, board, period, guild_id) for user_id, _, board, period, *_ in found],
    )
    await standings.count_in_tiers(tx, joined=(), left=[row[1:5] for row in found if row[5]])
    return bool(found)


async def _delete_season(tx: Transaction, guild_id: int) -> bool:
    sql = "SELECT id FROM seasons WHERE guild_id = ? ORDER BY number LIMIT 1"
    if ids := [season_id for (season_id,) in await tx.rows(sql, guild_id)]:
        for table in ("season_points", "season_players"):
            await _delete(tx, table, "season_id", ids)
        await _delete(tx, "seasons", "id", ids)
    return bool(ids)


async def _delete_events(tx: Transaction, guild_id: int) -> bool:
    for kind, most in (("format <> 'series'", 1), ("format = 'series'", GAMES_PER_BATCH)):
        sql = f"SELECT id FROM events WHERE guild_id = ? AND {kind} LIMIT ?"
        if ids := [event_id for (event_id,) in await tx.rows(sql, guild_id, most)]:
            for table in ("entrants", "event_matches", "event_threads", "event_notices"):
                await _delete(tx, table, "event_id", ids)
            await _delete(tx, "posts", "table_id", ids)
            await _delete(tx, "events", "id", ids)
            return True
    return False


async def _delete_tables(tx: Transaction, guild_id: int) -> bool:
    for is_open in (1, 0):
        sql = f"SELECT id FROM tables WHERE guild_id = ? AND is_open = {is_open} LIMIT ?"
        if ids := [table_id for (table_id,) in await tx.rows(sql, guild_id, GAMES_PER_BATCH)]:
            here = f"table_id IN ({placeholders(ids)})"
            for table in _OF_A_SEAT:
                await tx.execute(
                    f"DELETE FROM {table} WHERE {here}"
                    f" AND user_id IN (SELECT user_id FROM seats WHERE {here})",
                    *ids,
                    *ids,
                )
            for table in _OF_A_TABLE:
                await _delete(tx, table, "table_id", ids)
            await _delete(tx, "tables", "id", ids)
            return True
    return False


async def _delete(tx: Transaction, table: str, key: str, ids: Sequence[int]) -> None:
    await tx.execute(f"DELETE FROM {table} WHERE {key} IN ({placeholders(ids)})", *ids)
