"""Upkeep of a SQLite file: checkpoints of its write-ahead log, and wiping erased rows' traces."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path

from data.storage.database import StoreError, StoreUnavailable
from data.storage.sqlite_file import WriteConnection
from data.storage.unused_space import UnusedSpace

log = logging.getLogger(__name__)

# Together these keep the file alone at most a minute behind its log.
BUSY_CHECKPOINT_SECONDS = 10.0  # apart, while writes keep coming
IDLE_CHECKPOINT_SECONDS = 50.0  # after the last write
CLEARED_AT_ONCE_BYTES = 2 * 2**20  # of the file in one step, during which writes wait
_LOG_PATIENCE_SECONDS = 0.05  # for readers to finish, before the log is emptied


class Upkeep:
    def __init__(self, path: Path, writer: WriteConnection) -> None:
        self._path, self._writer = path, writer
        self._stopped = False
        self._checkpoint_timer: asyncio.TimerHandle | None = None
        self._checkpointing: asyncio.Task[None] | None = None  # the loop keeps no task alive
        self._behind_since = 0.0
        self._log_has_traces = False
        self._unused_space: UnusedSpace | None = None

    def checkpoint_soon(self) -> None:
        """Call this after writing."""
        if self._stopped:
            return
        loop = asyncio.get_running_loop()
        if self._checkpoint_timer is None:
            self._behind_since = loop.time()
        else:
            self._checkpoint_timer.cancel()
        is_due = loop.time() - self._behind_since >= BUSY_CHECKPOINT_SECONDS
        self._checkpoint_timer = loop.call_later(
            0 if is_due else IDLE_CHECKPOINT_SECONDS, self._start_checkpoint
        )

    async def after_erasure(self) -> None:
        """The caller holds the writer, and has just committed."""
        self._log_has_traces = True
        try:
            await self.clear_traces(0)  # one step is all of a small file
        except StoreError as error:  # the commit stands all the same
            log.warning("Traces of erased data stay in the file for now: %s", error)

    async def clear_traces(self, start: int) -> int | None:
        """See `Database.clear_traces`. The caller holds the writer."""
        if not await self._empty_log():
            return start
        await self._writer.run("BEGIN IMMEDIATE")
        try:
            [(size, count, auto_vacuum)] = await self._writer.run(
                "SELECT * FROM pragma_page_size(), pragma_page_count(), pragma_auto_vacuum()"
            )
            if auto_vacuum:  # which adds pages that look like those with rows
                raise StoreError(f"{self._path} has auto_vacuum on. Use copy-db to turn it off.")
            self._unused_space = self._unused_space or UnusedSpace(self._path)
            if not self._unused_space.is_file(self._path):
                raise StoreError(f"{self._path} was replaced while the bot ran.")
            if Path(f"{self._path}-wal").stat().st_size:  # another program has written just now
                return start
            pages = range(start, min(start + CLEARED_AT_ONCE_BYTES // size, count))
            await asyncio.to_thread(self._unused_space.zero, pages, size, count)
        except OSError as error:
            raise StoreUnavailable(f"Cannot write {self._path}: {error.strerror}.") from error
        finally:
            await self._writer.connection.rollback()
            await self._writer.run("PRAGMA shrink_memory")  # or a cached page would bring them back
        return pages.stop if pages.stop < count else None

    def stop(self) -> None:
        """Start no more checkpoints."""
        self._stopped = True
        if self._checkpoint_timer is not None:
            self._checkpoint_timer.cancel()

    def close(self) -> None:
        """Only once the connections are closed; see `UnusedSpace`."""
        if self._unused_space is not None:
            self._unused_space.close()

    def _start_checkpoint(self) -> None:
        self._checkpoint_timer = None
        self._checkpointing = asyncio.create_task(self._checkpoint(), name="sqlite-checkpoint")

    async def _checkpoint(self) -> None:
        """SQLite itself waits for a thousand pages, which can take a quiet bot days."""
        async with self._writer.in_use:
            if self._stopped:
                return
            with suppress(StoreError):  # the next write reports a full disk
                if self._log_has_traces:
                    await self._empty_log()
                [(_, logged, copied)] = await self._writer.run("PRAGMA wal_checkpoint(PASSIVE)")
                if logged == copied and not self._log_has_traces:
                    return
            self.checkpoint_soon()

    async def _empty_log(self) -> bool:
        """secure_delete zeroes erased rows, but not the older pages in the log. We do not wait for
        a long read, such as a backup, because every move would wait too."""
        [(busy, *_)] = await self._writer.run_waiting(
            "PRAGMA wal_checkpoint(TRUNCATE)", _LOG_PATIENCE_SECONDS
        )
        self._log_has_traces &= bool(busy)
        return not busy
