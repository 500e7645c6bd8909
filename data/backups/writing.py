"""A backup is one SQLite file, whichever database it came from."""

import asyncio
import os
from datetime import date
from pathlib import Path

from data.backups.drafts import draft_in
from data.storage import locks
from data.storage.backend import Source
from data.storage.database import StoreError
from data.storage.inspection import inspect
from data.storage.location import SIDE_FILES
from data.storage.sqlite import Sqlite
from data.storage.sqlite_file import SqliteFile, is_in_use, snapshot
from data.storage.transfer import OnProgress, copy


class BackupExists(StoreError):
    """Nothing is overwritten unasked."""


async def write_backup(
    source: Source,
    path: Path,
    *,
    overwrite: bool = False,
    progress: OnProgress | None = None,
    swept: Path | None = None,
    made_on: date | None = None,
) -> None:
    """Works during play. The file appears only once it is whole, checked and on disk.

    `made_on` is noted in the header of a backup that is to expire. `swept` is as for `draft_in`.
    """
    try:
        _refuse_target(source, path, overwrite)
        with draft_in(path.parent, swept) as draft:
            await _fill(source, draft, progress)
            async with snapshot(draft, "mode=rw") as session:
                await session.execute(
                    f"PRAGMA user_version = {made_on.toordinal() if made_on else 0}"
                )
                await session.execute("COMMIT")
            await inspect(draft, thorough=True)
            with draft.open("rb+") as file:
                await asyncio.to_thread(os.fsync, file.fileno())
            _refuse_target(source, path, overwrite)
            draft.replace(path)
    except OSError as error:
        raise StoreError(f"Cannot write the backup {path}: {error.strerror}.") from error


def _refuse_target(source: Source, path: Path, overwrite: bool) -> None:
    if str(path) in (source.name + suffix for suffix in ("", *SIDE_FILES)):
        raise StoreError(f"{path} is the database itself. Choose another path for its backup.")
    if path.exists() and not path.is_file():
        raise StoreError(f"{path} is not a file. Give the backup a file name.")
    if is_in_use(path):
        raise StoreError(f"{path} has a SQLite log beside it, so it may be a database in use.")
    if locks.is_locked(path):
        raise locks.InUse(path)
    if path.exists() and not overwrite:
        raise BackupExists(f"{path} already exists.")


async def _fill(source: Source, draft: Path, progress: OnProgress | None) -> None:
    if isinstance(source, SqliteFile):
        await source.save_as(draft)
        return
    async with await Sqlite.open(draft) as target:
        await copy(source, target, progress)
