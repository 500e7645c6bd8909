"""Where a database is (a SQLite path or a PostgreSQL URL), and its size."""

import os
import re
from contextlib import suppress
from pathlib import Path

from data.storage.database import Reader, StoreError

SIDE_FILES = ("-wal", "-shm", "-journal")  # what SQLite adds to the name of its file
_SCHEME = re.compile(r"([a-z][a-z0-9+.-]+):/", re.IGNORECASE)
_POSTGRES_SCHEMES = ("postgresql://", "postgres://")
_PASSWORD_OPTION = re.compile(r"(password\s*=).*", re.IGNORECASE | re.DOTALL)
# Greedy, because a password that was not percent-encoded may hold any character.
_PASSWORD_BEFORE_HOST = re.compile(r"(:/+[^:]*:).*@", re.DOTALL)
_PASSWORD_WITHOUT_HOST = re.compile(r"(://[^:@/\[]*:)(?!\d+(?:[/?,]|$))[^@]+$")


def is_postgres(location: str) -> bool:
    return location.lower().startswith(_POSTGRES_SCHEMES)


def describe(location: str) -> str:
    """The location as it may be shown or logged: without its password."""
    shown = _PASSWORD_OPTION.sub(r"\1***", location)
    if _SCHEME.search(shown):
        shown = _PASSWORD_BEFORE_HOST.sub(r"\1***@", shown)
        shown = _PASSWORD_WITHOUT_HOST.sub(r"\1***", shown)
    return shown


def sqlite_path(location: str) -> Path:
    """Refuses what was plainly not meant as a file's name, so that no such file is made."""
    if (
        location.strip() in ("", ":memory:")
        or "\0" in location
        or _SCHEME.match(location.strip())
        or describe(location) != location
    ):
        raise StoreError(
            f"{describe(location)!r} is neither the path of a SQLite file nor a postgresql:// URL."
        )
    return Path(os.path.realpath(os.path.expanduser(location)))  # noqa: PTH111 (Path can raise)


def shown_name(location: str) -> str:
    """The `name` that the database has once it is open."""
    return describe(location) if is_postgres(location) else str(sqlite_path(location))


async def size_in_bytes(reader: Reader, location: str) -> int:
    if is_postgres(location):
        return int((await reader.rows("SELECT pg_database_size(current_database())"))[0][0])
    total = 0
    for suffix in ("", "-wal"):
        with suppress(FileNotFoundError):
            total += Path(f"{sqlite_path(location)}{suffix}").stat().st_size
    return total
