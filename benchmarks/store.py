"""Stored moves beside bare transactions, with ten times the tables, and late in a game.

A move is what a press costs the service: load the table, apply a random legal move, and wait
until it is durable. Times are wall times, and the sides of each ratio take turns.
"""

import asyncio
import random
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from statistics import median

import aiosqlite

from benchmarks.filling import fill, made_up_spot, of_both_games, running_table
from data.connect import open_database
from data.table import Table
from engine.chromeld.state import DRAW
from engine.game import Json
from service import play
from service.tables import Tables

OPEN_TABLES = 10_000
AT_ONCE = 50  # moves under way, each at its own table
MOVES_PER_ROUND = 200
EARLY, LATE = 5, 500
LONG_GAMES = 20  # of each game, at each age
ENDLESS: dict[str, Json] = {"chromeld": {"free_draw": True}, "chromawerks": {"limit": 0}}

_chance = random.Random(1)


def _random_move(table: Table) -> Table:
    return _moved(table, _chance.choice(table.rules.legal_moves(table.state, table.turn)))


def _stalling_move(table: Table) -> Table:
    """A random move that does not end the game, nor let a Chromeld hand grow without end."""
    legal = list(table.rules.legal_moves(table.state, table.turn))
    _chance.shuffle(legal)
    if table.game == "chromeld":
        short = len(table.state.hands[table.turn]) < len(table.state.hands) + 4
        legal.sort(key=lambda move: (move == DRAW) != short)
    return next(moved for move in legal if (moved := _moved(table, move)).is_open)


def _moved(table: Table, move: object) -> Table:
    return play.move(table, table.people()[table.turn], move, table.move_count)


class Room:
    """A database, and the tables in it that are open and have no move under way."""

    def __init__(self, service: Tables, running: Sequence[Table]) -> None:
        self.service = service
        self._idle = [table.id for table in running]

    async def move_at(self, table_id: int, move: Callable[[Table], Table]) -> Table:
        return await self.service.change(await self.service.get(table_id), move)

    async def move(self) -> None:
        idle, index = self._idle, _chance.randrange(len(self._idle))
        idle[index], idle[-1] = idle[-1], idle[index]
        table = await self.move_at(idle.pop(), _random_move)
        if table.is_open:
            idle.append(table.id)


@asynccontextmanager
async def _room(path: Path, running: Sequence[Table]) -> AsyncIterator[Room]:
    db = await open_database(str(path))
    try:
        await fill(db, running)
        yield Room(Tables(db, time.time, computer_pause=0), running)
    finally:
        await db.close()


async def _seconds(
    work: Callable[[], Awaitable[object]], times: int = 1, at_once: int = 1
) -> float:
    async def repeat() -> None:
        for _ in range(times // at_once):
            await work()

    started = time.perf_counter()
    await asyncio.gather(*(repeat() for _ in range(at_once)))
    return time.perf_counter() - started


async def _beside_bare(room: Room, path: Path, rounds: int) -> dict[str, float]:
    """The baseline takes its fastest form: one INSERT that commits itself, with no index."""
    async with aiosqlite.connect(path, isolation_level=None) as bare:
        await bare.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            " CREATE TABLE moves (table_id INTEGER, move TEXT)"
        )

        async def insert() -> None:
            await bare.execute("INSERT INTO moves VALUES (?, ?)", (1, "play R7"))

        sides = [(work, at_once) for at_once in (AT_ONCE, 1) for work in (room.move, insert)]
        taken = [0.0] * len(sides)
        for _ in range(rounds):
            for index, (work, at_once) in enumerate(sides):
                taken[index] += await _seconds(work, MOVES_PER_ROUND, at_once)
    ours, theirs, ours_alone, theirs_alone = (rounds * MOVES_PER_ROUND / each for each in taken)
    return {
        "store_vs_bare_aiosqlite": ours / max(theirs, theirs_alone),
        "store_moves_per_second": ours,
        "bare_transactions_per_second": max(theirs, theirs_alone),
        "store_vs_bare_one_at_a_time": ours_alone / theirs_alone,
        "store_moves_per_second_one_at_a_time": ours_alone,
    }


async def _with_more_tables(few: Room, many: Room, moves: int) -> dict[str, float]:
    times = [[await _seconds(room.move) for room in (few, many)] for _ in range(moves)]
    with_few, with_many = map(median, zip(*times, strict=True))
    return {"move_cost_at_10x_tables": with_many / with_few, "stored_move_ms": 1000 * with_many}


async def _late_in_a_game(room: Room, game: str, first_spot: int) -> float:
    """Ten moves from the 500th on, over ten from the 5th on."""
    table_ids = []
    for number, age in enumerate([EARLY, LATE] * LONG_GAMES, first_spot):
        table = aged = await room.service.open(
            running_table(game, made_up_spot(number), ENDLESS[game])
        )
        while aged.move_count < age - 1:
            aged = _stalling_move(aged)
        await room.service.save(table, aged)
        table_ids.append(table.id)
    times = [await _seconds(partial(room.move_at, each, _stalling_move)) for each in table_ids * 10]
    return median(times[1::2]) / median(times[::2])


async def _measure(folder: Path, quick: bool) -> dict[str, float]:
    running = of_both_games(map(made_up_spot, range(OPEN_TABLES)))
    async with (
        _room(folder / "few.db", running[: OPEN_TABLES // 10]) as few,
        _room(folder / "many.db", running) as many,
    ):
        figures = await _beside_bare(many, folder / "bare.db", rounds=4 if quick else 20)
        figures |= await _with_more_tables(few, many, MOVES_PER_ROUND * (3 if quick else 10))
        for number, game in enumerate(ENDLESS):
            first_spot = OPEN_TABLES + number * 2 * LONG_GAMES
            figures[f"move_500_vs_move_5_{game}"] = await _late_in_a_game(few, game, first_spot)
    return figures


def measure(quick: bool) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(_measure(Path(folder), quick))
