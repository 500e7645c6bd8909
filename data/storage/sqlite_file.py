"""Connections to a SQLite file, and what its errors mean."""

import asyncio
import os
import secrets
import sqlite3
from collections.abc import (
    AsyncGenerator,
    AsyncIterator,
    Awaitable,
    Callable,
    Iterable,
    Iterator,
    Sequence,
)
from contextlib import (
    AbstractAsyncContextManager,
    AbstractContextManager,
    asynccontextmanager,
    closing,
    contextmanager,
    suppress,
)
from functools import partial
from operator import methodcaller
from pathlib import Path
from threading import Thread
from typing import TypeVar

import aiosqlite

from data.storage.backend import BATCH_ROWS, Session
from data.storage.database import (
    Brief,
    Duplicate,
    Row,
    StoreError,
    StoreUnavailable,
    Transaction,
    Value,
)

T = TypeVar("T")

OLDEST_SQLITE = (3, 35)  # the first with RETURNING
BRIEF_IN_A_ROW = 32  # then one runs in the thread, so that the event loop gets a turn
BUSY_SECONDS = 1.0  # a locked file must refuse a move well within Discord's 3 s
NO_WAITING = "busy_timeout = 0"  # for a connection that the event loop uses itself
FAILURES = (sqlite3.Error, OverflowError, UnicodeError)
LATEST_ERASURE = "latest-erasure"  # a named value that each erasure changes

_SYNC_AT_CHECKPOINTS = 1  # SQLite's NORMAL, which is safe from corruption with a write-ahead log
_DUPLICATE = (sqlite3.SQLITE_CONSTRAINT_UNIQUE, sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY)
_LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_TRANSIENT = {
    sqlite3.SQLITE_FULL: "has no room left on its disk",
    sqlite3.SQLITE_READONLY: "is read-only",
    sqlite3.SQLITE_PERM: "is read-only",
    sqlite3.SQLITE_IOERR: "cannot be read or written; its disk may be full or failing",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened; check the path and its permissions",
}


class Locked(StoreUnavailable):
    """Another connection holds the file."""


def damaged(path: Path, detail: object) -> StoreError:
    return StoreError(
        f"{path} is damaged or is not a database ({' '.join(str(detail).split())}). "
        "Restore a backup, or choose another path."
    )


@contextmanager
def translated_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except FAILURES as error:
        code = getattr(error, "sqlite_errorcode", 0)
        kind = code & 0xFF
        if code in _DUPLICATE:
            raise Duplicate(str(error)) from error
        if kind in _LOCKED:
            raise Locked(f"The database {path} is locked by another program.") from error
        if kind in _TRANSIENT:
            raise StoreUnavailable(f"The database {path} {_TRANSIENT[kind]}.") from error
        if kind in _DAMAGED:
            raise damaged(path, error) from error
        raise StoreError(f"The database {path} refused a statement: {error}.") from error


def require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        needed = ".".join(map(str, OLDEST_SQLITE))
        raise StoreError(
            f"Chromatable needs SQLite {needed} or later, but this Python has "
            f"{sqlite3.sqlite_version}. Upgrade SQLite, or install a newer Python."
        )


class _Connection(aiosqlite.Connection):
    """aiosqlite runs it in a thread. While that is idle, `direct` runs a statement in ours."""

    direct: sqlite3.Connection

    def __init__(self, uri: str) -> None:
        super().__init__(partial(self._open, uri), iter_chunk_size=64)

    def _open(self, uri: str) -> sqlite3.Connection:
        self.direct = sqlite3.connect(
            uri,
            uri=True,
            timeout=BUSY_SECONDS,
            isolation_level=None,
            cached_statements=256,
            check_same_thread=False,
        )
        return self.direct

    async def count_changes(self, run: Callable[[], sqlite3.Cursor]) -> int:
        """In the thread. Closes the cursor, which would keep the file open until it is freed."""

        def run_and_close() -> int:
            with closing(run()) as cursor:
                return max(cursor.rowcount, 0)

        changes: int = await self._execute(run_and_close)  # type: ignore[no-untyped-call]
        return changes


def direct(connection: aiosqlite.Connection) -> sqlite3.Connection:
    assert isinstance(connection, _Connection)
    return connection.direct


def _made_in_a_daemon_thread(make: Callable[[], aiosqlite.Connection]) -> aiosqlite.Connection:
    """A thread inherits being a daemon from the one that creates it. Otherwise a forgotten close()
    would keep the interpreter from exiting, though every commit is durable by then."""
    made = []
    maker = Thread(target=lambda: made.append(make()), daemon=True)
    maker.start()
    maker.join()
    return made[0]


async def connect(path: Path, options: str) -> aiosqlite.Connection:
    require_recent_sqlite()
    connection = _made_in_a_daemon_thread(lambda: _Connection(f"{path.as_uri()}?{options}"))
    with translated_errors(path):
        await connection
    # Otherwise one damaged byte fails every query that meets its row.
    connection.text_factory = methodcaller("decode", "utf-8", "backslashreplace")
    return connection


