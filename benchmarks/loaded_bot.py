"""A bot in a process of its own, with 10,000 open tables and a crowd that plays at 60 more."""

import asyncio
import gc
import json
import os
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from discord import Intents

from benchmarks import probed_bot
from benchmarks.crowd import Crowd
from benchmarks.filling import TABLES_PER_SERVER
from benchmarks.light_discord import LightDiscord
from benchmarks.probed_bot import Report
from benchmarks.seating import make_spots
from data.storage.connect import open_database
from service import settings
from tests.strict_discord.server import TOKEN

OPEN_TABLES = 10_000
TABLES_IN_PLAY = 60
WARM_UP_MOVES = 300  # a new process has yet to draw its sprites
PATIENCE = 300  # the experts may have to be compiled
_QUIET = 0.5  # seconds without a request, after which every message is taken to be current


class LoadedBot:
    _process: asyncio.subprocess.Process

    def __init__(self, folder: Path, database: str) -> None:
        """`folder` holds the commit to run."""
        self.discord = LightDiscord()
        self.seconds_to_ready = 0.0
        self._folder, self._database = folder, database
        servers = range((OPEN_TABLES + TABLES_IN_PLAY) // TABLES_PER_SERVER)
        spots = [s for _ in servers for s in make_spots(self.discord.backend, TABLES_PER_SERVER)]
        self.discord.gateway.write_guilds_now(Intents(guilds=True))
        self.crowd = Crowd(self.discord, spots[:TABLES_IN_PLAY])
        self._waiting = spots[TABLES_IN_PLAY:]

    @asynccontextmanager
    async def prepared(self) -> AsyncIterator["LoadedBot"]:
        """Afterwards, sees that every move that was answered is in the database."""
        filling = await self._start("fill", self._database)
        await filling.communicate(json.dumps(self._waiting).encode())
        if filling.returncode:
            raise RuntimeError("The database could not be filled.")
        gc.freeze()  # or the simulator's pauses to look through all those servers would be timed
        try:
            async with self.discord.serving():
                yield self
        finally:
            gc.unfreeze()
        async with await open_database(self._database) as db:
            [(stored,)] = await db.rows("SELECT COUNT(*) FROM moves")
        if stored != self.crowd.moves:
            raise AssertionError(f"{self.crowd.moves} moves were answered, and {stored} stored.")

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Enters once the bot is ready, and has compiled."""
        started = time.perf_counter()
        self._process = await self._start("run", self.discord.address)
        try:
            async with asyncio.timeout(PATIENCE):
                await self.order()
                self.seconds_to_ready = time.perf_counter() - started
                while not (await self.order()).is_compiled:
                    await asyncio.sleep(0.1)
            yield
        finally:
            with suppress(ProcessLookupError):
                self._process.terminate()
            await self._process.communicate()

    async def order(self, order: str = "report") -> Report:
        assert self._process.stdin is not None and self._process.stdout is not None
        self._process.stdin.write(f"{order}\n".encode())
        if not (line := await self._process.stdout.readline()):
            raise RuntimeError("The bot has stopped.")
        return Report(*json.loads(line))

    async def warm_up(self) -> None:
        await self.crowd.play_flat_out(WARM_UP_MOVES, at_once=2)
        await self.catch_up()

    async def catch_up(self) -> None:
        await asyncio.sleep(_QUIET)
        while time.perf_counter() < self.discord.last_heard + _QUIET:
            await asyncio.sleep(_QUIET)

    def peak_megabytes(self) -> tuple[float, float]:
        """The bot's own, and the sum of its living children's. Zero where there is no /proc."""
        threads = Path(f"/proc/{self._process.pid}/task").glob("*/children")
        children = [pid for thread in threads for pid in thread.read_text().split()]
        return _peak_megabytes(self._process.pid), sum(map(_peak_megabytes, children))

    async def _start(self, *arguments: str) -> asyncio.subprocess.Process:
        # An empty value hides whatever the developer's own .env says.
        environment = dict.fromkeys(settings.NAMES, "") | {
            settings.TOKEN: TOKEN,
            f"{settings.PREFIX}DATABASE": self._database,
            f"{settings.PREFIX}LOG_LEVEL": "WARNING",
            "PYTHONPATH": str(self._folder),
        }
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", probed_bot.__file__, *arguments),
            cwd=self._folder,
            env=os.environ | environment,
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
        )


def _peak_megabytes(pid: object) -> float:
    with suppress(OSError):
        for line in Path(f"/proc/{pid}/status").read_text().splitlines():
            if line.startswith("VmHWM"):
                return int(line.split()[1]) * 1024 / 1e6
    return 0
