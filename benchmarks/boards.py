"""Leaderboard and history pages in one very large server.

Each figure is the median wall time of a page, in milliseconds, with the cases interleaved. The
naive baseline ranks the same ratings by sorting them all for each request.
"""

import asyncio
import random
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path

from data import boards, history, profiles
from data.backend import Session
from data.connect import open_as_it_is, open_database
from data.database import Reader, Value
from data.paging import PAGE_SIZE
from data.ratings import ESTABLISHED_AFTER
from data.standings import ALL_TIME, Standing, sort_key

GUILD = 2**60
BOARD = "chromeld"
REGULAR = 2**59  # the first user id; this player sits in one game of every REGULAR_SHARE
REGULAR_SHARE = 50
START = 1_750_000_000
LAST_PAGE = 10**9

_NAIVE_BOARD = """
    SELECT place, name, rating FROM (
        SELECT ROW_NUMBER() OVER (ORDER BY provisional, rating DESC, user_id) AS place,
            user_id, rating
        FROM standings WHERE guild_id = ? AND board = ? AND period = 0 AND listed = 1
    ) ranked JOIN names USING (user_id) WHERE place <= 10 OR user_id = ?
"""


def measure(quick: bool, location: str | None = None) -> dict[str, float]:
    """On a throwaway SQLite file, unless `location` names an empty database."""
    results, players, rounds = (100_000, 10_000, 7) if quick else (1_000_000, 100_000, 21)
    with tempfile.TemporaryDirectory() as folder:
        location = location or str(Path(folder, "boards.db"))
        asyncio.run(_fill(location, results, players))
        figures = asyncio.run(_time_pages(location, players, rounds))
    return {"board_results": results, "board_players": players, **figures}


def _results(results: int, players: int) -> Iterator[tuple[Value, ...]]:
    chance = random.Random(1)
    for table_id in range(results // 2):
        pair = chance.sample(range(1, players), 2)
        if table_id % REGULAR_SHARE == 0:
            pair[chance.randrange(2)] = 0
        for seat, player in enumerate(pair):
            user = REGULAR + player
            yield table_id, seat, user, f"Player {player}", seat + 1, 1 - seat, START + table_id


def _standings(players: int) -> Iterator[tuple[Value, ...]]:
    chance = random.Random(2)
    for player in range(players):
        played, rating = chance.randint(1, 20), round(chance.gauss(1000, 150))
        line = Standing(played, played // 2, rating, played < ESTABLISHED_AFTER)
        key = sort_key(BOARD, ALL_TIME, line, START + chance.randrange(10**6))
        yield REGULAR + player, key, line.played, line.won, line.rating, line.provisional


async def _fill(location: str, results: int, players: int) -> None:
    """In bulk, with made-up ratings: ending each game in turn would take minutes."""

    async def work(tx: Session) -> None:
        await tx.execute_many(
            "INSERT INTO results (table_id, seat, user_id, name, place, won, finished_at,"
            " guild_id, board, drawn, ranked, rating_before, rating_after, provisional)"
            f" VALUES (?, ?, ?, ?, ?, ?, ?, {GUILD}, '{BOARD}', 0, 1, 1000, 1010, 0)",
            _results(results, players),
        )
        await tx.execute_many(
            "INSERT INTO standings (user_id, sort_key, played, won, rating, provisional,"
            " guild_id, board, period, listed)"
            f" VALUES (?, ?, ?, ?, ?, ?, {GUILD}, '{BOARD}', {ALL_TIME}, 1)",
            _standings(players),
        )
        await tx.execute(
            "INSERT INTO names SELECT user_id, guild_id, 'Player ' || user_id FROM standings"
        )

    await (await open_database(location)).close()
    async with await open_as_it_is(location) as database:
        await database.maintain(work)
        if database.shared:  # what PostgreSQL's autovacuum does within a minute
            await database.rows("VACUUM ANALYZE standings")
            await database.rows("VACUUM ANALYZE results, names")


async def _time_pages(location: str, players: int, rounds: int) -> dict[str, float]:
    database = await open_database(location)
    try:
        cases = await _cases(database, players)
        times: dict[str, list[float]] = {name: [] for name in cases}
        for _ in range(rounds):
            for name, case in cases.items():
                started = time.perf_counter()
                await case()
                times[name].append(1000 * (time.perf_counter() - started))
    finally:
        await database.close()
    return {name: statistics.median(taken) for name, taken in times.items()}


async def _cases(db: Reader, players: int) -> dict[str, Callable[[], Awaitable[object]]]:
    bottom = await boards.page(db, GUILD, BOARD, REGULAR, number=LAST_PAGE)
    last, middle = bottom.entries[-1].user_id, bottom.pages // 2
    naive_place = max(row[0] for row in await db.rows(_NAIVE_BOARD, GUILD, BOARD, last))
    if bottom.entries[-1].place != players or naive_place < players - PAGE_SIZE:
        raise AssertionError("The board and its baseline disagree about last place.")
    return {
        "board_first_page_ms": lambda: boards.page(db, GUILD, BOARD, last),
        "board_middle_page_ms": lambda: boards.page(db, GUILD, BOARD, last, number=middle),
        "board_last_page_ms": lambda: boards.page(db, GUILD, BOARD, last, number=LAST_PAGE),
        "board_naive_ms": lambda: db.rows(_NAIVE_BOARD, GUILD, BOARD, last),
        "history_first_page_ms": lambda: history.page(db, GUILD, REGULAR),
        "history_last_page_ms": lambda: history.page(db, GUILD, REGULAR, number=LAST_PAGE),
        "profile_ms": lambda: profiles.load(db, GUILD, REGULAR, today=0),
    }
