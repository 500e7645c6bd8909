"""Numbered migrations, shared by both databases."""

import sqlite3
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path

from data.storage.backend import Backend, Session, Source
from data.storage.database import StoreError

MIGRATIONS = Path(__file__).parents[1] / "migrations"
VERSION_TABLE = "chromatable_schema"


def _scripts() -> list[Path]:
    return sorted(MIGRATIONS.glob("[0-9][0-9][0-9][0-9]_*.sql"))


def latest_version() -> int:
    return len(_scripts())


def _statements(script: str) -> Iterator[str]:
    statement = ""
    for piece in script.split(";"):
        statement += f"{piece};"
        if sqlite3.complete_statement(statement):
            if any(line.partition("--")[0].strip("; ") for line in statement.splitlines()):
                yield statement
            statement = ""


async def version_of(session: Session, name: str) -> int:
    """0 for an empty database. Refuses another program's, and a newer release's."""
    tables = await session.table_names()
    if not tables:
        return 0
    if VERSION_TABLE not in tables:
        raise StoreError(
            f"{name} holds another program's tables, such as {tables[0]!r}, and was left "
            "untouched. Give Chromatable a database of its own."
        )
    [(version,)] = await session.rows(f"SELECT COALESCE(MAX(version), 0) FROM {VERSION_TABLE}")
    if version > latest_version():
        raise StoreError(
            f"{name} is from a newer release of Chromatable (schema {version}; this release knows "
            f"{latest_version()}), and was left untouched. Upgrade Chromatable."
        )
    return int(version)


async def stored_version(database: Source) -> int:
    async with database.snapshot() as session:
        return await version_of(session, database.name)


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


async def apply_migrations(session: Session, current: int, wanted: int) -> None:
    await session.execute(
        f"CREATE TABLE IF NOT EXISTS {VERSION_TABLE} (version INTEGER PRIMARY KEY)"
    )
    for version, script in enumerate(_scripts()[current:wanted], start=current + 1):
        for statement in _statements(script.read_text(encoding="utf-8")):
            await session.execute(statement)
        await session.execute(f"INSERT INTO {VERSION_TABLE} (version) VALUES (?)", version)


async def upgrade(database: Backend, back_up: Callable[[int], Awaitable[None]]) -> None:
    """Apply every missing migration or none. `back_up` is told the version that it saves."""
    if await stored_version(database) == latest_version():
        return

    async def migrate(session: Session) -> None:
        # Another process may have done it while this one waited for the lock.
        version = await version_of(session, database.name)
        if 0 < version < latest_version():
            await back_up(version)
        await apply_migrations(session, version, latest_version())

    await database.maintain(migrate)
