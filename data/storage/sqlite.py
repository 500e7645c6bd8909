"""The store on SQLite: one writer whose commits are shared, and readers that never wait for it."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, Self, TypeVar

import aiosqlite

from data.storage.backend import Backend, Session
from data.storage.database import Brief, Row, StoreError, StoreUnavailable, Value
from data.storage.sqlite_file import (
    BRIEF_IN_A_ROW,
    BUSY_SECONDS,
    FAILURES,
    Locked,
    SqliteFile,
    SqliteSession,
    connect,
    direct,
    translated_errors,
)
from data.storage.unused_space import UnusedSpace

T = TypeVar("T")
log = logging.getLogger(__name__)

READERS = 2  # so that a long query does not hold up a move
WRITES_PER_COMMIT = 64
CHECKPOINT_AFTER_SECONDS = 10.0  # so that the file alone is never further behind than this
CLEARED_AT_ONCE_BYTES = 2 * 2**20  # of erased rows' leftovers, while writes wait
MAINTENANCE_PATIENCE_SECONDS = 120
_LOG_PATIENCE_SECONDS = 0.05  # for readers, before the log is emptied
_NO_WAITING = "busy_timeout = 0"  # for a connection that the event loop uses itself
_WRITER_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "secure_delete = ON",
    "temp_store = MEMORY",
    f"journal_size_limit = {64 * 2**20}",
    _NO_WAITING,
)


@dataclass
class _Write:
    work: Callable[[Session], Awaitable[Any]]
    answer: asyncio.Future[Any]
    result: Any = None
    error: BaseException | None = None
    erases: bool = False

    def settle(self, error: BaseException | None) -> None:
        if self.answer.done():  # the caller was cancelled
            return
        if error is None:
            self.answer.set_result(self.result)
        else:
            self.answer.set_exception(error)


async def _patiently(attempt: Callable[[], Awaitable[T]], seconds: float) -> T:
    give_up_at = time.monotonic() + seconds
    while True:
        try:
            return await attempt()
        except Locked:
            if time.monotonic() >= give_up_at:
                raise
            await asyncio.sleep(0.02)


class Sqlite(SqliteFile, Backend):
    shared = False

    def __init__(
        self,
        path: Path,
        writer: aiosqlite.Connection,
        readers: list[aiosqlite.Connection],
        for_brief_reads: aiosqlite.Connection,
    ) -> None:
        super().__init__(path)
        self._writer = writer
        self._reads_under_way = dict.fromkeys(readers, 0)
        self._for_brief_reads = for_brief_reads
        self._brief_reads = count(1)
        self._waiting: deque[_Write] = deque()
        self._writing: asyncio.Task[None] | None = None
        self._closed = False
        self._writer_in_use = asyncio.Lock()
        self._checkpoint_timer: asyncio.TimerHandle | None = None
        self._checkpointing: asyncio.Task[None] | None = None
        self._log_has_traces = False
        self._unused_space: UnusedSpace | None = None

    @classmethod
    async def open(cls, path: Path) -> Self:
        async with AsyncExitStack() as unless_opened:

            async def connection(options: str, *pragmas: str) -> aiosqlite.Connection:
                opened = await connect(path, options)
                unless_opened.push_async_callback(opened.close)

                async def set_up() -> None:
                    with translated_errors(path):
                        for pragma in pragmas:
                            await opened.execute_fetchall(f"PRAGMA {pragma}")

                # SQLite does not wait when two processes switch a new file to WAL together.
                await _patiently(set_up, seconds=2)
                return opened

            writer = await connection("mode=rwc", *_WRITER_PRAGMAS)
            readers = [await connection("mode=rw", "query_only = ON") for _ in range(READERS)]
            brief = await connection("mode=rw", "query_only = ON", _NO_WAITING)
            unless_opened.pop_all()
        return cls(path, writer, readers, brief)

    async def rows(self, sql: str, /, *values: Value) -> Sequence[Row]:
        if isinstance(sql, Brief):
            if not next(self._brief_reads) % BRIEF_IN_A_ROW:
                await asyncio.sleep(0)  # so that a loop of these holds nobody up
            self._require_open()
            # Each commit empties the page cache of every other connection.
            is_idle = not self._writer_in_use.locked()
            connection = direct(self._writer if is_idle else self._for_brief_reads)
            try:
                return connection.execute(sql, values).fetchall()
            except FAILURES:
                pass  # it fails in the thread too, unless it had only to wait
        self._require_open()
        reader = min(self._reads_under_way, key=self._reads_under_way.__getitem__)
        self._reads_under_way[reader] += 1
        try:
            with translated_errors(self._path):
                return list(await reader.execute_fetchall(sql, values))
        finally:
            self._reads_under_way[reader] -= 1

    async def write(self, work: Callable[[Session], Awaitable[T]], /) -> T:
        self._require_open()
        if self._writing is not None and self._writing is asyncio.current_task():
            raise StoreError("A write inside another write would wait for ever.")
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(work, answer))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write_all(), name="sqlite-writes")
        return await answer

    async def maintain(self, work: Callable[[Session], Awaitable[T]], /) -> T:
        return await _patiently(lambda: self.write(work), MAINTENANCE_PATIENCE_SECONDS)

    async def close(self) -> None:
        """Finishes the writes in hand first."""
        if self._closed:
            return
        self._closed = True
        if self._writing is not None:
            await asyncio.wait([self._writing])
        if self._checkpoint_timer is not None:
            self._checkpoint_timer.cancel()
        async with self._writer_in_use:
            # The writer goes last, and folds the log into the file.
            for connection in (self._for_brief_reads, *self._reads_under_way, self._writer):
                await connection.close()
        if self._unused_space is not None:
            self._unused_space.close()

    async def clear_traces(self, start: int, /) -> int | None:
        async with self._writer_in_use:
            self._require_open()
            # A thread is writing to the file, so the lock is held to the end.
            clearing = asyncio.create_task(self._clear_traces(start))
            try:
                return await asyncio.shield(clearing)
            finally:
                await asyncio.wait([clearing])

    def _require_open(self) -> None:
        if self._closed:
            raise StoreUnavailable(f"The database {self.name} is closed.")

    async def _write_all(self) -> None:
        while self._waiting:
            async with self._writer_in_use:
                await self._write_some()
        self._checkpoint_soon()

    async def _write_some(self) -> None:
        batch: list[_Write] = []
        try:
            await self._commit_batch(batch)
        except asyncio.CancelledError:
            for write in (*batch, *self._waiting):
                write.answer.cancel()
            self._waiting.clear()
            await self._writer.rollback()
            raise
        except Exception as error:
            # Those behind would each wait their turn for the same refusal.
            for write in (*batch, *self._waiting):
                write.settle(error)
            self._waiting.clear()
            await self._writer.rollback()
        else:
            # Refusals wait too: they may rest on what an earlier write of the batch did.
            for write in batch:
                write.settle(write.error)

    async def _commit_batch(self, batch: list[_Write]) -> None:
        try:
            self._control_directly("BEGIN IMMEDIATE")
        except Locked:  # by another program, for which the event loop must not wait
            await self._control_waiting("BEGIN IMMEDIATE")
        last = SqliteSession(self._path, self._writer)
        while self._waiting and len(batch) < WRITES_PER_COMMIT:
            write = self._waiting.popleft()
            if write.answer.done():
                continue
            batch.append(write)
            first = len(batch) == 1
            if not first:
                self._control_directly("SAVEPOINT write")  # COMMIT releases it
            session = await self._attempt(write)
            if write.error is None:
                last.take_appended(session)
                continue
            if first or not self._writer.in_transaction:
                # After some errors SQLite undoes the whole transaction. The others go again.
                await self._writer.rollback()
                self._waiting.extendleft(reversed(batch[:-1]))
                del batch[:-1]
                return
            await self._control("ROLLBACK TO write")
        await last.insert_appended()
        await self._control("COMMIT")
        if any(write.erases for write in batch):
            self._log_has_traces = True
            try:
                await self._clear_traces(0)  # which is all of a small file
            except StoreError as error:  # the commit stands all the same
                log.warning("Traces of erased data stay in the file for now: %s", error)

    async def _attempt(self, write: _Write) -> Session:
        session = SqliteSession(self._path, self._writer)
        try:
            write.result, write.error = await session.run(write.work), None
        except BaseException as error:
            if self._writing is not None and self._writing.cancelling():
                raise
            write.error = error
        write.erases = session.erases
        return session

    def _checkpoint_soon(self) -> None:
        def start() -> None:
            self._checkpoint_timer = None
            self._checkpointing = asyncio.create_task(self._checkpoint(), name="sqlite-checkpoint")

        if self._checkpoint_timer is None and not self._closed:
            loop = asyncio.get_running_loop()
            self._checkpoint_timer = loop.call_later(CHECKPOINT_AFTER_SECONDS, start)

    async def _checkpoint(self) -> None:
        """SQLite itself waits for a thousand pages, which can take a quiet bot days."""
        async with self._writer_in_use:
            if self._closed:
                return
            with suppress(StoreError):  # the next write reports a full disk
                if self._log_has_traces:
                    await self._empty_log()
                [(_, logged, copied)] = await self._control("PRAGMA wal_checkpoint(PASSIVE)")
                if logged == copied and not self._log_has_traces:
                    return
            self._checkpoint_soon()

    async def _empty_log(self) -> bool:
        """secure_delete zeroes erased rows, but not the older pages in the log. A long read, such
        as a backup, is not waited for: every move would wait too."""
        [(busy, *_)] = await self._control_waiting(
            "PRAGMA wal_checkpoint(TRUNCATE)", _LOG_PATIENCE_SECONDS
        )
        self._log_has_traces &= bool(busy)
        return not busy

    async def _clear_traces(self, start: int) -> int | None:
        if not await self._empty_log():
            return start
        await self._control("BEGIN IMMEDIATE")
        try:
            [(size, count, auto_vacuum)] = await self._control(
                "SELECT * FROM pragma_page_size(), pragma_page_count(), pragma_auto_vacuum()"
            )
            if auto_vacuum:  # which adds pages that look like those with rows
                raise StoreError(f"{self.name} has auto_vacuum on. Use copy-db to turn it off.")
            self._unused_space = self._unused_space or UnusedSpace(self._path)
            if not self._unused_space.is_file(self._path):
                raise StoreError(f"{self.name} was replaced while the bot ran.")
            if Path(f"{self._path}-wal").stat().st_size:  # another program has written just now
                return start
            pages = range(start, min(start + CLEARED_AT_ONCE_BYTES // size, count))
            await asyncio.to_thread(self._unused_space.zero, pages, size, count)
        except OSError as error:
            raise StoreUnavailable(f"Cannot write {self.name}: {error.strerror}.") from error
        finally:
            await self._writer.rollback()
            await self._control("PRAGMA shrink_memory")  # or a cached page would bring them back
        return pages.stop if pages.stop < count else None

    def _control_directly(self, sql: str) -> None:
        with translated_errors(self._path):
            direct(self._writer).execute(sql).fetchall()

    async def _control(self, sql: str) -> Sequence[Row]:
        with translated_errors(self._path):
            return list(await self._writer.execute_fetchall(sql))

    async def _control_waiting(self, sql: str, seconds: float = BUSY_SECONDS) -> Sequence[Row]:
        await self._control(f"PRAGMA busy_timeout = {seconds * 1000:.0f}")
        try:
            return await self._control(sql)
        finally:
            await self._control(f"PRAGMA {_NO_WAITING}")
