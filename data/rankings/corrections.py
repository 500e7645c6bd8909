"""Voids a result or resets a rating, and undoes either.

Each function returns whether it changed anything, once every later rating is corrected. In a large
server that takes seconds. The change is stored first, so after a crash `recount.resume` does the
rest.
"""

from collections.abc import Awaitable, Callable

from data.people import players
from data.puzzles import streaks
from data.rankings import (
    auto_levels,
    climbs,
    counting,
    listing,
    ratings,
    recount,
    standings,
    subtotals,
)
from data.rankings.finished_game import rated_boards
from data.rankings.leaderboard_order import ALL_TIME, BoardLine, Standing
from data.rankings.month_points import month_of
from data.storage.database import Database, Transaction


async def set_voided(
    db: Database,
    guild_id: int,
    table_id: int,
    voided: bool,
    also: Callable[[Transaction], Awaitable[None]] | None = None,
) -> bool:
    """Does nothing for another server's table, or one without a result.

    `also` runs last in the transaction that stores the change.
    """
    rows = await db.rows(
        "SELECT board, ranked, user_id FROM results WHERE table_id = ? AND guild_id + 0 = ?",
        table_id,
        guild_id,
    )
    if not rows:
        return False
    board, ranked, user_id = rows[0]
    is_rated = ranked and board in rated_boards()

    async def mark(tx: Transaction) -> bool:
        await players.lock_existing(tx, [row[2] for row in rows if row[2] is not None])
        sql = "UPDATE results SET voided = ? WHERE table_id = ? AND voided <> ?"
        if not await tx.execute(sql, voided, table_id, voided):
            return False
        await subtotals.forget_server(tx, guild_id)
        if is_rated:
            await counting.judge_again(tx, guild_id, table_id)
            await climbs.forget_from(tx, guild_id, table_id)
        elif ranked and user_id is not None:
            await _recount_solitaire(tx, guild_id, table_id, board, user_id)
        else:
            await auto_levels.on_void_changed(tx, table_id, voided)
        if also is not None:
            await also(tx)
        return True

    return await (_change_ratings(db, guild_id, mark) if is_rated else db.write(mark))


async def reset_rating(db: Database, guild_id: int, user_id: int, at: float) -> bool:
    """Makes the player a newcomer in each game. `at` identifies this reset, for its undo.

    Their results, their monthly boards and their opponents' ratings stay.
    """

    async def add(tx: Transaction) -> bool:
        whose = "WHERE user_id = ? AND guild_id = ?"
        await players.lock_existing(tx, [user_id])
        if not await tx.rows(f"SELECT 1 FROM ratings {whose}", user_id, guild_id):
            return False
        sql = f"SELECT MAX(finished_at) FROM results {whose}"
        [(latest,)] = await tx.rows(sql, user_id, guild_id)
        return latest is not None and bool(
            await tx.execute(
                "INSERT INTO rating_resets (user_id, guild_id, reset_at, last_game_at)"
                " VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                *(user_id, guild_id, at, latest),
            )
        )

    return await _change_ratings(db, guild_id, add)


async def undo_reset(db: Database, guild_id: int, user_id: int, at: float) -> bool:
    async def remove(tx: Transaction) -> bool:
        sql = "DELETE FROM rating_resets WHERE user_id = ? AND guild_id = ? AND reset_at = ?"
        return bool(await tx.execute(sql, user_id, guild_id, at))

    return await _change_ratings(db, guild_id, remove)


async def _change_ratings(
    db: Database, guild_id: int, change: Callable[[Transaction], Awaitable[bool]]
) -> bool:
    async def begin(tx: Transaction) -> int | None:
        await ratings.lock_server(tx, guild_id)
        return await recount.take_ticket(tx, guild_id) if await change(tx) else None

    ticket = await db.write(begin)
    await recount.finish(db, guild_id, ticket)
    return ticket is not None


async def _recount_solitaire(
    tx: Transaction, guild_id: int, table_id: int, board: str, user_id: int
) -> None:
    counted = "user_id = ? AND board = ? AND ranked = 1 AND voided = 0 AND score IS NOT NULL"
    [(still_theirs, day)] = await tx.rows(
        "SELECT user_id IS NOT NULL, day FROM results WHERE table_id = ?", table_id
    )
    if not still_theirs:
        return
    rows = await tx.rows(
        f"SELECT finished_at, score, actions, day FROM results WHERE {counted} AND guild_id = ?",
        *(user_id, board, guild_id),
    )
    best: dict[tuple[int, str, int], BoardLine] = {}
    for time, score, actions, its_day in rows:
        line = BoardLine(Standing(score=score, actions=actions), time)
        for period in (ALL_TIME, month_of(time)) if its_day is None else (its_day,):
            rival = best.setdefault((user_id, board, period), line)
            if line.key(board, period) < rival.key(board, period):
                best[user_id, board, period] = line
    listed = await listing.listed_among(tx, guild_id, [user_id])
    await standings.replace_lines(tx, guild_id, [user_id], [board], best, listed)
    if day is None:
        return
    if await tx.rows(f"SELECT 1 FROM results WHERE {counted} AND day = ?", user_id, board, day):
        await streaks.add_solve(tx, user_id, day)
    else:
        await streaks.remove_solve(tx, user_id, day)
