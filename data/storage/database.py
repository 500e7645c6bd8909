"""What the store needs of a database. SQLite and PostgreSQL both provide it."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any, Protocol, TypeVar

T = TypeVar("T")
Value = int | float | str | None
Row = Sequence[Any]


class StoreError(Exception):
    """The database cannot be opened or used. The message is one clear line for its owner."""


class StoreUnavailable(StoreError):
    """Full, locked, read-only or out of reach; a later try may work.

    Nothing was written, unless the connection was lost in the very moment of committing.
    """


class Duplicate(Exception):
    """A row would break a unique index."""


class Brief(str):
    """A statement that reaches a small, limited number of rows by key, however large the database.

    SQLite runs it on the event loop, since a trip to its thread would cost several times as much.
    """


class Reader(Protocol):
    """SQL uses `?` placeholders, and only what both databases understand."""

    async def rows(self, sql: str, /, *values: Value) -> Sequence[Row]: ...


class Transaction(Reader, Protocol):
    """`rows` also runs a statement with RETURNING."""

    async def execute(self, sql: str, /, *values: Value) -> int:
        """Run a statement, and say how many rows it changed."""

    async def execute_many(self, sql: str, rows: Iterable[Sequence[Value]], /) -> None: ...

    def append(self, sql: str, rows: Iterable[Sequence[Value]], /) -> None:
        """Insert rows just before the commit, together with those of writes that share it.

        Only for rows that no write reads, and that break no constraint.
        """


class Database(Reader, Protocol):
    """`rows` reads committed data only."""

    shared: bool  # other processes may be using it too

    async def write(
        self, work: Callable[[Transaction], Awaitable[T]], /, *, durable: bool = True
    ) -> T:
        """Do `work` wholly or not at all, and return once it is committed.

        Unless it is `durable`, a power cut may undo it until the next durable change.
        """

    async def clear_traces(self, start: int, /) -> int | None:
        """Wipe erased rows' traces from the next part of the file, beginning at 0.

        Returns the next `start`, the same one if a long read is in the way, or None at the end.
        On PostgreSQL it does nothing: that is left to the server's autovacuum.
        """
        return None

    async def close(self) -> None: ...
