"""What SQLite and PostgreSQL have in common, and what migrations and copies need of them."""

from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, AbstractContextManager
from typing import NoReturn, Protocol, Self, TypeVar

from data.storage.database import Database, Row, StoreError, Transaction, Value

T = TypeVar("T")
BATCH_ROWS = 5000


class Session(Transaction, ABC):
    """One transaction.

    PostgreSQL gives up on a transaction once a statement fails. We hold SQLite to the same rule,
    so that work which passes on one database passes on the other.
    """

    def __init__(self) -> None:
        self._failure: BaseException | None = None
        self._over = False
        self._appended: dict[str, list[Sequence[Value]]] = {}

    def append(self, sql: str, rows: Iterable[Sequence[Value]], /) -> None:
        self._appended.setdefault(sql, []).extend(rows)

    @abstractmethod
    def batches(self, sql: str, /) -> AsyncGenerator[list[Row], None]:
        """A query's rows, BATCH_ROWS at a time."""

    @abstractmethod
    async def table_names(self) -> list[str]: ...

    @abstractmethod
    async def column_names(self, table: str, /) -> list[str]: ...

    @abstractmethod
    def _translated_errors(self) -> AbstractContextManager[None]: ...

    def take_appended(self, other: "Session") -> None:
        for sql, rows in other._appended.items():
            self.append(sql, rows)

    async def insert_appended(self) -> None:
        for sql, rows in self._appended.items():
            await self.execute_many(sql, rows)

    async def run(self, work: Callable[["Session"], Awaitable[T]]) -> T:
        try:
            result = await work(self)
        finally:
            self._over = True
        if self._failure is not None:
            raise self._failure
        return result

    def _statement(self) -> AbstractContextManager[None]:
        if self._over:
            raise StoreError("A transaction was used after its end.")
        if self._failure is not None:
            raise self._failure
        return _OnError(self._fail)

    def _fail(self, error: BaseException) -> NoReturn:
        try:
            with self._translated_errors():
                raise error
        except BaseException as translated:
            self._failure = translated
            raise


class _OnError(AbstractContextManager[None]):
    """Wraps every statement, so it is a class: that is cheaper than `contextmanager`."""

    def __init__(self, handle: Callable[[BaseException], NoReturn]) -> None:
        self._handle = handle

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if error is not None:
            self._handle(error)


class Source(Protocol):
    name: str  # safe to show

    def snapshot(self) -> AbstractAsyncContextManager[Session]:
        """Everything as it stood at one moment, while play goes on."""


class Backend(Database, Source, Protocol):
    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *raised: object) -> None:
        await self.close()

    async def maintain(self, work: Callable[[Session], Awaitable[T]], /) -> T:
        """Like `write`, but waits for other maintenance, and may take as long as it needs."""
