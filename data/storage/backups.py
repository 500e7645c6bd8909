"""A backup is one SQLite file, whichever database it came from."""

import asyncio
import os
import tempfile
from pathlib import Path

from data.storage.backend import Source
from data.storage.database import StoreError
from data.storage.inspection import inspect
from data.storage.sqlite import Sqlite
from data.storage.sqlite_file import SqliteFile, is_in_use, make_file
from data.storage.transfer import Progress, copy

DRAFT_PREFIX = ".chromatable-"


class BackupExists(StoreError):
    """Nothing is overwritten unasked."""


async def write_backup(
    source: Source, path: Path, *, overwrite: bool = False, progress: Progress | None = None
) -> None:
    """Works during play. The file appears only once it is whole, checked and on disk."""
    try:
        _refuse_target(source, path, overwrite)
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=DRAFT_PREFIX) as folder:
            draft = Path(folder, path.name)
            make_file(draft)
            await _fill(source, draft, progress)
            await inspect(draft, thorough=True)
            with draft.open("rb+") as file:
                await asyncio.to_thread(os.fsync, file.fileno())
            _refuse_target(source, path, overwrite)
            draft.replace(path)
    except OSError as error:
        raise StoreError(f"Cannot write the backup {path}: {error.strerror}.") from error


def _refuse_target(source: Source, path: Path, overwrite: bool) -> None:
    if str(path) in (source.name + suffix for suffix in ("", "-wal", "-shm")):
        raise StoreError(f"{path} is the database itself. Choose another path for its backup.")
    if path.exists() and not path.is_file():
        raise StoreError(f"{path} is not a file. Give the backup a file name.")
    if is_in_use(path):
        raise StoreError(f"{path} has a SQLite log beside it, so it may be a database in use.")
    if path.exists() and not overwrite:
        raise BackupExists(f"{path} already exists.")


async def _fill(source: Source, draft: Path, progress: Progress | None) -> None:
    if isinstance(source, SqliteFile):
        await source.save_as(draft)
        return
    async with await Sqlite.open(draft) as target:
        await copy(source, target, progress)
