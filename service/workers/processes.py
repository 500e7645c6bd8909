"""The worker processes. Each holds about 170 MB, so they run only while somebody needs them.

The first one compiles into Numba's cache, and ends. Later ones load from there in a moment.
"""

import asyncio
import logging
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.context import SpawnContext, SpawnProcess
from types import ModuleType
from typing import Any, NamedTuple, TypeVar

from engine import compiling, computers

log = logging.getLogger(__name__)

T = TypeVar("T")

IDLE_SECONDS = 600
START_PATIENCE = 10.0
WITHOUT_NUMBA = (
    "Numba is missing or does not load, so the strongest computer levels cannot be chosen, and "
    "the coaches are slower or give rougher answers."
)


class WorkersBusy(Exception):
    """No process can take heavy work now: they are compiling, restarting or full."""


class _Worker(SpawnProcess):
    def start(self) -> None:
        # A spawned process would run the main script again, and that may start a second bot.
        main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            super().start()
        finally:
            sys.modules["__main__"] = main


class _WorkerContext(SpawnContext):
    def __init__(self) -> None:
        self.made: list[_Worker] = []

    def Process(self, *args: Any, **kwargs: Any) -> _Worker:  # type: ignore[override]
        self.made.append(_Worker(*args, **kwargs))
        return self.made[-1]


class _NumbaStatus(NamedTuple):
    has_numba: bool
    is_cached: bool


class _Pool:
    """Starts one process at once, and more as jobs overlap."""

    def __init__(self, size: int, compiles: bool) -> None:
        self.context = _WorkerContext()
        self._lifeline = self.context.Pipe(duplex=False)
        self.executor = ProcessPoolExecutor(
            size, self.context, initializer=_prepare, initargs=(self._lifeline[0], compiles)
        )
        self.started: Future[_NumbaStatus] = self.executor.submit(_numba_status)

    def stop(self) -> None:
        self.executor.shutdown(wait=False, cancel_futures=True)
        for end in self._lifeline:
            end.close()


class Processes:
    """Without `compiles` they never load Numba, so they are small, and ready from the start."""

    def __init__(self, size: int, *, compiles: bool = True) -> None:
        self.is_compiled = not compiles
        self._new_pool = partial(_Pool, size, compiles)
        self._pool: _Pool | None = None
        self._may_end = True  # False without a cache: a new process would compile again
        self._is_closed = False
        self._running = 0
        self._idle_timer: asyncio.TimerHandle | None = None

    @property
    def alive(self) -> int:
        return sum(each.is_alive() for each in self._pool.context.made) if self._pool else 0

    def compile(self) -> None:
        if self._pool or self.is_compiled or self._is_closed or not compiling.has_numba():
            return
        pool = self._pool = self._new_pool()
        with suppress(RuntimeError):  # with no event loop, the first job looks at the outcome
            loop = asyncio.get_running_loop()
            pool.started.add_done_callback(lambda _: _tell(loop, self._note_compile))

    def wake(self) -> _Pool | None:
        if self._is_closed:
            return None
        self._pool = self._pool or self._new_pool()
        if self._idle_timer:
            self._idle_timer.cancel()
        self._idle_timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._end_if_idle)
        return self._pool

    async def awake(self) -> None:
        self._note_compile()
        self.compile()
        if not self.is_compiled or (pool := self.wake()) is None:
            raise WorkersBusy
        if not pool.started.done():
            started = asyncio.wrap_future(pool.started)
            started.add_done_callback(lambda done: done.cancelled() or done.exception())
            await asyncio.wait([started], timeout=START_PATIENCE)
        if not (pool.started.done() and self._has_started(pool)):
            raise WorkersBusy

    async def run(self, work: Callable[[], T]) -> T:
        if (pool := self._pool) is None:  # stopped while this job waited
            raise WorkersBusy
        self._running += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(pool.executor, work)
        except BrokenProcessPool:
            self._note_death(pool)
            raise WorkersBusy from None
        finally:
            self._running -= 1
            if pool is self._pool:
                self.wake()  # restart the idle time, or it could end before the next job begins

    def close(self) -> None:
        self._is_closed = True
        self._stop()

    def _note_compile(self) -> None:
        pool = self._pool
        if self.is_compiled or not (pool and pool.started.done() and self._has_started(pool)):
            return
        self.is_compiled, self._may_end = pool.started.result()
        if not self.is_compiled:
            compiling.do_without_numba()
            log.warning(WITHOUT_NUMBA)
        if self._may_end:
            self._stop()
        else:
            log.warning("Numba cannot write its cache, so worker processes stay in memory")

    def _has_started(self, pool: _Pool) -> bool:
        if pool.started.cancelled() or pool.started.exception():
            self._note_death(pool)
        return pool is self._pool

    def _note_death(self, pool: _Pool) -> None:
        if pool is self._pool:  # else it was stopped on purpose, or already
            log.error("A worker process died; starting new ones")
            self.is_compiled = self.is_compiled and self._may_end
            self._stop()

    def _end_if_idle(self) -> None:
        if self._running:
            self.wake()
        elif self._may_end:
            self._stop()

    def _stop(self) -> None:
        if self._idle_timer:
            self._idle_timer.cancel()
        pool, self._pool = self._pool, None
        if pool:
            pool.stop()


def _tell(loop: asyncio.AbstractEventLoop, callback: Callable[[], None]) -> None:
    with suppress(RuntimeError):  # the bot has stopped
        loop.call_soon_threadsafe(callback)


def _prepare(lifeline: Connection, compiles: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the bot's to handle
    threading.Thread(target=_exit_with_bot, args=(lifeline,), daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(19)  # answering a press comes before thinking
    if compiles and compiling.load_numba():
        computers.warm_up()


def _numba_status() -> _NumbaStatus:
    return _NumbaStatus(compiling.has_numba(), compiling.is_cached())


def _exit_with_bot(lifeline: Connection) -> None:
    """The pipe closes when the bot stops, even by SIGKILL."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)
