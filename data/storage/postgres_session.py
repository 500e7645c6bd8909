"""Statements on one PostgreSQL connection, and what their errors mean."""

import itertools
import os
import re
from collections.abc import (
    AsyncGenerator,
    Iterable,
    Iterator,
    Sequence,
)
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from typing import Any

import asyncpg

from data.storage.backend import BATCH_ROWS, Session
from data.storage.database import Duplicate, Row, StoreError, StoreUnavailable, Value

DRIVER_ERRORS: tuple[type[Exception], ...] = (
    OSError,
    UnicodeError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)

# SQLSTATE codes, or their classes.
_DUPLICATE = "23505"
_CONFLICT = ("40001", "40P01")
_CONNECTION_LOST = ("08", "57P", "25P03")
# Read-only, full, locked, cancelled, disk fault.
_TRANSIENT = ("25006", "53", "55P03", "57014", "58")

_QUOTED_OR_PLACEHOLDER = re.compile(r"""'[^']*'|"[^"]*"|--[^\n]*|\?""")


class Interrupted(StoreUnavailable):
    """A deadlock or a dropped connection: worth retrying at once."""


@lru_cache(maxsize=1024)
def _numbered(sql: str) -> str:
    numbers = itertools.count(1)
    return _QUOTED_OR_PLACEHOLDER.sub(
        lambda found: f"${next(numbers)}" if found[0] == "?" else found[0], sql
    )


def reason(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return "no answer in time"
    if isinstance(error, OSError):
        known = error.errno is not None and error.errno > 0
        text = os.strerror(error.errno or 0) if known else error.strerror or str(error)
    else:
        # Later lines give details, which may quote a row.
        text = str(error).partition("\n")[0]
    return text.rstrip(".")


@contextmanager
def _translated_errors(name: str) -> Iterator[None]:
    try:
        yield
    except DRIVER_ERRORS as error:
        state = getattr(error, "sqlstate", None) or ""
        unavailable = f"The database {name} is unavailable: {reason(error)}."
        if state == _DUPLICATE:
            raise Duplicate(reason(error)) from None
        if isinstance(error, TimeoutError) or state.startswith(_TRANSIENT):
            raise StoreUnavailable(unavailable) from None
        dropped = not state and (isinstance(error, OSError) or _is_closed(error))
        if dropped or state.startswith(_CONFLICT + _CONNECTION_LOST):
            raise Interrupted(unavailable) from None
        raise StoreError(f"The database {name} refused a statement: {reason(error)}.") from None


def _is_closed(error: Exception) -> bool:
    """asyncpg has no class of error for a connection that it found closed."""
    return isinstance(error, asyncpg.InternalClientError) or any(
        words in str(error) for words in ("is closed", "released back")
    )


class PostgresSession(Session):
    def __init__(self, name: str, connection: Any, answer_seconds: float) -> None:
        super().__init__()
        self._name = name
        self._connection = connection
        self._seconds = answer_seconds

    def _translated_errors(self) -> AbstractContextManager[None]:
        return _translated_errors(self._name)

    async def rows(self, sql: str, /, *values: Value) -> Sequence[Row]:
        with self._statement():
            found = await self._connection.fetch(_numbered(sql), *values, timeout=self._seconds)
        return [tuple(row) for row in found]

    async def execute(self, sql: str, /, *values: Value) -> int:
        with self._statement():
            status = await self._connection.execute(_numbered(sql), *values, timeout=self._seconds)
        changes_rows = status.startswith(("INSERT", "UPDATE", "DELETE"))
        return int(status.rpartition(" ")[2]) if changes_rows else 0

    async def execute_many(self, sql: str, rows: Iterable[Sequence[Value]], /) -> None:
        if listed := list(rows):
            with self._statement():
                await self._connection.executemany(_numbered(sql), listed, timeout=self._seconds)

    async def batches(self, sql: str, /) -> AsyncGenerator[list[Row], None]:
        with self._statement():
            await self._connection.execute(f"DECLARE batches NO SCROLL CURSOR FOR {sql}")
            # Prepared anew, since a cached FETCH would expect the columns of an earlier cursor.
            # One with a name would outlive the transaction, in a session that may be shared.
            fetch = await self._connection.prepare(f"FETCH {BATCH_ROWS} FROM batches", name="")
            while batch := await fetch.fetch(timeout=self._seconds):
                yield [tuple(row) for row in batch]
            await self._connection.execute("CLOSE batches")

    async def is_process(self, pid: int) -> bool:
        """Whether the server's process has this id. Without arguments, nothing is prepared."""
        with self._statement():
            sql = f"SELECT WHERE pg_backend_pid() = {pid:d}"
            return bool(await self._connection.execute(sql, timeout=self._seconds) == "SELECT 1")

    async def table_names(self) -> list[str]:
        rows = await self.rows(
            "SELECT tablename FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1"
        )
        return [name for (name,) in rows]

    async def column_names(self, table: str, /) -> list[str]:
        rows = await self.rows(
            "SELECT column_name FROM information_schema.columns"
            " WHERE table_schema = current_schema() AND table_name = ? ORDER BY ordinal_position",
            table,
        )
        return [name for (name,) in rows]
