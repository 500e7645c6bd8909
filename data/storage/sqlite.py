"""The store on SQLite: one writer with group commit, and readers that never wait for it."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, Self, TypeVar

import aiosqlite

from data.storage.backend import Backend, Session
from data.storage.database import Brief, Row, StoreError, StoreUnavailable, Value
from data.storage.sqlite_file import (
    BRIEF_IN_A_ROW,
    FAILURES,
    NO_WAITING,
    Locked,
    SqliteFile,
    SqliteSession,
    WriteConnection,
    connect,
    direct,
    translated_errors,
)
from data.storage.sqlite_upkeep import Upkeep

T = TypeVar("T")

READERS = 2  # so that a long query does not hold up a move
WRITES_PER_COMMIT = 64
MAINTENANCE_PATIENCE_SECONDS = 120
_WRITER_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "secure_delete = ON",
    "temp_store = MEMORY",
    f"journal_size_limit = {64 * 2**20}",
    NO_WAITING,
)


@dataclass
class _Write:
    work: Callable[[Session], Awaitable[Any]]
    answer: asyncio.Future[Any]
    durable: bool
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


async def _retry_while_locked(attempt: Callable[[], Awaitable[T]], seconds: float) -> T:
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
        self._writer = WriteConnection(path, writer)
        self._upkeep = Upkeep(path, self._writer)
        self._reads_under_way = dict.fromkeys(readers, 0)
        self._for_brief_reads = for_brief_reads
        self._brief_reads = count(1)
        self._waiting: deque[_Write] = deque()
        self._writing: asyncio.Task[None] | None = None
        self._closed = False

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
                await _retry_while_locked(set_up, seconds=2)
                return opened

            writer = await connection("mode=rwc", *_WRITER_PRAGMAS)
            readers = [await connection("mode=rw", "query_only = ON") for _ in range(READERS)]
            brief = await connection("mode=rw", "query_only = ON", NO_WAITING)
            unless_opened.pop_all()
        return cls(path, writer, readers, brief)

    async def rows(self, sql: str, /, *values: Value) -> Sequence[Row]:
        if isinstance(sql, Brief):
            if not next(self._brief_reads) % BRIEF_IN_A_ROW:
                await asyncio.sleep(0)  # so that a loop of these cannot block the event loop
            self._require_open()
            # Prefer the writer: each commit empties the page cache of every other connection.
            is_idle = not self._writer.in_use.locked()
            connection = direct(self._writer.connection if is_idle else self._for_brief_reads)
            try:
                return connection.execute(sql, values).fetchall()
            except FAILURES:
                pass  # retry in a thread, which can wait for a lock
        self._require_open()
        reader = min(self._reads_under_way, key=self._reads_under_way.__getitem__)
        self._reads_under_way[reader] += 1
        try:
            with translated_errors(self._path):
                return list(await reader.execute_fetchall(sql, values))
        finally:
            self._reads_under_way[reader] -= 1

    async def write(self, work: Callable[[Session], Awaitable[T]], /, *, durable: bool = True) -> T:
        self._require_open()
        if self._writing is not None and self._writing is asyncio.current_task():
            raise StoreError("A write inside another write would wait for ever.")
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(work, answer, durable))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write_all(), name="sqlite-writes")
        return await answer

    async def maintain(self, work: Callable[[Session], Awaitable[T]], /) -> T:
        return await _retry_while_locked(lambda: self.write(work), MAINTENANCE_PATIENCE_SECONDS)

    async def close(self) -> None:
        """Finishes the pending writes first."""
        if self._closed:
            return
        self._closed = True
        self._upkeep.stop()
        if self._writing is not None:
            await asyncio.wait([self._writing])
        async with self._writer.in_use:
            # The writer closes last, and so merges the write-ahead log into the file.
            for connection in (
                self._for_brief_reads,
                *self._reads_under_way,
                self._writer.connection,
            ):
                await connection.close()
        self._upkeep.close()

    async def clear_traces(self, start: int, /) -> int | None:
        async with self._writer.in_use:
            self._require_open()
            # A thread is writing to the file, so the lock is held even if we are cancelled.
            clearing = asyncio.create_task(self._upkeep.clear_traces(start))
            try:
                return await asyncio.shield(clearing)
            finally:
                await asyncio.wait([clearing])

    def _require_open(self) -> None:
        if self._closed:
            raise StoreUnavailable(f"The database {self.name} is closed.")

    async def _write_all(self) -> None:
        while self._waiting:
            async with self._writer.in_use:
                await self._write_some()
        self._upkeep.checkpoint_soon()

    async def _write_some(self) -> None:
        batch: list[_Write] = []
        try:
            await self._commit_batch(batch)
        except asyncio.CancelledError:
            for write in (*batch, *self._waiting):
                write.answer.cancel()
            self._waiting.clear()
            await self._writer.connection.rollback()
            raise
        except Exception as error:
            # Fail the queued writes too, or each would wait its turn for the same error.
            for write in (*batch, *self._waiting):
                write.settle(error)
            self._waiting.clear()
            await self._writer.connection.rollback()
        else:
            # Errors wait for the commit too: they may depend on an earlier write of the batch.
            for write in batch:
                write.settle(write.error)

    async def _commit_batch(self, batch: list[_Write]) -> None:
        durable = any(write.durable for write in self._waiting)
        self._writer.sync_commits(durable)
        try:
            self._writer.run_directly("BEGIN IMMEDIATE")
        except Locked:  # by another program, for which the event loop must not wait
            await self._writer.run_waiting("BEGIN IMMEDIATE")
        last = SqliteSession(self._path, self._writer.connection)
        while self._waiting and len(batch) < WRITES_PER_COMMIT:
            if self._waiting[0].durable and not durable:  # it arrived after this one began
                break
            write = self._waiting.popleft()
            if write.answer.done():
                continue
            batch.append(write)
            first = len(batch) == 1
            if not first:
                self._writer.run_directly("SAVEPOINT write")  # COMMIT releases it
            session = await self._attempt(write)
            if write.error is None:
                last.take_appended(session)
                continue
            if first or not self._writer.connection.in_transaction:
                # After some errors SQLite undoes the whole transaction. The others are retried.
                await self._writer.connection.rollback()
                self._waiting.extendleft(reversed(batch[:-1]))
                del batch[:-1]
                return
            await self._writer.run("ROLLBACK TO write")
        await last.insert_appended()
        await self._writer.run("COMMIT")
        if any(write.erases for write in batch):
            await self._upkeep.after_erasure()

    async def _attempt(self, write: _Write) -> Session:
        session = SqliteSession(self._path, self._writer.connection)
        try:
            write.result, write.error = await session.run(write.work), None
        except BaseException as error:
            if self._writing is not None and self._writing.cancelling():
                raise
            write.error = error
        write.erases = session.erases
        return session
