"""Runs of days on which a player solved the daily puzzle, wherever they played it."""

from collections.abc import Collection

from data.people.players import placeholders
from data.storage.database import Reader, Transaction


async def add_solve(tx: Transaction, user_id: int, day: int) -> None:
    rows = await tx.rows(
        "SELECT streak FROM daily_solves WHERE user_id = ? AND day = ?", user_id, day - 1
    )
    streak = 1 + (rows[0][0] if rows else 0)
    is_new = await tx.execute(
        "INSERT INTO daily_solves (user_id, day, streak) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
        user_id,
        day,
        streak,
    )
    if is_new:
        # A puzzle left open over midnight may be finished after the next one, and join two runs.
        await tx.execute(
            "UPDATE daily_solves SET streak = streak + ? WHERE user_id = ? AND day - streak = ?",
            streak,
            user_id,
            day,
        )


async def remove_solve(tx: Transaction, user_id: int, day: int) -> None:
    await tx.execute("DELETE FROM daily_solves WHERE user_id = ? AND day = ?", user_id, day)
    await tx.execute(
        "UPDATE daily_solves SET streak = day - ?"
        " WHERE user_id = ? AND day > ? AND day - streak < ?",
        *(day, user_id, day, day),
    )


async def daily_streak(reader: Reader, user_id: int, today: int) -> int:
    """A streak stays alive while today's puzzle can still be solved."""
    rows = await reader.rows(
        "SELECT MAX(streak) FROM daily_solves WHERE user_id = ? AND day BETWEEN ? AND ?",
        user_id,
        today - 1,
        today,
    )
    return rows[0][0] or 0


async def best_daily_streak(reader: Reader, user_id: int) -> int:
    rows = await reader.rows("SELECT MAX(streak) FROM daily_solves WHERE user_id = ?", user_id)
    return rows[0][0] or 0


async def streaks_on(reader: Reader, user_ids: Collection[int], day: int) -> dict[int, int]:
    """The streaks of those who solved this day's puzzle."""
    if not user_ids:
        return {}
    rows = await reader.rows(
        "SELECT user_id, streak FROM daily_solves"
        f" WHERE day = ? AND user_id IN ({placeholders(user_ids)})",
        day,
        *user_ids,
    )
    return {row[0]: row[1] for row in rows}
