"""The store on PostgreSQL. Import this only when it is wanted: asyncpg is optional."""

import asyncio
from collections.abc import (
    AsyncIterator,
    Awaitable,
    Callable,
    Sequence,
)
from contextlib import asynccontextmanager, suppress
from typing import Any, Self, TypeVar
from urllib.parse import urlsplit

import asyncpg

from data.storage.backend import Backend, Session
from data.storage.database import Row, StoreError, StoreUnavailable, Value
from data.storage.location import describe
from data.storage.postgres_session import DRIVER_ERRORS, Interrupted, PostgresSession, reason

T = TypeVar("T")

POOL_SIZE = 8
PREPARED_STATEMENTS = 512  # on each connection; the screens use some 400
ATTEMPTS = 4
ANSWER_SECONDS = 5.0  # for a connection, and for each statement of ordinary work
MAINTENANCE_ANSWER_SECONDS = 3600.0
RELEASE_SECONDS = 1.0
BOT = "chromatable bot"  # the `application_name` of a running bot's connections

# The wait for a lock outlasts the second after which PostgreSQL looks for a deadlock. The limit on
# idling frees the locks of a process that froze.
_BEGIN_WRITE = (
    "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = '2s';"
    " SET LOCAL idle_in_transaction_session_timeout = '15s'"
)
_BEGIN_MAINTENANCE = (
    "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = '120s';"
    " SET LOCAL statement_timeout = 0; SELECT pg_advisory_xact_lock(hashtext('chromatable'))"
)
_BEGIN_SNAPSHOT = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL statement_timeout = 0"


async def _set_up(connection: Any) -> None:
    # SUM and AVG give a Decimal here, and a plain number on SQLite.
    await connection.set_type_codec(
        "numeric",
        schema="pg_catalog",
        encoder=str,
        decoder=lambda text: float(text) if "." in text else int(text),
    )


async def _keep_session(connection: Any) -> None:
    """Spares the pool's round trip to reset a connection: all our settings are LOCAL."""


def _drop(connection: Any) -> None:
    with suppress(asyncpg.InterfaceError):  # the pool has already dropped it
        connection.terminate()


def _bad_url(name: str) -> StoreError:
    return StoreError(
        f"{name} is not a valid URL. Write postgresql://user:password@host:port/database, "
        "with signs such as @ / ? # in the password percent-encoded."
    )


