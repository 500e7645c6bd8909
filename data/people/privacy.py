"""Export or erase a player's results, ratings, boards and preferences."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import asdict
from typing import Any

from data.people import players, preferences
from data.puzzles import attempts
from data.rankings import standings, subtotals
from data.storage.database import Reader, Transaction
from data.storage.sqlite_file import leave_no_trace

_RESULTS_PER_READ = 500
_RESULT = (
    "finished_at, table_id, guild_id, board, seat, name, place, won, drawn, ranked,"
    " score, actions, day, rating_before, rating_after, provisional, casual, departure,"
    " ruling, voided, mu_before, sigma_before, mu_after, sigma_after, established, computer_level,"
    " scoreless, pooled, alias, outplayed, new_place, auto_strength, auto_before, auto_after,"
    " previous_at"
)
_EXPORTED = {
    "names": "guild_id, name, username",
    "auto_levels": "game, strength, games",
    "rating_resets": "guild_id, reset_at, last_game_at",
    "ratings": "guild_id, board, mu, sigma, games, established,"
    " mu_at_upgrade, sigma_at_upgrade, games_at_upgrade",
    "standings": "guild_id, board, period, listed, played, won, rating, provisional,"
    " score, actions, points, beaten",
    "daily_solves": "day, streak",
    "listings": "guild_id, hidden, departed, check_after",
    "champions": "guild_id, role_id",
    "shares": "guild_id, day",
    "seekers": "since, game, pace, guild_id, channel_id, name, username, locale, anywhere, rating,"
    " state",
    "alert_wishes": "guild_id, locale, told_at",
    "streak_reminders": "locale, due_at",
    "night_reminders": "guild_id, recurrence_id, locale, told_at",
    "dm_channels": "channel_id",
    "mistakes": "table_id, move_index, due_at",
    "searched_games": "table_id",
    "lessons_done": "game, lesson",
    "puzzle_ratings": "mu, sigma, tried, solved, recent",
}
_DELETED = (
    *("puzzle_attempts", "puzzle_ratings", "mistakes", "searched_games", "lessons_done"),
    *("auto_levels", "night_reminders"),
    *("champions", "shares", "seekers", "alert_wishes", "streak_reminders", "dm_channels"),
    *("rating_resets", "names", "listings", "ratings", "standings", "daily_solves", "players"),
)
_NAMELESS = (
    "UPDATE results SET user_id = NULL, name = '', new_place = NULL, previous_at = NULL,"
    " rating_before = NULL, rating_after = NULL, provisional = NULL, established = NULL,"
    " mu_before = NULL, sigma_before = NULL, mu_after = NULL, sigma_after = NULL,"
    " auto_strength = NULL, auto_before = NULL, auto_after = NULL"
)


async def export(reader: Reader, user_id: int) -> dict[str, Any]:
    """Ready for JSON. It names nobody else, and leaves out `results`."""
    exported: dict[str, Any] = {"preferences": asdict(await preferences.load(reader, user_id))}
    for table, columns in _EXPORTED.items():
        rows = await reader.rows(
            f"SELECT {columns} FROM {table} WHERE user_id = ? ORDER BY {columns}", user_id
        )
        exported[table] = [dict(zip(columns.split(", "), row, strict=True)) for row in rows]
    return exported | {"puzzle_attempts": await attempts.export(reader, user_id)}


async def results(reader: Reader, user_id: int) -> AsyncIterator[dict[str, Any]]:
    """Oldest first."""
    after, names = (-1.0, 0), _RESULT.split(", ")
    while rows := await reader.rows(
        f"SELECT {_RESULT} FROM results WHERE user_id = ? AND (finished_at, table_id) > (?, ?)"
        " ORDER BY finished_at, table_id LIMIT ?",
        *(user_id, *after, _RESULTS_PER_READ),
    ):
        after = rows[-1][0], rows[-1][1]
        for row in rows:
            yield dict(zip(names, row, strict=True))


async def holds_anything(reader: Reader, user_id: int) -> bool:
    """Whether we store any data of their own. Others' reports about them do not count."""
    for table in (*_DELETED, "results", "seats", "daily_tries", "reports"):
        if await reader.rows(f"SELECT 1 FROM {table} WHERE user_id = ? LIMIT 1", user_id):
            return True
    return False


async def erase_results(tx: Transaction, user_id: int, table_ids: Sequence[int]) -> None:
    """One batch of `erase`, done ahead so that no transaction grows with the player's games."""
    # "+ 0" keeps SQLite from walking all of their results.
    where = f"table_id IN ({players.placeholders(table_ids)}) AND user_id + 0 = ?"
    await tx.execute(f"{_NAMELESS} WHERE {where}", *table_ids, user_id)


async def erase(tx: Transaction, user_id: int) -> None:
    """Their seats in past games stay, nameless, so that the others' games remain whole."""
    await players.lock(tx, [user_id])
    await tx.execute(f"{_NAMELESS} WHERE user_id = ?", user_id)
    await standings.relist(tx, user_id, on_boards=False)
    await subtotals.forget_player(tx, user_id)
    for table in _DELETED:
        await tx.execute(f"DELETE FROM {table} WHERE user_id = ?", user_id)
    leave_no_trace(tx)
