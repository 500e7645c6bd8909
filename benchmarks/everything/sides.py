"""Bots on different databases, which take turns at each scene.

Each has a process of its own, or one would find its pictures in the other's caches.
"""

import asyncio
import gc
import multiprocessing
import traceback
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import count
from multiprocessing.connection import Connection
from random import Random
from unittest.mock import patch

from benchmarks.everything.clearing import clear
from benchmarks.everything.crawler import Crawler
from benchmarks.everything.figures import Costs, Timings, worth_retaking
from benchmarks.everything.scenes import LAST_SCENES, SCENES
from benchmarks.everything.stage import ScreenName, open_stage
from benchmarks.everything.stopwatch import Cost
from engine.compiling import has_numba

_ALL_SCENES = [*SCENES, *LAST_SCENES]


@contextmanager
def seeded(seed: str) -> Iterator[None]:
    """Both sides are dealt the same games."""
    with patch("service.tables.lobby.new_seed", partial(Random(seed).getrandbits, 64)):
        yield


def never_timed(routes: Iterable[str], timed: Iterable[ScreenName]) -> list[str]:
    """Each needs a scene in `scenes.py` in which it is answered without a refusal."""
    return sorted(set(routes) - {name.route for name in timed})


def time_in_turns(
    databases: Sequence[str], postgres_pid: int | None, rounds: int, retakes: int, seed: int
) -> list[Timings]:
    """`databases` are the small one and the large one."""
    with ExitStack() as stack:
        sides = [stack.enter_context(_side(each, postgres_pid, seed)) for each in databases]
        scenes_of = defaultdict[ScreenName, set[int]](set)
        round_numbers = count()

        def play(scenes: Sequence[int], times: int) -> list[Costs]:
            costs = {side: defaultdict[ScreenName, list[Cost]](list) for side in sides}
            for _, round_number in zip(range(times), round_numbers, strict=False):
                for scene in scenes:
                    for side in sides[:: 1 if (round_number + scene) % 2 else -1]:
                        side.send((round_number, scene))
                        for name, samples in side.recv().items():
                            costs[side][name] += samples
                            scenes_of[name].add(scene)
            return [dict(each) for each in costs.values()]

        first = play(range(len(SCENES)), 1)
        later = play(range(len(SCENES)), rounds)
        wanted = worth_retaking(*later)
        again = play(sorted({scene for name in wanted for scene in scenes_of[name]}), retakes)
        last = play(range(len(SCENES), len(_ALL_SCENES)), 1)
        timings = []
        for number, side in enumerate(sides):
            side.send(None)
            routes, broken = side.recv()
            costs = dict(later[number])
            costs |= {name: [*costs.get(name, ()), *each] for name, each in last[number].items()}
            retaken = {name: each for name, each in again[number].items() if name in wanted}
            gaps = [*never_timed(routes, costs), *broken]
            timings.append(Timings(first[number], costs, gaps, retaken))
        return timings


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


def _run(turns: Connection, database: str, postgres_pid: int | None, seed: int) -> None:
    """Plays each scene that it is sent, and answers with its screens' costs."""

    async def play() -> tuple[list[str], list[str]]:
        broken: list[str] = []
        crawlers: dict[int, Crawler] = {}  # by round
        async with open_stage(database, postgres_pid) as stage:
            stage.bot.warm_up()
            while has_numba() and not stage.bot.workers.ready:  # or a thread would do their work
                await asyncio.sleep(0.1)
            for round_number, scene in iter(turns.recv, None):
                if round_number not in crawlers:
                    crawlers[round_number] = Crawler(stage)
                    gc.freeze()  # or the bot would pay for looking through the simulator's past
                try:
                    with seeded(f"{seed} {round_number} {scene}"):
                        await crawlers[round_number].crawl(_ALL_SCENES[scene])
                except Exception as error:  # a missed target, which should not cost the others
                    traceback.print_exc()
                    broken.append(f"scene {scene} of round {round_number}, {type(error).__name__}")
                    await clear(stage)
                turns.send(dict(stage.costs))
                stage.costs.clear()
            return list(stage.routes), broken

    turns.send(asyncio.run(play()))
