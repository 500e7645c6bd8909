"""The whole bot with 10,000 open tables: its start, its answers under load, and its memory.

It runs in a process of its own, and reaches simcord through discord.py's real gateway and HTTP
client, so that neither the simulator's memory nor its event loop is counted as the bot's.
"""

import asyncio
import gc
import json
import os
import sys
import tempfile
import time
from collections import deque
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from discord import Intents

from benchmarks.filling import TABLES_PER_SERVER, Spot, fill, of_both_games
from benchmarks.probed_bot import Report
from benchmarks.seating import make_spots, party_at
from benchmarks.stopwatch import Stopwatch
from cli.simulator.internals import Interaction
from cogs.connection import identifying
from data.storage.connect import open_database
from data.storage.database import Reader
from engine.games import GAMES
from service import settings
from tests.strict_discord.interactions import Interactions
from tests.strict_discord.party import NotOffered
from tests.strict_discord.server import TOKEN, StrictDiscord

OPEN_TABLES = 10_000
TABLES_IN_PLAY = 60
MOVES_PER_SECOND = 25
SECONDS_OF_PLAY = 40  # a quick run takes a quarter
WARM_UP_MOVES = 150  # a new process has yet to draw its sprites
PATIENCE = 120  # the experts may have to be compiled


@asynccontextmanager
async def _running_bot(discord: StrictDiscord, database: Path) -> AsyncIterator[list[Report]]:
    """Enters once the bot is ready. The list grows as it reports."""
    # An empty value hides whatever the developer's own .env says.
    environment = dict.fromkeys(settings.NAMES, "") | {
        settings.TOKEN: TOKEN,
        f"{settings.PREFIX}DATABASE": str(database),
        f"{settings.PREFIX}LOG_LEVEL": "WARNING",
    }
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "benchmarks.probed_bot", discord.address),
        cwd=Path(__file__).parents[1],
        env=os.environ | environment,
        stdout=asyncio.subprocess.PIPE,
    )
    reports: list[Report] = []
    heard = asyncio.Event()

    async def listen() -> None:
        assert process.stdout is not None
        async for line in process.stdout:
            reports.append(Report(*json.loads(line)))
            heard.set()
        heard.set()

    listening = asyncio.create_task(listen())
    try:
        await asyncio.wait_for(heard.wait(), PATIENCE)
        if not reports:
            raise RuntimeError("The bot stopped before it was ready.")
        yield reports
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        await listening
        await process.wait()


class Crowd:
    """The tables in play, and how long each of their moves waited for its answer."""

    def __init__(self, discord: StrictDiscord, db: Reader, spots: Sequence[Spot]) -> None:
        self.waits: list[float] = []
        self._stopwatch = Stopwatch(discord)
        timed = Interactions(discord.backend, self._deliver)
        self._idle = deque(party_at(spot, timed, db, seed) for seed, spot in enumerate(spots))

    async def sit_down(self) -> None:
        for party, game in zip(self._idle, cycle(GAMES)):
            await party.open(game, pace="slow")

    async def play(self, moves: int) -> None:
        """Moves start on time, whether or not those before them have been answered."""
        started = time.perf_counter()
        async with asyncio.TaskGroup() as group:
            for number in range(moves):
                await asyncio.sleep(started + number / MOVES_PER_SECOND - time.perf_counter())
                group.create_task(self._move())

    async def _move(self) -> None:
        async with asyncio.timeout(PATIENCE):
            while not await self._try_a_move():
                await asyncio.sleep(0.005)

    async def _try_a_move(self) -> bool:
        if not self._idle:
            return False
        party = self._idle.popleft()
        table = await party.table()
        assert table is not None
        if not table.is_open:
            table = await party.open(table.game, pace="slow")
        try:
            await party.move(table)
        except NotOffered:  # the player's hand is on its way
            return False
        finally:
            self._idle.append(party)
        return True

    async def _deliver(self, interaction: Interaction, payload: dict[str, Any]) -> None:
        waited = await self._stopwatch.seconds_to_answer(interaction, payload)
        if payload["data"].get("custom_id", "").startswith("move:"):
            self.waits.append(1000 * waited)


async def _experts_think(reports: list[Report]) -> None:
    async with asyncio.timeout(PATIENCE):
        while not all(reports[-1].expert_moves.values()):
            await asyncio.sleep(0.1)


async def _under_load(crowd: Crowd, reports: list[Report], moves: int) -> dict[str, float]:
    first, started, own_cpu = len(reports) - 1, time.perf_counter(), time.process_time()
    crowd.waits.clear()
    await crowd.play(moves)
    seconds, own_cpu = time.perf_counter() - started, time.process_time() - own_cpu
    before, after = reports[first], reports[-1]
    thought = sum(after.expert_moves.values()) - sum(before.expert_moves.values())
    memory = {
        "bot_and_workers_peak_mb": after.peak_mb + after.workers_mb,
        "bot_peak_mb": after.peak_mb,
        "workers_peak_mb": after.workers_mb,
    }
    return {
        "press_median_ms": median(crowd.waits),
        "press_p99_ms": quantiles(crowd.waits, n=100, method="inclusive")[-1],
        "loop_longest_stall_ms": 1000 * max(report.stall for report in reports[first:]),
        "moves_per_second": moves / seconds,
        "expert_moves_per_second": thought / seconds,
        "bot_cpu_ms_per_move": 1000 * (after.cpu - before.cpu) / moves,
        "simulator_cpu_ms_per_move": 1000 * own_cpu / moves,
        **(memory if after.peak_mb else {}),
    }


async def _restart_and_play(
    discord: StrictDiscord, database: Path, crowd: Crowd, moves: int
) -> dict[str, float]:
    async with _running_bot(discord, database) as reports:
        await crowd.sit_down()
        await _experts_think(reports)  # so that Numba's cache is filled
    await asyncio.sleep(identifying.APART)  # or the start would wait for its turn to identify
    log = discord.answered
    log.clear()
    started = time.perf_counter()
    async with _running_bot(discord, database) as reports:
        figures = {"start_to_ready_s": time.perf_counter() - started}
        await asyncio.sleep(1)
        await _experts_think(reports)
        figures["edits_at_start"] = sum(request.method != "GET" for request in log)
        await crowd.play(1)
        figures["first_press_ms"] = crowd.waits[0]
        await crowd.play(WARM_UP_MOVES)
        return figures | await _under_load(crowd, reports, moves)


async def _measure(database: Path, moves: int) -> dict[str, float]:
    discord = StrictDiscord(real_time=True, keep_shown=False)
    discord.checks.first_response = False  # a slow answer is to be timed, not refused
    backend = discord.backend
    servers = (OPEN_TABLES + TABLES_IN_PLAY) // TABLES_PER_SERVER
    spots = [spot for _ in range(servers) for spot in make_spots(backend, TABLES_PER_SERVER)]
    discord.gateway.write_guilds_now(Intents(guilds=True))
    db = await open_database(str(database))
    try:
        await fill(db, of_both_games(spots[TABLES_IN_PLAY:]))
        gc.freeze()  # or the simulator's pauses to look through all those servers would be timed
        async with discord.serving():
            crowd = Crowd(discord, db, spots[:TABLES_IN_PLAY])
            return await _restart_and_play(discord, database, crowd, moves)
    finally:
        gc.unfreeze()
        await db.close()


def measure(quick: bool) -> dict[str, float]:
    moves = SECONDS_OF_PLAY * MOVES_PER_SECOND // (4 if quick else 1)
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(_measure(Path(folder, "live.db"), moves))