class WriteConnection:
    """The one connection that writes. Whoever uses it holds `in_use`."""

    def __init__(self, path: Path, connection: aiosqlite.Connection) -> None:
        self.connection = connection
        self.in_use = asyncio.Lock()
        self._path = path
        [(self._usual_level,)] = direct(connection).execute("PRAGMA synchronous")
        self._level = self._usual_level

    def sync_commits(self, wanted: bool) -> None:
        """Between transactions. The log is synced whole, with any earlier commits that were not."""
        level = self._usual_level if wanted else min(self._usual_level, _SYNC_AT_CHECKPOINTS)
        if level != self._level:
            self.run_directly(f"PRAGMA synchronous = {level}")
            self._level = level

    def run_directly(self, sql: str) -> None:
        """On the event loop."""
        with translated_errors(self._path):
            direct(self.connection).execute(sql).fetchall()

    async def run(self, sql: str) -> Sequence[Row]:
        with translated_errors(self._path):
            return list(await self.connection.execute_fetchall(sql))

    async def run_waiting(self, sql: str, seconds: float = BUSY_SECONDS) -> Sequence[Row]:
        """Wait this long for another connection's lock."""
        await self.run(f"PRAGMA busy_timeout = {seconds * 1000:.0f}")
        try:
            return await self.run(sql)
        finally:
            await self.run(f"PRAGMA {NO_WAITING}")


class SqliteSession(Session):
    def __init__(self, path: Path, connection: aiosqlite.Connection) -> None:
        super().__init__()
        self._path = path
        self._connection = connection
        self.erases = False
        self._trips = 0  # to the connection's thread, now under way
        self._in_a_row = 0  # statements since the last one

    def _translated_errors(self) -> AbstractContextManager[None]:
        return translated_errors(self._path)

    async def rows(self, sql: str, /, *values: Value) -> Sequence[Row]:
        with self._statement():
            if self._may_run_directly(sql):
                return direct(self._connection).execute(sql, values).fetchall()
            return list(await self._in_thread(self._connection.execute_fetchall(sql, values)))

    async def execute(self, sql: str, /, *values: Value) -> int:
        with self._statement():
            if self._may_run_directly(sql):
                return max(direct(self._connection).execute(sql, values).rowcount, 0)
            return await self._change_in_thread(direct(self._connection).execute, sql, values)

    async def execute_many(self, sql: str, rows: Iterable[Sequence[Value]], /) -> None:
        if listed := list(rows):
            with self._statement():
                if self._may_run_directly(sql, len(listed)):
                    direct(self._connection).executemany(sql, listed)
                else:
                    await self._change_in_thread(direct(self._connection).executemany, sql, listed)

    def _may_run_directly(self, sql: str, times: int = 1) -> bool:
        self._in_a_row += times
        return isinstance(sql, Brief) and not self._trips and self._in_a_row <= BRIEF_IN_A_ROW

    async def _change_in_thread(self, run: Callable[..., sqlite3.Cursor], *given: object) -> int:
        assert isinstance(self._connection, _Connection)
        return await self._in_thread(self._connection.count_changes(partial(run, *given)))

    async def _in_thread(self, statement: Awaitable[T]) -> T:
        self._trips, self._in_a_row = self._trips + 1, 0
        try:
            return await statement
        finally:
            self._trips -= 1

    async def batches(self, sql: str, /) -> AsyncGenerator[list[Row], None]:
        with self._statement():
            async with self._connection.execute(sql) as cursor:
                while batch := await cursor.fetchmany(BATCH_ROWS):
                    yield list(batch)

    async def table_names(self) -> list[str]:
        rows = await self.rows("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name")
        return [name for (name,) in rows if not name.startswith("sqlite_")]

    async def column_names(self, table: str, /) -> list[str]:
        return [name for (name,) in await self.rows("SELECT name FROM pragma_table_info(?)", table)]


def leave_no_trace(tx: Transaction) -> None:
    """Have old copies of the deleted rows cleared from SQLite's files, and from the backups."""
    tx.append(
        "INSERT INTO facts (name, value) VALUES (?, ?)"
        " ON CONFLICT (name) DO UPDATE SET value = excluded.value",
        [(LATEST_ERASURE, secrets.token_hex(8))],
    )
    if isinstance(tx, SqliteSession):
        tx.erases = True


@asynccontextmanager
async def _session(path: Path, options: str) -> AsyncIterator[SqliteSession]:
    connection = await connect(path, options)
    try:
        yield SqliteSession(path, connection)
    except asyncio.CancelledError:
        await connection.interrupt()  # a statement that takes minutes would hold up the stop
        raise
    finally:
        await connection.close()


@asynccontextmanager
async def snapshot(path: Path, options: str) -> AsyncIterator[SqliteSession]:
    async with _session(path, options) as session:
        await session.execute("BEGIN")
        yield session


class SqliteFile:
    """A file to copy from. It may be in use, or read-only as a backup often is."""

    def __init__(self, path: Path) -> None:
        self.name = str(path)
        self._path = path

    def snapshot(self) -> AbstractAsyncContextManager[Session]:
        return snapshot(self._path, self._options())

    async def save_as(self, path: Path) -> None:
        """A compact copy of one snapshot."""
        async with _session(self._path, self._options()) as session:
            try:
                await session.execute("VACUUM INTO ?", str(path))
            except StoreUnavailable as error:
                raise StoreUnavailable(f"Cannot copy {self.name}: {error.__cause__}.") from error

    def _options(self) -> str:
        writable = all(os.access(each, os.W_OK) for each in (self._path, self._path.parent))
        return "mode=rw" if writable else untouched(self._path)


def untouched(path: Path) -> str:
    """Options for a connection that changes and creates nothing.

    Even a read-only connection creates a log beside the file, unless the file is called immutable,
    which is true enough while nobody has it open.
    """
    return "mode=ro" if is_in_use(path) else "mode=ro&immutable=1"


def is_in_use(path: Path) -> bool:
    """Open somewhere, or left so by a crash."""
    return any(os.path.lexists(f"{path}-{suffix}") for suffix in ("wal", "journal"))


def make_file(path: Path) -> None:
    """With its folder, and for its owner alone: it holds the hands and seeds of running games."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            path.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise StoreError(f"Cannot make {path}: {error.strerror}.") from error