class Postgres(Backend):
    shared = True

    def __init__(self, name: str, pool: Any) -> None:
        self.name = name
        self._pool = pool
        self._closed = False

    @classmethod
    async def open(cls, url: str, *, as_bot: bool = False) -> Self:
        name = describe(url)
        try:
            parts = urlsplit(url)
        except ValueError:
            raise _bad_url(name) from None
        # A stray sign would have part of the password taken for the host or the database.
        if parts.netloc.count("@") > 1 or "@" in parts.path or parts.fragment:
            raise _bad_url(name)
        options: dict[str, Any] = {"dsn": url, "timeout": ANSWER_SECONDS}
        options["max_cached_statement_lifetime"] = 0  # no timer for each; the cache has a limit
        options["server_settings"] = {"application_name": BOT if as_bot else "chromatable"}
        pool = await asyncpg.create_pool(
            **options,
            statement_cache_size=0,
            min_size=0,
            max_size=POOL_SIZE,
            max_inactive_connection_lifetime=0,
            init=_set_up,
            reset=_keep_session,
        )
        database = cls(name, pool)
        try:
            # Behind a pooler each transaction may meet another session, which would lack our
            # prepared statements. Only a direct connection gets the cache.
            if await _retried(database._is_direct):
                pool.set_connect_args(**options, statement_cache_size=PREPARED_STATEMENTS)
                await pool.expire_connections()
        except BaseException:
            pool.terminate()
            raise
        return database

    async def _is_direct(self) -> bool:
        """A pooler such as PgBouncer makes up the process id that it gives us on connecting."""
        async with self._connection() as connection:
            session = PostgresSession(self.name, connection, ANSWER_SECONDS)
            return await session.is_process(connection.get_server_pid())

    async def has_running_bot(self) -> bool:
        here = "datname = current_database() AND application_name = ?"
        return bool(await self.rows(f"SELECT 1 FROM pg_stat_activity WHERE {here}", BOT))

    async def rows(self, sql: str, /, *values: Value) -> Sequence[Row]:
        async def attempt() -> Sequence[Row]:
            async with self._session(ANSWER_SECONDS) as session:
                return await session.rows(sql, *values)

        return await _retried(attempt)

    async def write(self, work: Callable[[Session], Awaitable[T]], /, *, durable: bool = True) -> T:
        """Always durable: the waiting for its disk holds up no other write."""
        return await _retried(lambda: self._transact(_BEGIN_WRITE, ANSWER_SECONDS, work))

    async def maintain(self, work: Callable[[Session], Awaitable[T]], /) -> T:
        return await self._transact(_BEGIN_MAINTENANCE, MAINTENANCE_ANSWER_SECONDS, work)

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Session]:
        async with self._session(MAINTENANCE_ANSWER_SECONDS) as session:
            await session.execute(_BEGIN_SNAPSHOT)
            yield session

    async def close(self) -> None:
        """Finishes the pending writes first."""
        if self._closed:
            return
        self._closed = True
        try:
            await asyncio.wait_for(self._pool.close(), ANSWER_SECONDS)
        except (OSError, asyncpg.InterfaceError):
            self._pool.terminate()

    async def _transact(
        self, begin: str, seconds: float, work: Callable[[Session], Awaitable[T]]
    ) -> T:
        async with self._connection() as connection:
            control = PostgresSession(self.name, connection, seconds)
            await control.execute(begin)
            session = PostgresSession(self.name, connection, seconds)
            result = await session.run(work)
            control.take_appended(session)
            await control.insert_appended()
            try:
                await control.execute("COMMIT")
            except Interrupted as error:
                # It may have committed just before the connection dropped, so never retry it.
                raise StoreUnavailable(str(error)) from None
            return result

    @asynccontextmanager
    async def _session(self, seconds: float) -> AsyncIterator[Session]:
        async with self._connection() as connection:
            yield PostgresSession(self.name, connection, seconds)

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[Any]:
        connection = await self._acquire()
        try:
            yield connection
        except asyncio.CancelledError:
            # A statement may be on its way, so nobody knows whether a transaction is open.
            _drop(connection)
            raise
        finally:
            await self._release(connection)

    async def _acquire(self) -> Any:
        if self._closed:
            raise StoreUnavailable(f"The database {self.name} is closed.")
        try:
            async with asyncio.timeout(ANSWER_SECONDS):  # the pool's own timeout costs a task
                return await self._pool.acquire()
        except (ValueError, OverflowError, IndexError):
            raise _bad_url(self.name) from None  # the error's own words may quote the password
        except DRIVER_ERRORS as error:
            raise StoreUnavailable(f"Cannot connect to {self.name}: {reason(error)}.") from None

    async def _release(self, connection: Any) -> None:
        """Undo what was not committed. A connection that does not answer promptly is dropped."""
        try:
            if connection.is_in_transaction():
                async with asyncio.timeout(RELEASE_SECONDS):
                    await connection.execute("ROLLBACK")
        except BaseException as error:
            _drop(connection)
            if not isinstance(error, Exception):
                raise
        else:
            with suppress(Exception):  # on any failure here the pool drops the connection
                await self._pool.release(connection, timeout=RELEASE_SECONDS)


async def _retried(attempt: Callable[[], Awaitable[T]]) -> T:
    for _ in range(ATTEMPTS - 1):
        with suppress(Interrupted):
            return await attempt()
    return await attempt()
