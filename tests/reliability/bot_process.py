"""The real `run` command in a child process, on a clock that its parent moves."""

import asyncio
import gc
import multiprocessing
import os
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

import discord
import yarl

from cli.main import main
from data.storage import sqlite
from service import settings
from service.tables import lobby
from service.workers.pool import Workers
from service.workers.processes import WorkersBusy
from tests.reliability.child_clock import follow_parent
from tests.strict_discord.server import TOKEN

PATIENCE = 180  # real seconds for any one step, on a busy machine

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.reliability.preloaded"])


class BotProcess:
    def __init__(self, address, tick, log, environment, changes, on_report):
        """`changes` are functions that the child calls before it starts."""
        self.idle = None  # its latest report
        self.wall_clock_ahead = 0.0
        changes = (partial(_with_pragmas, sqlite._WRITER_PRAGMAS), *changes)
        self._pipe, theirs = _FORKS.Pipe()
        self._process = _FORKS.Process(
            target=_run, args=(address, tick, log, environment, changes, theirs)
        )
        self._process.start()
        theirs.close()
        self.pid = self._process.pid
        self._on_report = on_report
        self.ended = asyncio.Event()
        loop = asyncio.get_running_loop()
        loop.add_reader(self._pipe, self._read)
        loop.add_reader(self._process.sentinel, self._end)

    def tell_time(self, tick):
        with suppress(OSError):  # it has ended
            self._pipe.send(tick._replace(wall_clock_ahead=self.wall_clock_ahead))

    async def stop(self, signal_number):
        """Gives its exit code."""
        if not self.ended.is_set():
            os.kill(self.pid, signal_number)
        return await self.exit_code()

    async def exit_code(self):
        await asyncio.wait_for(self.ended.wait(), PATIENCE)
        return self._process.exitcode

    def megabytes(self):
        """Resident memory, on Linux."""
        pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20

    def _read(self):
        try:
            self.idle = self._pipe.recv()
        except (EOFError, ConnectionError):
            asyncio.get_running_loop().remove_reader(self._pipe)
        self._on_report()

    def _end(self):
        loop = asyncio.get_running_loop()
        loop.remove_reader(self._pipe)
        loop.remove_reader(self._process.sentinel)
        self._pipe.close()
        self._process.join()
        self.ended.set()
        self._on_report()


def with_seeded_deals(seed):
    lobby.new_seed = partial(Random(seed).getrandbits, 128)


def without_worker_processes():
    """As while they warm up. Starting them anew after each kill would take seconds."""

    async def busy(*_, **__):
        raise WorkersBusy

    Workers.warm_up = lambda self: None
    Workers.awake = busy


def _with_pragmas(pragmas):
    """The parent's, which under pytest spare it the wait for the disk."""
    sqlite._WRITER_PRAGMAS = pragmas


def _run(address, tick, log, environment, changes, pipe):
    os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT), sys.stderr.fileno())
    # An empty value hides whatever the developer's own .env says.
    os.environ.update(dict.fromkeys(settings.NAMES, ""), DISCORD_TOKEN=TOKEN)
    os.environ.update({settings.PREFIX + name: str(value) for name, value in environment.items()})
    discord.http.Route.BASE = address
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"{address}/gateway")
    gc.unfreeze = lambda: None  # a look at the fork server's objects would copy all their pages
    for change in changes:
        change()
    follow_parent(tick, pipe)
    sys.exit(main(["run"]))
