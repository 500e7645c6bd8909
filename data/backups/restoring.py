"""Putting a backup in the database's place. What was there is kept beside it."""

import os
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

from data.backups.drafts import draft_in
from data.backups.kept_copies import KeptCopies
from data.backups.writing import write_backup
from data.storage import connect, guards, locks, schema, transfer
from data.storage.database import Database, StoreError
from data.storage.inspection import inspect
from data.storage.location import SIDE_FILES, is_postgres, sqlite_path
from data.storage.sqlite_file import SqliteFile, is_in_use, make_file, snapshot


async def restore(
    backup: Path,
    location: str,
    copies: KeptCopies,
    now: float,
    adjust: Callable[[Database], Awaitable[None]],
) -> Path | None:
    """Returns where the replaced database is, if there was one.

    The backup is checked, upgraded and passed to `adjust` as a copy, before anything is replaced.
    """
    if not is_postgres(location) and backup == sqlite_path(location):
        raise StoreError(f"{backup} is the database itself. Name one of its backups.")
    if not await inspect(backup, thorough=True):
        raise StoreError(f"There is no Chromatable backup at {backup}.")
    try:
        async with guards.without_bot(location):
            with draft_in(copies.beside) as draft:
                await SqliteFile(backup).save_as(draft)
                async with await connect.open_as_it_is(str(draft)) as restored:
                    await schema.upgrade(restored, _no_backup)
                    await adjust(restored)
                replace = _replace_postgres if is_postgres(location) else _replace_file
                kept = copies.new_replaced(now)
                await replace(location, draft, kept)
                return kept if kept.exists() else None
    except OSError as error:
        raise StoreError(f"Cannot restore {backup}: {error.strerror}.") from error


async def _no_backup(version: int) -> None:
    """The file being restored is itself the backup."""


async def _replace_postgres(location: str, draft: Path, kept: Path) -> None:
    async with await connect.open_postgres(location) as database:
        if await schema.stored_version(database):
            await write_backup(database, kept)
        await transfer.copy(SqliteFile(draft), database, replace=True)


async def _replace_file(location: str, draft: Path, kept: Path) -> None:
    path = sqlite_path(location)
    if path.exists() and not path.is_file():
        raise StoreError(f"{path} is not a file. Give the path of the database itself.")
    if await _is_open_elsewhere(path):
        raise locks.InUse(path)
    # The database goes first. If this is cut short, a start then finds it missing, and refuses.
    for suffix in ("", *SIDE_FILES):
        if os.path.lexists(part := f"{path}{suffix}"):
            Path(part).replace(f"{kept}{suffix}")
            make_file(kept)  # a log without its database expires under this name too
    draft.replace(path)


async def _is_open_elsewhere(path: Path) -> bool:
    """An earlier release takes no lock. So open and close it: the last to close removes its log."""
    with suppress(StoreError):  # a damaged database is what a restore is for
        guards.refuse_foreign_log(path)
        if is_in_use(path):
            async with snapshot(path, "mode=rw") as session:
                await session.table_names()
            return is_in_use(path)
    return False
