"""The CPU time of a bot that shares its event loop with the simulator."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

from cli.simulator.internals import is_the_bots, router


class Cost(NamedTuple):
    """In milliseconds of CPU time. The worker processes, which read no database, are left out."""

    on_loop: float
    in_all: float  # with the bot's threads and PostgreSQL's processes
    longest_step: float  # on the loop, without giving way
    scheduled: float = 0.0  # on the loop just afterwards, such as opening a round's tables


class Stopwatch:
    def __init__(self, postgres_pid: int | None) -> None:
        self._postgres_pid = postgres_pid
        self._on_loop = self._in_simulator = self._longest = 0.0
        self._others_at_start = 0.0
        self._servers_at_start: dict[str, float] = {}

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Times each of the bot's callbacks, less the simulator's answers and its bookkeeping."""
        run, loop = asyncio.Handle._run, asyncio.get_running_loop()

        def timed_run(handle: Any) -> None:
            if not is_the_bots(handle._context):
                run(handle)
                return
            self._in_simulator, started = 0.0, time.thread_time()
            run(handle)
            step = time.thread_time() - started - self._in_simulator
            self._on_loop += step
            self._longest = max(self._longest, step)

        # The simulator wraps these methods of the loop, to know when the bot has gone quiet.
        tracking = ((loop, name) for name in ("call_soon", "call_later", "call_at", "create_task"))
        with patch.object(asyncio.Handle, "_run", timed_run), ExitStack() as stack:
            for owner, name in ((router, "dispatch"), (router, "parse_form"), *tracking):
                stack.enter_context(patch.object(owner, name, self._left_out(getattr(owner, name))))
            yield

    def _left_out(self, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any, **keywords: Any) -> Any:
            before, started = self._in_simulator, time.thread_time()
            try:
                return function(*arguments, **keywords)
            finally:  # from `before`, as one such call may hold another
                self._in_simulator = before + time.thread_time() - started

        return call

    def start(self) -> None:
        self._on_loop = self._longest = 0.0
        self._servers_at_start = self._servers()
        self._others_at_start = _other_threads()

    def read(self) -> Cost:
        threads = _other_threads() - self._others_at_start
        before = self._servers_at_start
        servers = sum(seconds - before.get(pid, 0) for pid, seconds in self._servers().items())
        in_all = self._on_loop + threads + servers
        return Cost(1000 * self._on_loop, 1000 * in_all, 1000 * self._longest)

    def _servers(self) -> dict[str, float]:
        """The seconds of each PostgreSQL process that serves a client. Needs Linux's /proc."""
        seconds, server = {}, self._postgres_pid
        if server is not None:
            for pid in Path(f"/proc/{server}/task/{server}/children").read_text().split():
                with suppress(OSError):
                    if b"127.0.0.1" in Path(f"/proc/{pid}/cmdline").read_bytes():
                        used = Path(f"/proc/{pid}/schedstat").read_text().split()[0]
                        seconds[pid] = int(used) / 1e9
        return seconds


def _other_threads() -> float:
    return time.process_time() - time.thread_time()
