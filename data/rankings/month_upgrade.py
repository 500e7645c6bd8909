"""After an upgrade, gives points to the current month's boards. Earlier months stay as they are.

It writes one line at a time while play goes on, and resumes after a restart.
"""

from collections.abc import Sequence
from functools import partial

from data.people import players
from data.people.players import placeholders
from data.rankings import month_points, ratings, standings
from data.rankings.finished_game import rated_boards
from data.storage import named_values
from data.storage.database import Database, Row, Transaction

_DUE = "points-due"  # a named value, stored until every line has its points
_LINES_PER_READ = 200


async def begin(db: Database, now: float) -> bool:
    """Stores which month is the first with points. Returns whether `finish` has work to do."""

    async def settle(tx: Transaction) -> None:
        sql = "UPDATE facts SET value = ? WHERE name = ? AND value = ?"
        if await tx.execute(sql, str(month_points.month_of(now)), month_points.SINCE, since):
            await named_values.exchange(tx, _DUE, "yes")

    since = await named_values.load(db, month_points.SINCE)
    if since is not None and not since.isdigit():
        await db.write(settle)
    return await named_values.load(db, _DUE) is not None


async def finish(db: Database) -> None:
    since, user_id = await month_points.first_month(db), 0
    while lines := await _next_lines(db, since, user_id):
        for line in lines:
            await db.write(partial(_give_points, line))
        user_id = lines[-1][0]
    await db.write(lambda tx: tx.execute("DELETE FROM facts WHERE name = ?", _DUE))


async def _next_lines(db: Database, since: int, from_user_id: int) -> Sequence[Row]:
    return await db.rows(
        "SELECT user_id, board, period, guild_id FROM standings"
        " WHERE user_id >= ? AND period >= ? AND points IS NULL"
        f" AND board IN ({placeholders(rated_boards())}) ORDER BY user_id LIMIT ?",
        from_user_id,
        since,
        *rated_boards(),
        _LINES_PER_READ,
    )


async def _give_points(line: Row, tx: Transaction) -> None:
    user_id, board, month, guild_id = line
    await ratings.lock_server(tx, guild_id)
    await players.lock_existing(tx, [user_id])
    await month_points.give_alias(tx, guild_id, user_id, month)
    score, scoreless = await month_points.tally(tx, guild_id, board, user_id, month)
    await month_points.mark_scoreless(tx, scoreless)
    await standings.set_points(tx, (user_id, board, month, guild_id), score)
