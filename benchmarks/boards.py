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
from functools import partial
from pathlib import Path

from data.paging import PAGE_SIZE
from data.rankings import badges, history, leaderboard_pages, news, profiles
from data.rankings.finished_game import DAILY_BOARD
from data.rankings.leaderboard_order import ALL_TIME, Standing, sort_key
from data.rankings.ratings import ESTABLISHED_AFTER
from data.rankings.standings import count_in_tiers
from data.storage.backend import Session
from data.storage.connect import open_as_it_is, open_database
from data.storage.database import Reader, Value

GUILD = 2**60
BOARD = "chromeld"
REGULAR = 2**59  # the first user id; this player sits in one game of every REGULAR_SHARE
REGULAR_SHARE = 50
START = 1_750_000_000
DAY = 20_000
DAILY_TIERS = 4
LAST_PAGE = 10**9
QUICK_SIZES = 100_000, 10_000, 7  # results, players and rounds

_NAIVE_BOARD = """
    SELECT place, name, rating FROM (
        SELECT ROW_NUMBER() OVER (ORDER BY provisional, rating DESC, user_id) AS place,
            user_id, rating
        FROM standings WHERE guild_id = ? AND board = ? AND period = 0 AND listed = 1
    ) ranked JOIN names USING (user_id) WHERE place <= 10 OR user_id = ?
"""


def measure(quick: bool, location: str | None = None) -> dict[str, float]:
    """On a throwaway SQLite file, unless `location` names an empty database."""
    results, players, rounds = QUICK_SIZES if quick else (1_000_000, 100_000, 21)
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
            yield (
                table_id,
                seat,
                user,
                f"Player {player}",
                seat + 1,
                *[1 - seat] * 2,
                START + table_id,
            )


def _standings(players: int) -> Iterator[tuple[Value, ...]]:
    """Everyone is rated, and has solved one daily puzzle, where ties are at their worst."""
    chance = random.Random(2)
    for player in range(players):
        played, rating = chance.randint(1, 20), round(chance.gauss(1000, 150))
        for board, period, line in (
            (BOARD, ALL_TIME, Standing(played, played // 2, rating, played < ESTABLISHED_AFTER)),
            (DAILY_BOARD, DAY, Standing(score=0, actions=chance.randint(6, 6 + DAILY_TIERS - 1))),
        ):
            key = sort_key(board, period, line, START + chance.randrange(86_400))
            figures = line.played, line.won, line.rating, line.provisional, line.score, line.actions
            yield GUILD, board, period, key, REGULAR + player, *figures


async def _fill(location: str, results: int, players: int) -> None:
    """In bulk, with made-up ratings: ending each game in turn would take minutes."""

    async def work(tx: Session) -> None:
        await tx.execute_many(
            "INSERT INTO results (table_id, seat, user_id, name, place, won, outplayed,"
            " finished_at, guild_id, board, drawn, ranked,"
            " rating_before, rating_after, provisional)"
            f" VALUES (?, ?, ?, ?, ?, ?, ?, ?, {GUILD}, '{BOARD}', 0, 1, 1000, 1010, 0)",
            _results(results, players),
        )
        lines = list(_standings(players))
        await tx.execute_many(
            "INSERT INTO standings (guild_id, board, period, sort_key, user_id, played, won,"
            " rating, provisional, score, actions, listed)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1)",
            lines,
        )
        await count_in_tiers(tx, joined=(line[:4] for line in lines), left=())
        await tx.execute(
            "INSERT INTO names (user_id, guild_id, name)"
            " SELECT DISTINCT user_id, guild_id, 'Player ' || user_id FROM standings"
        )

    await (await open_database(location)).close()
    async with await open_as_it_is(location) as database:
        await database.maintain(work)
        if database.shared:  # what PostgreSQL's autovacuum does within a minute
            await database.rows("VACUUM ANALYZE results, standings, tiers, names")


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
    bottom = await leaderboard_pages.page(db, GUILD, BOARD, REGULAR, number=LAST_PAGE)
    last, middle = bottom.entries[-1].user_id, bottom.pages // 2
    naive_place = max(row[0] for row in await db.rows(_NAIVE_BOARD, GUILD, BOARD, last))
    if bottom.total != players or naive_place < players - PAGE_SIZE:
        raise AssertionError("The board and its baseline disagree about last place.")
    daily = partial(leaderboard_pages.page, db, GUILD, DAILY_BOARD, period=DAY, number=LAST_PAGE)
    last_of_day = (await daily(REGULAR)).entries[-1].user_id
    latest = "SELECT MAX(table_id) FROM results WHERE user_id = ? AND won = 1"
    [(last_win,)] = await db.rows(latest, REGULAR)
    return {
        "board_first_page_ms": lambda: leaderboard_pages.page(db, GUILD, BOARD, last),
        "board_middle_page_ms": lambda: leaderboard_pages.page(
            db, GUILD, BOARD, last, number=middle
        ),
        "board_last_page_ms": lambda: leaderboard_pages.page(
            db, GUILD, BOARD, last, number=LAST_PAGE
        ),
        "board_daily_last_page_ms": lambda: daily(last_of_day),
        "board_naive_ms": lambda: db.rows(_NAIVE_BOARD, GUILD, BOARD, last),
        "history_first_page_ms": lambda: history.page(db, GUILD, REGULAR),
        "history_last_page_ms": lambda: history.page(db, GUILD, REGULAR, number=LAST_PAGE),
        "profile_ms": lambda: profiles.load(db, GUILD, REGULAR, today=0),
        "badges_ms": lambda: badges.shelf_of(db, GUILD, REGULAR),
        "news_ms": lambda: news.of_game(db, last_win),
    }
