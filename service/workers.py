"""Thinking, off the event loop: in threads when it is light, in processes when it is heavy."""

import asyncio
import logging
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.context import SpawnContext, SpawnProcess
from types import ModuleType
from typing import Any, TypeVar

from engine import players
from engine.errors import Refusal
from service.worker_sharing import Line, giving_way

log = logging.getLogger(__name__)

T = TypeVar("T")

JOBS_PER_PROCESS = 4  # running or queued; more would only run late


class WorkersBusy(Exception):
    """No process can take heavy work now: they are warming up, restarting or full."""


class _Worker(SpawnProcess):
    def start(self) -> None:
        # A spawned process would run the main script again, and that may start a second bot.
        main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            super().start()
        finally:
            sys.modules["__main__"] = main


class _WorkerContext(SpawnContext):
    Process = _Worker


class Workers:
    def __init__(self, processes: int) -> None:
        self._size = processes
        self._threads = ThreadPoolExecutor(2, thread_name_prefix="thinking")
        self._chores = ThreadPoolExecutor(1, thread_name_prefix="chores")
        self._pages = ThreadPoolExecutor(1, thread_name_prefix="pages")
        self._line = Line(processes)
        self._served: set[int] = set()
        self._processes: ProcessPoolExecutor | None = None
        self._lifeline: tuple[Connection, ...] = ()
        self._warm: Future[int] | None = None
        self._jobs = 0

    @property
    def ready(self) -> bool:
        return self._warm is not None and self._warm.done() and not self._warm.exception()

    def warm_up(self) -> None:
        """Start compiling in the background. Nobody waits for it."""
        if self._processes is None:
            context = _WorkerContext()
            self._lifeline = context.Pipe(duplex=False)
            self._processes = ProcessPoolExecutor(
                self._size, context, initializer=_prepare, initargs=(self._lifeline[0],)
            )
            self._warm = self._processes.submit(os.getpid)

    @contextmanager
    def serving(self, user_id: int) -> Iterator[None]:
        """One slow job at a time for each person, so that nobody can fill the queues."""
        if user_id in self._served:
            raise Refusal("still-working")
        self._served.add(user_id)
        try:
            yield
        finally:
            self._served.discard(user_id)

    async def light(self, work: Callable[..., T], *args: Any) -> T:
        """A computer's turn that needs no compiled code."""
        return await _in_thread(self._threads, work, *args)

    async def page(self, work: Callable[..., T], *args: Any) -> T:
        """A few milliseconds of work on something that is no table, such as a page of help."""
        return await _in_thread(self._pages, work, *args)

    async def chore(self, work: Callable[..., T], *args: Any) -> T:
        """Slow work, such as an export, which must not hold up a computer's turn."""
        return await _in_thread(self._chores, work, *args)

    async def heavy(self, work: Callable[..., T], *args: Any) -> T:
        """A computer's turn. It goes before solving."""
        if self._jobs >= self._size * JOBS_PER_PROCESS:
            raise WorkersBusy
        self._jobs += 1
        try:
            return await self._in_process(partial(work, *args), is_turn=True)
        finally:
            self._jobs -= 1

    async def solve(self, work: Callable[..., T], *args: Any) -> T:
        """Run a game's solver, uncompiled if no process is ready."""
        try:
            return await self._in_process(partial(work, *args), is_turn=False)
        except WorkersBusy:
            return await self.chore(partial(work, compiled=False), *args)

    def close(self) -> None:
        for threads in (self._threads, self._chores, self._pages):
            threads.shutdown(wait=False, cancel_futures=True)
        self._stop_processes()

    async def _in_process(self, work: Callable[[], T], *, is_turn: bool) -> T:
        self.warm_up()
        assert self._warm is not None
        processes = self._processes
        try:
            if self._warm.done():
                self._warm.result()  # raises if the first process died
            if not self.ready:
                raise WorkersBusy
            await self._line.enter(is_turn)
            running = asyncio.create_task(self._run(processes, work), name="a worker's job")
            running.add_done_callback(partial(self._ended, is_turn))
            # A process stays taken until its job ends, even if nobody waits for it any more.
            return await asyncio.shield(running)
        except BrokenProcessPool:
            if self._processes is processes:  # else they were stopped on purpose, or already
                log.error("A worker process died; starting new ones")
                self._stop_processes()
            raise WorkersBusy from None

    async def _run(self, processes: ProcessPoolExecutor | None, work: Callable[[], T]) -> T:
        if processes is not self._processes:  # stopped while this job waited
            raise WorkersBusy
        return await asyncio.get_running_loop().run_in_executor(processes, work)

    def _ended(self, is_turn: bool, running: asyncio.Task[Any]) -> None:
        self._line.leave(is_turn)
        if not running.cancelled():
            running.exception()  # or asyncio would log a late job's error, with its cards

    def _stop_processes(self) -> None:
        if self._processes is not None:
            self._processes.shutdown(wait=False, cancel_futures=True)
        for end in self._lifeline:
            end.close()
        self._processes, self._warm, self._lifeline = None, None, ()


async def _in_thread(threads: ThreadPoolExecutor, work: Callable[..., T], *args: Any) -> T:
    return await asyncio.get_running_loop().run_in_executor(threads, giving_way, work, *args)


def _prepare(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the bot's to handle
    threading.Thread(target=_exit_with_bot, args=(lifeline,), daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(19)  # answering a press comes before thinking
    players.warm_up()


def _exit_with_bot(lifeline: Connection) -> None:
    """The pipe closes when the bot stops, even by SIGKILL."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)
