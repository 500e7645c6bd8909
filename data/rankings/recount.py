"""Voiding a result or resetting a rating, and undoing either.

Each function says whether it changed anything, and returns once all that followed is corrected.
In a large server that takes seconds, in which play goes on. The change itself is stored first:
if the process dies, `resume` does the rest.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from data.puzzles import streaks
from data.rankings import counting, listing, recount_run, recount_turns, standings
from data.rankings.finished_game import rated_boards
from data.rankings.month_points import month_of
from data.rankings.standings import ALL_TIME, BoardLine, Standing
from data.storage.database import Database, Transaction


async def set_voided(
    db: Database,
    guild_id: int,
    table_id: int,
    voided: bool,
    with_it: Callable[[Transaction], Awaitable[None]] | None = None,
) -> bool:
    """A table of another server, or one without a result, changes nothing.

    `with_it` runs last in the transaction that stores the change.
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
        await recount_run.lock_if_there(tx, [row[2] for row in rows if row[2] is not None])
        sql = "UPDATE results SET voided = ? WHERE table_id = ? AND voided <> ?"
        if not await tx.execute(sql, voided, table_id, voided):
            return False
        if is_rated:
            await counting.judge_again(tx, guild_id, table_id)
        elif ranked and user_id is not None:
            await _recount_solitaire(tx, guild_id, table_id, board, user_id)
        if with_it is not None:
            await with_it(tx)
        return True

    return await (_change_ratings(db, guild_id, mark) if is_rated else db.write(mark))


async def reset_rating(db: Database, guild_id: int, user_id: int, at: float) -> bool:
    """They are a newcomer in each game, after all that they have finished so far.

    Their results, their months and their opponents' ratings stay. `at` names this reset.
    """

    async def add(tx: Transaction) -> bool:
        whose = "WHERE user_id = ? AND guild_id = ?"
        await recount_run.lock_if_there(tx, [user_id])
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


async def resume(db: Database) -> None:
    """Finish each recount that was cut short. One that another process is running is left to it."""
    for guild_id in await recount_turns.pending(db):
        await _see_through(db, guild_id, None)


async def _change_ratings(
    db: Database, guild_id: int, change: Callable[[Transaction], Awaitable[bool]]
) -> bool:
    async def begin(tx: Transaction) -> int | None:
        await recount_turns.lock(tx, guild_id)
        return await recount_turns.take_ticket(tx, guild_id) if await change(tx) else None

    ticket = await db.write(begin)
    await _see_through(db, guild_id, ticket)
    return ticket is not None


async def _see_through(db: Database, guild_id: int, ticket: int | None) -> None:
    while True:
        if ticket is not None:
            with suppress(recount_turns.Overtaken):
                return await recount_run.run(db, guild_id, ticket)
        if await recount_turns.gets_finished(db, guild_id):
            return None
        ticket = await db.write(lambda tx: recount_turns.take_ticket(tx, guild_id))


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
