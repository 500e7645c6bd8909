"""From a tap on Next until Discord has the whole next puzzle, picture included.

The real bot runs in a process of its own, once with Numba and once with Numba hidden. Its players'
ratings span the scale. They only look at each solution, so they ask far faster than solvers would.
"""

import asyncio
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median, quantiles

from benchmarks.bot_process import BotProcess
from benchmarks.commits import ROOT
from benchmarks.light_discord import Json, LightDiscord
from benchmarks.seating import make_spots
from cogs.core.connection import identifying
from data.puzzles import puzzle_ratings
from data.puzzles.puzzle_ratings import PuzzleRating
from data.rankings.ratings import Skill
from data.storage.connect import open_database

RATINGS = (800, 1200, 1600, 2000, 2400)
PUZZLES = 24  # for each player; a quick run takes a quarter
SECONDS_PER_PUZZLE = 3.0


def _button(message: Json, action: str) -> str:
    ids = (each["custom_id"] for row in message["components"] for each in row["components"])
    return str(next(each for each in ids if each.startswith(f"{action}:")))


async def _ask(discord: LightDiscord, user_id: int, channel_id: int) -> tuple[Json, float]:
    started = time.perf_counter()
    message = await discord.ask(user_id, channel_id, "puzzle")
    return message, 1000 * (time.perf_counter() - started)


async def _play(discord: LightDiscord, user_id: int, message: Json, puzzles: int) -> list[float]:
    """It leaves the last puzzle tried, so that `/puzzle` then gives a new one."""
    waits = []
    for number in range(puzzles + 1):
        await asyncio.sleep(SECONDS_PER_PUZZLE / 2)
        message, _ = await discord.tap(user_id, message, _button(message, "puzzle-solution"))
        if number < puzzles:
            await asyncio.sleep(SECONDS_PER_PUZZLE / 2)
            message, seconds = await discord.tap(user_id, message, _button(message, "puzzle"))
            waits.append(1000 * seconds)
    return waits


async def _give_ratings(database: str, user_ids: list[int]) -> None:
    db = await open_database(database)
    try:
        for user_id, points in zip(user_ids, RATINGS, strict=True):
            rating = PuzzleRating(Skill(sigma=0).with_points(points), tried=100)
            await db.write(partial(puzzle_ratings.save, user_id=user_id, rating=rating))
    finally:
        await db.close()


async def _measure(folder: Path, puzzles: int, has_numba: bool) -> dict[str, float]:
    hiding = "" if has_numba else "sys.modules['numba'] = None"
    (folder / "sitecustomize.py").write_text(
        f"import sys\nsys.path[:0] = [{str(ROOT)!r}]\n{hiding}"
    )
    discord, database = LightDiscord(), str(folder / "games.db")
    [first, *spots] = make_spots(discord.backend, len(RATINGS) + 1)
    players = [(spot.user_ids[0], spot.channel_id) for spot in spots]
    await _give_ratings(database, [user_id for user_id, _ in players])
    bot = BotProcess(folder, database, discord)
    async with discord.serving():
        async with bot.running(compiles=has_numba):
            _, first_ever = await _ask(discord, first.user_ids[0], first.channel_id)
            playing, unprepared = [], []
            for user_id, channel_id in players:
                await asyncio.sleep(SECONDS_PER_PUZZLE / len(players))
                message, wait = await _ask(discord, user_id, channel_id)
                unprepared.append(wait)
                playing.append(asyncio.create_task(_play(discord, user_id, message, puzzles)))
            cpu = (await bot.order()).cpu
            waits = [wait for each in await asyncio.gather(*playing) for wait in each]
            cpu = (await bot.order()).cpu - cpu
            own, children = bot.peak_megabytes()
        await asyncio.sleep(identifying.APART)
        async with bot.running(compiles=has_numba):
            _, after_start = await _ask(discord, *players[len(players) // 2])
    return {
        "median_ms": median(waits),
        "p95_ms": quantiles(waits, n=20, method="inclusive")[-1],
        "slowest_ms": max(waits),
        "bot_cpu_ms_with_a_solution_step": 1000 * cpu / len(waits),
        "first_ever_ms": first_ever,
        "first_at_a_rating_slowest_ms": max(unprepared),
        "first_after_restart_ms": after_start,
        "bot_peak_mb": own,
        "worker_peak_mb": children,
    }


def measure(quick: bool) -> dict[str, float]:
    figures: dict[str, float] = {}
    for has_numba, key in ((True, "next_puzzle"), (False, "next_puzzle_without_numba")):
        with tempfile.TemporaryDirectory() as folder:
            found = asyncio.run(_measure(Path(folder), PUZZLES // (4 if quick else 1), has_numba))
        figures |= {f"{key}_{name}": value for name, value in found.items()}
    return figures
