"""How jobs share the worker processes, and how threads share the GIL."""

import asyncio
import sys
import threading
from collections import deque
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")

# A thread that computes holds the GIL for 5 ms at a time, and the event loop needs it back after
# every row that it reads and every packet that it sends.
_SWITCH_SECONDS = 0.0002


class WaitingLine:
    """Jobs wait here for a process. Computers' turns go first, and one process is kept for them."""

    def __init__(self, processes: int) -> None:
        self._free = processes
        self._most_solving = max(processes - 1, 1)
        self._solving = 0
        self._turns: deque[asyncio.Future[None]] = deque()
        self._solver_jobs: deque[asyncio.Future[None]] = deque()

    async def enter(self, is_turn: bool) -> None:
        called = asyncio.get_running_loop().create_future()
        (self._turns if is_turn else self._solver_jobs).append(called)
        self._call_next()
        try:
            await called
        except asyncio.CancelledError:
            if not called.cancelled():
                self.leave(is_turn)
            raise

    def leave(self, is_turn: bool) -> None:
        self._free += 1
        self._solving -= not is_turn
        self._call_next()

    def _call_next(self) -> None:
        while self._free:
            is_turn = bool(self._turns)
            if not is_turn and not (self._solver_jobs and self._solving < self._most_solving):
                return
            called = (self._turns if is_turn else self._solver_jobs).popleft()
            if not called.cancelled():
                self._free -= 1
                self._solving += not is_turn
                called.set_result(None)


class _QuickSwitching:
    """While any `run` is under way, threads take turns at the GIL more often."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._inside = 0
        self._usual = 0.0

    def run(self, work: Callable[..., T], *args: Any) -> T:
        with self._lock:
            if not self._inside:
                self._usual = sys.getswitchinterval()
                sys.setswitchinterval(_SWITCH_SECONDS)
            self._inside += 1
        try:
            return work(*args)
        finally:
            with self._lock:
                self._inside -= 1
                if not self._inside:
                    sys.setswitchinterval(self._usual)


giving_way = _QuickSwitching().run
