"""Stored moves beside bare transactions, with ten times the tables, and late in a game.

A move is what a press costs the service: load the table, read and apply a legal move, and wait
until it is durable. Times are wall times, and the sides of each ratio take turns.
"""

import asyncio
import gc
import random
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median

import aiosqlite

from benchmarks.filling import fill, made_up_spot, of_both_games, running_table
from data.storage.connect import open_database
from data.tables.model import Table
from engine.chromeld.cards import HAND_SIZE
from engine.chromeld.state import DRAW
from engine.game import Json
from service.tables import play
from service.tables.table_changes import Tables

OPEN_TABLES = 10_000
AT_ONCE = 50  # moves under way, each at its own table
MOVES_PER_ROUND = 200
EARLY, LATE = 5, 500
LONG_GAMES = 20  # of each game, at each age
ENDLESS: dict[str, Json] = {"chromeld": {"free_draw": True}, "chromawerks": {"limit": 0}}

_chance = random.Random(1)

Work = Callable[[], Awaitable[object]]
Chooser = Callable[[Table], object]


def _any_move(table: Table) -> object:
    return _chance.choice(table.rules.legal_moves(table.state, table.turn))


def _stalling_move(table: Table) -> object:
    """A random move that does not end the game, nor let a Chromeld hand grow without end."""
    legal = list(table.rules.legal_moves(table.state, table.turn))
    _chance.shuffle(legal)
    if table.game == "chromeld":
        short = len(table.state.hands[table.turn]) < HAND_SIZE
        legal.sort(key=lambda move: (move == DRAW) != short)
    return next(move for move in legal if _moved(table, move).is_open)


def _moved(table: Table, move: object) -> Table:
    return play.move(table, table.people()[table.turn], move, table.move_count)


class Room:
    """A database of running tables. Players make up their minds before the clock starts."""

    def __init__(self, service: Tables, running: Sequence[Table]) -> None:
        self.service = service
        self._latest = {table.id: table for table in running}

    def press(self, table: Table, choose: Chooser) -> Work:
        chosen = choose(table)
        user_id, text = table.people()[table.turn], str(chosen)
        self._latest[table.id] = _moved(table, chosen)

        async def pressed() -> None:
            loaded = await self.service.get(table.id)
            move = loaded.rules.read_move(text)
            await self.service.change(loaded, play.move, user_id, move, table.move_count)

        return pressed

    def presses(self, count: int) -> list[Work]:
        """Each at another table."""
        running = [table for table in self._latest.values() if table.is_open]
        return [self.press(table, _any_move) for table in _chance.sample(running, count)]


@asynccontextmanager
async def _room(path: Path, running: Sequence[Table]) -> AsyncIterator[Room]:
    db = await open_database(str(path))
    try:
        await fill(db, running)
        yield Room(Tables.without_bot(db, time.time, computer_pause=0), running)
    finally:
        await db.close()


async def _seconds(works: Sequence[Work], at_once: int = 1) -> float:
    waiting = iter(works)

    async def work_off() -> None:
        for work in waiting:
            await work()

    started = time.perf_counter()
    await asyncio.gather(*(work_off() for _ in range(at_once)))
    return time.perf_counter() - started


async def _in_pairs(firsts: Sequence[Work], seconds: Sequence[Work]) -> list[tuple[float, ...]]:
    """Each pair runs in a random order, so that no rhythm of the machine favours one side."""
    times = []
    for pair in zip(firsts, seconds, strict=True):
        taken = {work: await _seconds([work]) for work in _chance.sample(pair, 2)}
        times.append(tuple(taken[work] for work in pair))
    return times


async def _beside_bare(room: Room, path: Path, rounds: int) -> dict[str, float]:
    """The baseline is aiosqlite's usual transaction, `execute` then `commit`, with no index."""
    async with (
        aiosqlite.connect(path) as bare,
        aiosqlite.connect(path, isolation_level=None) as auto,
    ):
        for connection in (bare, auto):
            await connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                " CREATE TABLE IF NOT EXISTS moves (table_id INTEGER, move TEXT)"
            )

        async def insert(connection: aiosqlite.Connection = auto) -> None:
            await connection.execute("INSERT INTO moves VALUES (?, ?)", (1, "play R7"))

        async def transact() -> None:
            await insert(bare)
            await bare.commit()

        times = [
            [
                await _seconds(room.presses(MOVES_PER_ROUND), AT_ONCE),
                await _seconds([transact] * MOVES_PER_ROUND),
                await _seconds(room.presses(MOVES_PER_ROUND)),
                await _seconds([insert] * MOVES_PER_ROUND, AT_ONCE),
            ]
            for _ in range(rounds)
        ]
    ours, theirs, ours_alone, autocommitted = (
        rounds * MOVES_PER_ROUND / sum(side) for side in zip(*times, strict=True)
    )
    return {
        "store_vs_bare_one_at_a_time": ours_alone / theirs,
        "store_moves_per_second_one_at_a_time": ours_alone,
        "store_vs_bare_aiosqlite": ours / theirs,
        "store_moves_per_second": ours,
        "bare_transactions_per_second": theirs,
        "store_vs_autocommit_inserts": ours / autocommitted,
    }


async def _with_more_tables(few: Room, many: Room, rounds: int) -> dict[str, float]:
    times = []
    for _ in range(rounds):
        times += await _in_pairs(few.presses(MOVES_PER_ROUND), many.presses(MOVES_PER_ROUND))
    with_few, with_many = map(median, zip(*times, strict=True))
    return {"move_cost_at_10x_tables": with_many / with_few, "stored_move_ms": 1000 * with_many}


async def _late_in_a_game(room: Room, game: str, first_spot: int) -> float:
    """Ten moves from the 500th on, over ten from the 5th on."""
    table_ids, times = [], []
    for number, age in enumerate([EARLY, LATE] * LONG_GAMES, first_spot):
        table = aged = await room.service.open(
            running_table(game, made_up_spot(number), ENDLESS[game])
        )
        while aged.move_count < age - 1:
            aged = _moved(aged, _stalling_move(aged))
        await room.service.save(table, aged)
        table_ids.append(table.id)
    for _ in range(10):
        presses = [room.press(await room.service.get(each), _stalling_move) for each in table_ids]
        times += await _in_pairs(presses[::2], presses[1::2])
    return median(late for _, late in times) / median(early for early, _ in times)


async def _measure(folder: Path, quick: bool) -> dict[str, float]:
    running = of_both_games(map(made_up_spot, range(OPEN_TABLES)))
    async with (
        _room(folder / "few.db", running[: OPEN_TABLES // 10]) as few,
        _room(folder / "many.db", running) as many,
    ):
        gc.freeze()  # the players' copies of the tables are no part of the store
        figures = await _beside_bare(many, folder / "bare.db", rounds=4 if quick else 20)
        figures |= await _with_more_tables(few, many, rounds=3 if quick else 10)
        for number, game in enumerate(ENDLESS):
            first_spot = OPEN_TABLES + number * 2 * LONG_GAMES
            figures[f"move_500_vs_move_5_{game}"] = await _late_in_a_game(few, game, first_spot)
        gc.unfreeze()
    return figures


def measure(quick: bool) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(_measure(Path(folder), quick))
