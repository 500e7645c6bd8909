"""A match, with 1,000 and with 10,000 people waiting.

Each figure is the median wall time, in milliseconds, from a newcomer's entering the queue to the
durable commit of their table. Everyone waits for the same game and pace, across servers. The two
queues take turns, and are topped up after each match. The naive baseline only reads the whole
queue and picks the nearest rating; it stores nothing.
"""

import asyncio
import random
import statistics
import tempfile
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack
from itertools import count
from pathlib import Path

from data.matchmaking import searches
from data.matchmaking.searches import Search
from data.storage.connect import open_database
from data.storage.database import Database
from service.matchmaking.queue import SearchQueue
from service.tables.table_changes import Tables

SIZES = (1_000, 10_000)
GAME, PACE = "chromeld", "normal"
NOW = 1_750_000_000.0
FIRST_ID = 2**59
PER_SERVER = 5
BLOCKS_EACH = 2
WARM_UP = 3


def measure(quick: bool, locations: Sequence[str] = ()) -> dict[str, float]:
    """On throwaway SQLite files, unless `locations` names two empty databases."""
    with tempfile.TemporaryDirectory() as folder:
        locations = locations or [str(Path(folder, f"{size}.db")) for size in SIZES]
        times = asyncio.run(_time_matches(locations, 31 if quick else 201))
    few, many, naive = (statistics.median(each[WARM_UP:]) for each in times)
    return {
        "match_among_1000_ms": few,
        "match_among_10000_ms": many,
        "match_among_10000_slowest_ms": max(times[1][WARM_UP:]),
        "match_cost_at_10x_waiting": many / few,
        "match_naive_search_ms": naive,
    }


class _Crowd:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._queue = SearchQueue(Tables.without_bot(db, lambda: NOW, computer_pause=1))
        self._chance = random.Random(1)
        self._numbers = count()

    def _person(self) -> Search:
        number = next(self._numbers)
        user_id, server = FIRST_ID + number, FIRST_ID + number // PER_SERVER
        return Search(
            *(user_id, number, GAME, PACE, server, user_id, f"Player {number}"),
            anywhere=True,
            rating=round(self._chance.gauss(1000, 150)),
            since=NOW - self._chance.uniform(0, 500),
            good_until=NOW + 100,
            due_at=NOW + self._chance.uniform(0, 60),
        )

    async def add(self, people: int) -> None:
        """Straight into the store: through the queue, they would match each other."""
        added = [self._person() for _ in range(people)]
        blocks = {
            (each.user_id, self._chance.choice(added).user_id)
            for each in added
            for _ in range(BLOCKS_EACH)
        }
        sql = "INSERT INTO blocks (user_id, blocked_id) VALUES (?, ?)"
        await self._db.write(lambda tx: searches.save(tx, *added))
        await self._db.write(lambda tx: tx.execute_many(sql, [b for b in blocks if b[0] != b[1]]))

    async def match(self) -> float:
        newcomer = self._person()
        newcomer = newcomer._replace(guild_id=newcomer.user_id * 2)  # alone in their server
        started = time.perf_counter()
        step = await self._queue.enter(newcomer)
        taken = 1000 * (time.perf_counter() - started)
        if step.table is None or not step.table.pooled:
            raise AssertionError("The newcomer was not matched across servers.")
        await self.add(1)
        return taken

    async def search_naively(self) -> float:
        started = time.perf_counter()
        rows = await self._db.rows("SELECT rating, since, user_id FROM seekers")
        min(rows, key=lambda row: (abs(row[0] - 1000), row[1]))
        return 1000 * (time.perf_counter() - started)


async def _time_matches(locations: Sequence[str], rounds: int) -> list[list[float]]:
    async with AsyncExitStack() as stack:
        crowds = []
        for location, size in zip(locations, SIZES, strict=True):
            db = await open_database(location)
            stack.push_async_callback(db.close)
            crowds.append(_Crowd(db))
            await crowds[-1].add(size)
            if db.shared:  # what PostgreSQL's autovacuum does within a minute
                await db.rows("ANALYZE seekers, blocks")
        cases = [crowds[0].match, crowds[1].match, crowds[1].search_naively]
        times: list[list[float]] = [[] for _ in cases]
        chance = random.Random(2)
        for _ in range(rounds):  # in any order, since whatever follows the long read is slower
            for number in chance.sample(range(len(cases)), len(cases)):
                times[number].append(await cases[number]())
    return times
