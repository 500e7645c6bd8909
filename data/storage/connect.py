"""Open or check the configured database. Every failure is a StoreError of one line."""

import logging
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from data.backups.kept_copies import DAYS_KEPT, KeptCopies, day_of
from data.backups.writing import write_backup
from data.storage import schema
from data.storage.backend import Backend, Source
from data.storage.database import StoreError
from data.storage.inspection import inspect, require_writable
from data.storage.location import describe, is_postgres, sqlite_path
from data.storage.sqlite import Sqlite
from data.storage.sqlite_file import SqliteFile, make_file

if TYPE_CHECKING:
    from data.storage.postgres import Postgres

log = logging.getLogger(__name__)


async def open_database(location: str, *, backup_folder: Path = Path()) -> Backend:
    """Create or upgrade the database as needed, without the guards of a bot's start."""
    database = await open_as_it_is(location)
    try:
        await upgrade(database, KeptCopies.of(location, backup_folder), time.time())
    except BaseException:
        await database.close()
        raise
    return database


async def upgrade(database: Backend, copies: KeptCopies, now: float) -> None:
    async def back_up(version: int) -> None:
        path = copies.new_before_upgrade(version)
        await write_backup(database, path, made_on=day_of(now))
        log.info("Upgrading %s. Its backup, %s, stays %d days.", database.name, path, DAYS_KEPT)

    await schema.upgrade(database, back_up)


async def open_as_it_is(location: str) -> Backend:
    """No migration is run, so a new database has no tables."""
    if is_postgres(location):
        return await open_postgres(location)
    path = sqlite_path(location)
    require_writable(path)
    await inspect(path)
    return await open_inspected(path)


async def open_inspected(path: Path) -> Sqlite:
    make_file(path)
    return await Sqlite.open(path)


@asynccontextmanager
async def open_source(location: str) -> AsyncIterator[Source]:
    """A Chromatable database that exists already, to be read and never changed."""
    if is_postgres(location):
        async with await open_postgres(location) as database:
            if not await schema.stored_version(database):
                raise _missing(database.name)
            yield database
    else:
        path = sqlite_path(location)
        if not await inspect(path):
            raise _missing(str(path))
        yield SqliteFile(path)


async def check(location: str) -> tuple[str, int]:
    """Look for what would stop play, and change nothing. Gives a verdict and the schema."""
    if is_postgres(location):
        async with await open_postgres(location) as database:
            name, version = database.name, await schema.stored_version(database)
            await _require_postgres_writable(database, version)
    else:
        path = sqlite_path(location)
        name, version = str(path), await inspect(path, thorough=True)
        require_writable(path)
    if version == 0:
        return f"{name} will be set up at the first start.", version
    if version < schema.latest_version():
        return f"{name} will be backed up and upgraded at the next start.", version
    return f"{name} is in order.", version


async def _require_postgres_writable(database: Backend, version: int) -> None:
    [(read_only, may_create)] = await database.rows(
        "SELECT current_setting('transaction_read_only') = 'on',"
        " has_schema_privilege(current_schema(), 'CREATE')"
    )
    if read_only:
        raise StoreError(f"The database {database.name} is read-only.")
    if version < schema.latest_version() and not may_create:
        raise StoreError(f"The user of {database.name} may not create tables. Make it the owner.")


async def open_postgres(url: str, *, as_bot: bool = False) -> "Postgres":
    try:
        from data.storage.postgres import Postgres
    except ImportError:
        raise StoreError(
            f"{describe(url)} needs the PostgreSQL driver. "
            f"Install it with: {sys.executable} -m pip install asyncpg"
        ) from None
    return await Postgres.open(url, as_bot=as_bot)


def _missing(name: str) -> StoreError:
    return StoreError(f"There is no Chromatable database at {name}.")
