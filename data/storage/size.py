"""The database's size on disk."""

from contextlib import suppress
from pathlib import Path

from data.storage.database import Reader
from data.storage.location import is_postgres, sqlite_path


async def size_in_bytes(reader: Reader, location: str) -> int:
    if is_postgres(location):
        return int((await reader.rows("SELECT pg_database_size(current_database())"))[0][0])
    total = 0
    for suffix in ("", "-wal"):
        with suppress(FileNotFoundError):
            total += Path(f"{sqlite_path(location)}{suffix}").stat().st_size
    return total
