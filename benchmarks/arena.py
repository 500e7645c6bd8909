"""An arena's CPU time for one result, early and late in its life. Two arenas take turns.

A result is a table's last move and its rating, the director's count, pairing, deals and store, and
the redrawing of the standings with their picture. Every earlier game was played the same way.
"""

import asyncio
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random

from cogs.tournaments import subject
from data.storage.connect import open_database
from data.storage.database import Database
from data.tables.model import Table
from data.tournaments.model import Tournament
from service.limits import ENTRANTS_PER_TOURNAMENT, LONGEST_LIVE_MINUTES
from service.tables import lobby, play
from service.tables.table_changes import Tables
from service.tournaments import setting_up
from service.tournaments.director import Director, DirectorJob
from service.tournaments.organising import Organiser
from service.tournaments.rounds import ARENA_REST
from service.tournaments.tournament_changes import Tournaments
from service.workers.pool import Workers

EARLY, LATE = 128, 4_766  # games paired
RESULTS = 80  # timed in each arena; a quick run takes half
_BETWEEN_RESULTS = 2.0  # seconds, so that some rest while others are paired
_BOSS = Organiser(1)


def _opened(table: Table) -> Table:
    """Both have moved, so that the game is rated."""
    table = play.start_clock(table)
    while not all(table.own_moves or (0,)):
        rules, seat = table.rules, table.turn
        move = rules.plain_move(rules.view(table.state, seat))
        table = play.move(table, table.people()[seat], move, table.move_count)
    return table


class _Arena:
    """The largest field, playing duels."""

    def __init__(self, db: Database, workers: Workers) -> None:
        self._db, self._workers, self._chance = db, workers, Random(1)
        self._now, self._id = 1_800_000_000.0, 0
        self._tables = Tables.without_bot(db, lambda: self._now, computer_pause=1.0)
        self._tournaments = Tournaments(self._tables)
        self._director = Director(self._tournaments, lambda _: None)

    async def start(self) -> None:
        new = setting_up.new_tournament(
            *("chromawerks", "arena", lobby.Venue(7, 8), _BOSS.user_id, {}, self._now),
            minutes=LONGEST_LIVE_MINUTES,
        )
        self._id = (await self._tournaments.open(new)).id
        for number in range(ENTRANTS_PER_TOURNAMENT):
            await self._tournaments.join(self._id, lobby.Player(100 + number, f"Player {number}"))
        await self._tournaments.start(self._id, _BOSS)
        await self._direct()

    async def play_until(self, games: int) -> None:
        """The first table never ends, as when its players are slow."""
        while (missing := games - await self.games()) > 0:
            ending = (await self._load()).live[1 : 1 + missing]
            tables = [await self._tables.get(live.table_id) for live in ending]
            await asyncio.gather(
                *(self._tables.change(each, lambda t: self._lost(_opened(t))) for each in tables)
            )
            for _ in ("count", "pair"):
                await self._direct()
                self._now += ARENA_REST + 1

    async def games(self) -> int:
        [(count,)] = await self._db.rows("SELECT COUNT(*) FROM tables")
        return int(count)

    async def time_a_result(self) -> dict[str, float]:
        """In CPU seconds, of all threads."""
        self._now += _BETWEEN_RESULTS
        live = self._chance.choice((await self._load()).live[1:])
        table = await self._tables.change(await self._tables.get(live.table_id), _opened)
        started = time.process_time()
        await self._tables.change(table, self._lost)
        await self._direct()
        stored = time.process_time()
        await subject.draw(self._db, self._workers, await self._load(), pictures=True)
        return {"result": time.process_time() - started, "result_undrawn": stored - started}

    def _lost(self, table: Table) -> Table:
        return play.give_up(table, table.people()[self._chance.randrange(2)])

    async def _load(self) -> Tournament:
        return await self._tournaments.get(self._id)

    async def _direct(self) -> None:
        await self._director.handle(DirectorJob(self._id))


async def _measure(folder: Path, results: int) -> dict[str, float]:
    figures: dict[str, float] = {}
    async with AsyncExitStack() as closing:
        workers, arenas = Workers(1), {}
        closing.callback(workers.close)
        for age, games in (("early", EARLY), ("late", LATE)):
            db = await open_database(str(folder / f"{age}.db"))
            closing.push_async_callback(db.close)
            arena = arenas[age] = _Arena(db, workers)
            await arena.start()
            await arena.play_until(games)
            figures[f"arena_{age}_games"] = await arena.games()
            await arena.time_a_result()  # loads the fonts
        spent = {age: Counter[str]() for age in arenas}
        for _ in range(results):
            for age, arena in arenas.items():
                spent[age].update(await arena.time_a_result())
    for part in spent["early"]:
        figures |= {f"arena_{age}_{part}_ms": 1000 * spent[age][part] / results for age in spent}
        figures[f"arena_{part}_late_vs_early"] = spent["late"][part] / spent["early"][part]
    return figures


def measure(quick: bool) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(_measure(Path(folder), RESULTS // (2 if quick else 1)))
