"""Voiding the first game of a large server, so that all the others must be rated again.

A bystander ends a rated game in that same server every few milliseconds, first on a quiet
database and then during the recount. The stall is the longest that the event loop was kept busy.
The first recount meets results from before the exact figures were kept, and so writes every row.
"""

import asyncio
import random
import statistics
import tempfile
import time
from collections.abc import Awaitable
from functools import partial
from itertools import count
from pathlib import Path

from data.people import players
from data.rankings import corrections, ratings, results, standings
from data.rankings.finished_game import FinishedGame, Finisher
from data.rankings.leaderboard_order import ALL_TIME, BoardLine, Standing
from data.rankings.month_points import month_of
from data.rankings.ratings import Rating
from data.storage.backend import Session
from data.storage.connect import open_as_it_is, open_database
from data.storage.database import Database

RESULTS = 100_000
RESULTS_PER_PLAYER = 50
QUIET_SECONDS = 2.0
PAUSE_SECONDS = 0.02
GUILD = 2**60
BOARD = "chromeld"
START = 1_750_000_000
SECONDS_APART = 600


def measure(quick: bool, location: str | None = None) -> dict[str, float]:
    """On a throwaway SQLite file, unless `location` names an empty database."""
    size = RESULTS // 10 if quick else RESULTS
    with tempfile.TemporaryDirectory() as folder:
        location = location or str(Path(folder, "voiding.db"))
        asyncio.run(_fill(location, size))
        return {"void_results": size, **asyncio.run(_time_recounts(location, size))}


def _duel(table_id: int, size: int) -> FinishedGame:
    pair = random.Random(table_id).sample(range(1, size // RESULTS_PER_PLAYER + 1), 2)
    finishers = tuple(Finisher(n, user, "Player", n + 1, n == 0) for n, user in enumerate(pair))
    finished_at = START + table_id * SECONDS_APART
    return FinishedGame(table_id, GUILD, BOARD, finishers, False, True, finished_at)


async def _fill(location: str, size: int) -> None:
    """In bulk, but truly rated."""
    rows, latest, lines = [], dict[int, Rating](), dict[tuple[int, str, int], BoardLine]()
    for game in (_duel(table_id, size) for table_id in range(size // 2)):
        people = [each.user_id or 0 for each in game.finishers]
        old = [latest.get(user, Rating()) for user in people]
        after = ratings.skills_after(game.finishers, dict(enumerate(r.skill for r in old)), {})
        for seat, user in enumerate(people):
            skill, games, _ = old[seat]
            new = latest[user] = Rating(
                after[seat], games + 1, games + 1 >= ratings.ESTABLISHED_AFTER
            )
            change = (skill.points, new.skill.points, not new.established)
            rows.append((game.table_id, seat, user, seat + 1, 1 - seat, game.finished_at, *change))
            for period in (ALL_TIME, month_of(game.finished_at)):
                was = lines.get((user, BOARD, period), BoardLine(Standing(), 0)).standing
                standing = Standing(was.played + 1, was.won + 1 - seat, *change[1:])
                lines[user, BOARD, period] = BoardLine(standing, game.finished_at)

    async def work(tx: Session) -> None:
        await tx.execute_many(
            "INSERT INTO results (table_id, seat, user_id, place, won, finished_at, rating_before,"
            " rating_after, provisional, name, guild_id, board, drawn, ranked)"
            f" VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 'Player', {GUILD}, '{BOARD}', 0, 1)",
            rows,
        )
        await players.lock(tx, latest)
        await ratings.save(tx, GUILD, (((user, BOARD), new) for user, new in latest.items()))
        await standings.replace_lines(tx, GUILD, [0], [BOARD], lines, latest)

    await (await open_database(location)).close()
    async with await open_as_it_is(location) as database:
        await database.maintain(work)
        if database.shared:  # what PostgreSQL's autovacuum does within a minute
            await database.rows("VACUUM ANALYZE")


async def _time_recounts(location: str, size: int) -> dict[str, float]:
    db, table_ids, figures = await open_database(location), count(size // 2), {}

    async def beside(name: str, work: Awaitable[object]) -> float:
        started, task = time.perf_counter(), asyncio.ensure_future(work)
        stall, waits = asyncio.create_task(_longest_stall(task)), []
        while not task.done():
            game, asked = _duel(next(table_ids), size), time.perf_counter()
            await db.write(partial(results.record, game=game))
            waits.append(1000 * (time.perf_counter() - asked))
            await asyncio.sleep(PAUSE_SECONDS)
        await task
        figures[f"ending_{name}_median_ms"] = statistics.median(waits)
        figures[f"ending_{name}_longest_ms"] = max(waits)
        figures[f"stall_{name}_ms"] = await stall
        return time.perf_counter() - started

    try:
        await beside("when_quiet", asyncio.sleep(QUIET_SECONDS))
        before = await _points(db, size)
        figures["void_s"] = await beside("beside_void", corrections.set_voided(db, GUILD, 0, True))
        voided = await _points(db, size)
        figures["void_results_changed"] = sum(a != b for a, b in zip(before, voided, strict=True))
        figures["undo_s"] = await beside("beside_undo", corrections.set_voided(db, GUILD, 0, False))
        if await _points(db, size) != before:
            raise AssertionError("Undoing did not restore the ratings.")
    finally:
        await db.close()
    return figures


async def _points(db: Database, size: int) -> list[int | None]:
    sql = "SELECT rating_after FROM results WHERE table_id < ? ORDER BY table_id, seat"
    return [points for (points,) in await db.rows(sql, size // 2)]


async def _longest_stall(until: asyncio.Future[object]) -> float:
    """In the loop's own processor time, which other programs do not add to."""
    longest = 0.0
    while not until.done():
        asked = time.thread_time()
        await asyncio.sleep(0.002)
        longest = max(longest, time.thread_time() - asked)
    return 1000 * longest
