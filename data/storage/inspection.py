"""Look a SQLite file over without changing it."""

import os
from pathlib import Path

from data.storage import schema
from data.storage.database import StoreError, StoreUnavailable
from data.storage.sqlite_file import damaged, require_recent_sqlite, snapshot, untouched

# Start-up reads every page of a file up to this size, and only the roots of a bigger one.
FULLY_READ_BYTES = 32 * 2**20


def require_writable(path: Path) -> None:
    """The folder must be writable too: SQLite keeps its log beside the file."""
    folder = next(parent for parent in path.parents if os.path.lexists(parent))
    if not folder.is_dir():
        raise StoreError(f"{path} cannot be made, because {folder} is not a folder.")
    for needed in (folder, path):
        if os.path.lexists(needed) and not os.access(needed, os.R_OK | os.W_OK):
            raise StoreUnavailable(f"{path} cannot be written: {needed} is read-only.")


async def inspect(path: Path, *, thorough: bool = False) -> int:
    """The schema's version, or 0 if there is none yet. Refuses a file that we must not use."""
    require_recent_sqlite()
    if not os.path.lexists(path):
        return 0
    if not os.path.isfile(path):  # noqa: PTH113 (Path raises where it may not look)
        raise StoreError(f"{path} is not a file. Give the path of the database itself.")
    async with snapshot(path, untouched(path)) as session:
        version = await schema.version_of(session, str(path))
        size = path.stat().st_size
        if size == 1:  # which SQLite takes for an empty database
            raise damaged(path, "it is cut short")
        if thorough or size <= FULLY_READ_BYTES:
            pragma = "integrity_check" if thorough else "quick_check"
            [(verdict,), *_] = await session.rows(f"PRAGMA {pragma}(1)")
            if verdict != "ok":
                raise damaged(path, verdict.splitlines()[-1])
        else:
            for table in await session.table_names():
                await session.rows(f"SELECT * FROM {schema.quoted(table)} LIMIT 1")
    return version
