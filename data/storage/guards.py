"""Refusing the ordinary mistakes that would lose games: before a start, a copy or a restore."""

import os
import shlex
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from data.backups.kept_copies import KeptCopies
from data.storage import connect, locks, schema
from data.storage.backend import Backend
from data.storage.database import StoreError
from data.storage.inspection import inspect, require_writable
from data.storage.location import describe, is_postgres, sqlite_path

_WAL_MODE_AT = slice(18, 20)  # in a SQLite file's header
_WITHOUT_WAL = b"\1\1"


@asynccontextmanager
async def database_for_bot(
    location: str, copies: KeptCopies, now: float, *, afresh: bool
) -> AsyncIterator[Backend]:
    """Locked, created or upgraded as needed. `afresh` allows a new one where backups exist."""
    async with AsyncExitStack() as stack:
        database: Backend
        if is_postgres(location):
            database = await connect.open_postgres(location, as_bot=True)
            stack.push_async_callback(database.close)
            if not await schema.stored_version(database) and not afresh:
                refuse_lost_database(location, copies)
        else:
            require_writable(path := sqlite_path(location))
            stack.enter_context(locks.locked(path))
            refuse_foreign_log(path)
            if not await inspect(path) and not afresh:
                refuse_lost_database(location, copies)
            database = await connect.open_inspected(path)
            stack.push_async_callback(database.close)
        await connect.upgrade(database, copies, now)
        yield database


def refuse_lost_database(location: str, copies: KeptCopies) -> None:
    """Call it for a missing or empty database. Raises if backups show that one existed."""
    found = [daily.path for daily in copies.dailies()]
    if not is_postgres(location):  # whose folder may hold those of the SQLite file before it
        others = [each.path for each in copies.replaced()] + copies.before_upgrades()
        found += sorted(others, key=os.path.getmtime, reverse=True)
    if found:
        raise StoreError(
            f"The database {describe(location)} is missing or empty, but its backups exist. Put it "
            f"back, restore one with `chromatable restore {shlex.quote(str(found[0]))}`, or begin "
            "afresh with `chromatable run --afresh`."
        )


def refuse_foreign_log(path: Path) -> None:
    """Refuse a -wal file whose database is gone. SQLite would discard it, or apply it to a backup.

    Call it only before this process opens the database: closing any handle drops our locks on it.
    """
    wal = Path(f"{path}-wal")
    if not wal.is_file() or not wal.stat().st_size:
        return
    header = b""
    if path.is_file():
        with path.open("rb") as file:
            header = file.read(_WAL_MODE_AT.stop)
    if header[_WAL_MODE_AT] in (b"", _WITHOUT_WAL):
        raise StoreError(
            f"{wal} is left over from a database that is no longer at {path}, and holds its last "
            "moves. Put that database back, or move the -wal file away with it."
        )


async def has_running_bot(location: str) -> bool:
    if not is_postgres(location):
        return locks.is_locked(sqlite_path(location))
    async with await connect.open_postgres(location) as database:
        return await database.has_running_bot()


@asynccontextmanager
async def without_bot(location: str) -> AsyncIterator[None]:
    """Refuses if one is running. On SQLite, none can start meanwhile."""
    if is_postgres(location):
        if await has_running_bot(location):
            raise locks.InUse(describe(location))
        yield
    else:
        require_writable(path := sqlite_path(location))
        with locks.locked(path):
            try:
                yield
            finally:
                _give_to_folders_owner(path, locks.lock_file(path))


def _give_to_folders_owner(*paths: Path) -> None:
    """Files that root creates in a service's folder must stay usable by that service."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        for path in filter(Path.exists, paths):
            folder = path.parent.stat()
            if path.stat().st_uid == 0 and folder.st_uid != 0:
                os.chown(path, folder.st_uid, folder.st_gid, follow_symlinks=False)


@asynccontextmanager
async def open_empty_target(location: str) -> AsyncIterator[Backend]:
    async with without_bot(location):
        if not is_postgres(location):
            for log_file in (f"{sqlite_path(location)}-{kind}" for kind in ("wal", "journal")):
                if os.path.lexists(log_file):
                    raise StoreError(
                        f"{log_file} belongs to a database that is open or was not closed, and "
                        "would spoil the copy. Choose another path, or use `restore`."
                    )
        async with await connect.open_as_it_is(location) as target:
            yield target
