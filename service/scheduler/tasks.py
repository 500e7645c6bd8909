"""Background work that can be waited for at shutdown."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

log = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._resumable: set[asyncio.Task[Any]] = set()
        self.closing = False  # long work should stop at its next step
        self._closed = False

    def start(self, work: Coroutine[Any, Any, object], name: str) -> None:
        if self._closed:
            work.close()
            return
        task = asyncio.create_task(work, name=name)
        self.add(task)
        task.add_done_callback(_log_failure)

    def add(self, task: asyncio.Task[Any]) -> None:
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    async def until_stop(self, work: Coroutine[Any, Any, None]) -> None:
        """Run work that the next start resumes, so a stop cancels it instead of waiting."""
        if self.closing:
            work.close()
            return
        task = asyncio.current_task()
        assert task is not None
        self._resumable.add(task)
        try:
            await work
        finally:
            self._resumable.discard(task)

    async def finish(self, patience: float) -> None:
        """Wait for all work, including what it starts, and cancel what takes too long."""
        try:
            async with asyncio.timeout(patience):
                while self._running:
                    await asyncio.wait(self._running)
        except TimeoutError:
            while self._running:
                for task in self._running:
                    task.cancel()
                await asyncio.wait(self._running)

    async def close(self, patience: float) -> None:
        """Finish all work. Afterwards `start` does nothing, since a timer may still call it."""
        self.closing = True
        for task in self._resumable:
            task.cancel()
        await self.finish(patience)
        self._closed = True


def _log_failure(task: asyncio.Task[Any]) -> None:
    if not task.cancelled() and (error := task.exception()):
        log.error("Failed: %s", task.get_name(), exc_info=error)
