"""The real `run` command in a child process, on a clock that its parent moves.

Time reaches the child as a TICK event on the gateway, so it arrives in order with the presses.
The child says through a pipe when it has nothing left to do at that time.
"""

import asyncio
import multiprocessing
import os
import selectors
import sys
import threading
from datetime import UTC, datetime
from functools import partial, wraps
from importlib.util import find_spec
from pathlib import Path
from random import Random

import aiohttp
import discord
import yarl

from cli.main import main
from data.sqlite import Sqlite
from service import lobby, settings
from service.workers import Workers, WorkersBusy
from tests.support.front_door import TOKEN

PATIENCE = 180  # real seconds for any one step, on a busy machine

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.reliability.preloaded"])


class BotProcess:
    def __init__(self, address, now, log, environment, changes, on_report):
        """`changes` are functions that the child calls before it starts."""
        self.quiet_at = None  # the last tick that it finished, and its requests still unanswered
        self._reports, theirs = _FORKS.Pipe(duplex=False)
        self._process = _FORKS.Process(
            target=_run, args=(address, now, log, environment, changes, theirs)
        )
        self._process.start()
        theirs.close()
        self.pid = self._process.pid
        self._on_report = on_report
        self.ended = asyncio.Event()
        loop = asyncio.get_running_loop()
        loop.add_reader(self._reports, self._read)
        loop.add_reader(self._process.sentinel, self._end)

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
            self.quiet_at = self._reports.recv()
        except EOFError:
            asyncio.get_running_loop().remove_reader(self._reports)
        self._on_report()

    def _end(self):
        loop = asyncio.get_running_loop()
        loop.remove_reader(self._reports)
        loop.remove_reader(self._process.sentinel)
        self._reports.close()
        self._process.join()
        self.ended.set()
        self._on_report()


def with_seeded_deals(seed):
    lobby.new_seed = partial(Random(seed).getrandbits, 128)


def without_worker_processes():
    """As while they warm up. Starting them anew after each kill would take seconds."""

    async def busy(*_):
        raise WorkersBusy

    Workers.warm_up = lambda self: None
    Workers.heavy = busy


class _Clock(selectors.DefaultSelector):
    """Waits for the parent instead of for timers."""

    def __init__(self, now, reports):
        super().__init__()
        self.now = self.started_at = now
        self.tick = None
        self.under_way = {"jobs": 0, "requests": 0}
        self._reports, self._reported = reports, None

    def select(self, timeout=None):
        if timeout == 0:
            return super().select(0)
        report = self.tick, self.under_way["requests"]
        if not self.under_way["jobs"] and report != self._reported:
            self._reports.send(report)
            self._reported = report
        return super().select()

    def count(self, kind, owner, name):
        work = getattr(owner, name)

        @wraps(work)
        async def counted(*args, **kwargs):
            self.under_way[kind] += 1
            try:
                return await work(*args, **kwargs)
            finally:
                self.under_way[kind] -= 1

        setattr(owner, name, counted)


def _use_parents_clock(now, reports):
    clock = _Clock(now, reports)

    class Loop(asyncio.SelectorEventLoop):
        def time(self):
            return clock.now - clock.started_at

    def parse_tick(state, data):
        clock.tick, clock.now = data

    asyncio.events.new_event_loop = lambda: Loop(clock)
    discord.utils.utcnow = lambda: datetime.fromtimestamp(clock.now, UTC)
    discord.state.ConnectionState.parse_tick = parse_tick
    clock.count("requests", aiohttp.ClientSession, "_request")
    clock.count("jobs", Loop, "run_in_executor")
    stores = [Sqlite]
    if find_spec("asyncpg"):
        from data.postgres import Postgres

        stores.append(Postgres)
    for store in stores:
        clock.count("jobs", store, "rows")
        clock.count("jobs", store, "write")


def _exit_with_parent():
    """Without its clock the bot would wait for ever."""
    multiprocessing.parent_process().join()
    os._exit(1)


def _run(address, now, log, environment, changes, reports):
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT), sys.stderr.fileno())
    # An empty value hides whatever the developer's own .env says.
    os.environ.update(dict.fromkeys(settings.NAMES, ""), DISCORD_TOKEN=TOKEN)
    os.environ.update({settings.PREFIX + name: str(value) for name, value in environment.items()})
    discord.http.Route.BASE = address
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"{address}/gateway")
    for change in changes:
        change()
    _use_parents_clock(now, reports)
    sys.exit(main(["run"]))
