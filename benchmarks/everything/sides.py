"""Bots on different databases, which take turns at each scene.

Each has a process of its own, or one would find its pictures in the other's caches.
"""

import asyncio
import gc
import multiprocessing
import traceback
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from multiprocessing.connection import Connection
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from benchmarks.everything.clearing import clear
from benchmarks.everything.crawler import Crawler, Scene
from benchmarks.everything.scenes import LAST_SCENES, SCENES
from benchmarks.everything.stage import ScreenName, Stage, open_stage
from benchmarks.everything.stopwatch import Cost
from engine.compiling import has_numba

Costs = Mapping[ScreenName, Sequence[Cost]]


class Timings(NamedTuple):
    first_round: Costs  # in which the bot draws its sprites and reads its texts
    later_rounds: Costs
    gaps: Sequence[str] = ()  # the routes that were never timed, and the scenes that broke off


@contextmanager
def seeded(seed: str) -> Iterator[None]:
    """Both sides are dealt the same games."""
    with patch("service.tables.lobby.new_seed", partial(Random(seed).getrandbits, 64)):
        yield


def never_timed(routes: Iterable[str], timed: Iterable[ScreenName]) -> list[str]:
    """Each needs a scene in `scenes.py` in which it is answered without a refusal."""
    return sorted(set(routes) - {name.route for name in timed})


def time_in_turns(
    databases: Sequence[str], postgres_pid: int | None, rounds: int, seed: int
) -> list[Timings]:
    with ExitStack() as stack:
        sides = [stack.enter_context(_side(each, postgres_pid, rounds, seed)) for each in databases]
        for turn in range((1 + rounds) * len(SCENES) + len(LAST_SCENES)):
            for side in sides[:: 1 if turn % 2 else -1]:
                side.send("your turn")
                side.recv()
        return [side.recv() for side in sides]


@contextmanager
def _side(*arguments: object) -> Iterator[Connection]:
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("spawn").Process(target=_run, args=(theirs, *arguments))
    process.start()
    theirs.close()
    try:
        yield ours
    finally:
        ours.close()
        process.join()


def _run(
    turns: Connection, database: str, postgres_pid: int | None, rounds: int, seed: int
) -> None:
    broken: list[str] = []

    async def crawl(stage: Stage, scenes: Sequence[Scene], round_number: int) -> None:
        crawler = Crawler(stage)
        for number, scene in enumerate(scenes):
            turns.recv()
            try:
                with seeded(f"{seed} {round_number} {number}"):
                    await crawler.crawl(scene)
            except Exception as error:  # a missed target, which should not cost the other figures
                traceback.print_exc()
                broken.append(f"scene {number} of round {round_number}, {type(error).__name__}")
                await clear(stage)
            turns.send("done")

    async def play() -> Timings:
        async with open_stage(database, postgres_pid) as stage:
            stage.bot.warm_up()
            while has_numba() and not stage.bot.workers.ready:  # or a thread would do their work
                await asyncio.sleep(0.1)
            await crawl(stage, SCENES, 0)
            first_round = dict(stage.costs)
            stage.costs.clear()
            for number in range(rounds):
                gc.freeze()  # or the bot would be charged for looking through the simulator's past
                await crawl(stage, SCENES, 1 + number)
            await crawl(stage, LAST_SCENES, 0)
            gaps = [*never_timed(stage.routes, stage.costs), *broken]
            return Timings(first_round, dict(stage.costs), gaps)

    turns.send(asyncio.run(play()))
