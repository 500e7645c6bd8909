"""The `run` command in a process of its own, on a loopback Discord."""

import asyncio
import json
import os
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path

from benchmarks import probed_bot
from benchmarks.probed_bot import Report
from service import settings
from tests.strict_discord.server import TOKEN, StrictDiscord

PATIENCE = 300  # the experts may have to be compiled


class BotProcess:
    _process: asyncio.subprocess.Process

    def __init__(self, folder: Path, database: str, discord: StrictDiscord) -> None:
        """`folder` holds the commit to run."""
        self.seconds_to_ready = 0.0
        self._folder, self._database, self._server = folder, database, discord

    @asynccontextmanager
    async def running(self, *, compiles: bool = True) -> AsyncIterator[None]:
        """Enters once the bot is ready, and has compiled unless it lacks Numba."""
        started = time.perf_counter()
        self._process = await self._start("run", self._server.address)
        try:
            async with asyncio.timeout(PATIENCE):
                await self.order()
                self.seconds_to_ready = time.perf_counter() - started
                while compiles and not (await self.order()).is_compiled:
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

    def peak_megabytes(self) -> tuple[float, float]:
        """The bot's own, and the sum of its living children's. Zero where there is no /proc."""
        threads = Path(f"/proc/{self._process.pid}/task").glob("*/children")
        children = [pid for thread in threads for pid in thread.read_text().split()]
        peak = partial(_megabytes, "VmHWM")
        return peak(self._process.pid), sum(map(peak, children))

    def megabytes(self) -> float:
        return _megabytes("VmRSS", self._process.pid)

    def forget_peak(self) -> None:
        with suppress(OSError):
            Path(f"/proc/{self._process.pid}/clear_refs").write_text("5")

    async def _start(self, *arguments: str) -> asyncio.subprocess.Process:
        # An empty value hides whatever the developer's own environment or .env says.
        has_file = any((each / ".env").exists() for each in (self._folder, settings.home_folder()))
        environment = {name: "" for name in settings.NAMES if has_file or name in os.environ} | {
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


def _megabytes(figure: str, pid: object) -> float:
    with suppress(OSError):
        for line in Path(f"/proc/{pid}/status").read_text().splitlines():
            if line.startswith(figure):
                return int(line.split()[1]) * 1024 / 1e6
    return 0
