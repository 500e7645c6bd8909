"""Computation off the event loop: in threads when it is light, in processes when it is heavy."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar

from engine.compiling import has_numba
from engine.errors import Refusal
from service.workers.priorities import WaitingLine, giving_way
from service.workers.processes import WITHOUT_NUMBA, Processes, WorkersBusy

log = logging.getLogger(__name__)

T = TypeVar("T")

JOBS_PER_PROCESS = 4  # running or queued; more would only run late


class WorkerCounts(NamedTuple):
    alive: int  # processes; none while nobody needs one
    busy: int
    queued: int  # jobs that wait for a process


class Workers:
    def __init__(self, processes: int) -> None:
        self._size = processes
        self._threads = ThreadPoolExecutor(2, thread_name_prefix="thinking")
        self._chores = ThreadPoolExecutor(1, thread_name_prefix="chores")
        self._pages = ThreadPoolExecutor(1, thread_name_prefix="pages")
        self._processes = Processes(processes)
        self._plain = Processes(1, compiles=False)
        self._line = WaitingLine(processes)
        self._served: set[int] = set()
        self._jobs = 0
        self._busy = 0
        self._queued = 0

    @property
    def ready(self) -> bool:
        """The compiling is done, so heavy work is taken, even if a process must start for it."""
        return self._processes.is_compiled

    @property
    def counts(self) -> WorkerCounts:
        return WorkerCounts(self._processes.alive + self._plain.alive, self._busy, self._queued)

    def warm_up(self) -> None:
        """Fill Numba's cache, in a process that then ends. Nobody waits for it."""
        if not has_numba():
            log.warning(WITHOUT_NUMBA)
        self._processes.compile()

    def wake(self) -> None:
        """Heavy work is likely soon: start a process, or keep those that run."""
        if self.ready:
            self._processes.wake()

    async def awake(self) -> None:
        """Wait for a process to start, but never for a compile: that raises `WorkersBusy`."""
        await self._processes.awake()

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
        """A computer's turn, or a step of a puzzle, that needs no compiled code."""
        return await _in_thread(self._threads, work, *args)

    async def page(self, work: Callable[..., T], *args: Any) -> T:
        """A few milliseconds of drawing for anything but a table, such as a page of help."""
        return await _in_thread(self._pages, work, *args)

    async def chore(self, work: Callable[..., T], *args: Any) -> T:
        """Slow work, such as an export, which must not hold up a computer's turn."""
        return await _in_thread(self._chores, work, *args)

    async def heavy(self, work: Callable[..., T], *args: Any) -> T:
        """A computer's turn. It has priority over `solve`."""
        if self._jobs >= self._size * JOBS_PER_PROCESS:
            raise WorkersBusy
        self._jobs += 1
        try:
            return await self._in_process(partial(work, *args), is_turn=True)
        finally:
            self._jobs -= 1

    async def solve(self, work: Callable[..., T], *args: Any) -> T:
        """Run a game's solver, uncompiled during the first compile and without Numba."""
        try:
            return await self._in_process(partial(work, *args), is_turn=False)
        except WorkersBusy:
            return await self.chore(partial(work, compiled=False), *args)

    async def solve_apart(self, work: Callable[..., T], *args: Any) -> T:
        """`solve`, for work that takes seconds uncompiled: that too is done in a process."""
        with suppress(WorkersBusy):
            return await self._in_process(partial(work, *args), is_turn=False)
        return await self.plain(partial(work, *args, compiled=False))

    async def plain(self, work: Callable[[], T]) -> T:
        """In one small process, which never loads Numba."""
        with suppress(WorkersBusy):
            await self._plain.awake()
            return await self._plain.run(work)
        return await self.chore(work)  # no process starts at all

    def close(self) -> None:
        for threads in (self._threads, self._chores, self._pages):
            threads.shutdown(wait=False, cancel_futures=True)
        self._processes.close()
        self._plain.close()

    async def _in_process(self, work: Callable[[], T], *, is_turn: bool) -> T:
        self._queued += 1
        try:
            await self.awake()
            await self._line.enter(is_turn)
        finally:
            self._queued -= 1
        self._busy += 1
        running = asyncio.create_task(self._processes.run(work), name="a worker's job")
        running.add_done_callback(partial(self._ended, is_turn))
        # A process stays taken until its job ends, even if nobody waits for it any more.
        return await asyncio.shield(running)

    def _ended(self, is_turn: bool, running: asyncio.Task[Any]) -> None:
        self._busy -= 1
        self._line.leave(is_turn)
        if not running.cancelled():
            running.exception()  # or asyncio would log a late job's error, with its cards


async def _in_thread(threads: ThreadPoolExecutor, work: Callable[..., T], *args: Any) -> T:
    return await asyncio.get_running_loop().run_in_executor(threads, giving_way, work, *args)
