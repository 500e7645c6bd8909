"""Open the configured database."""

from data import schema
from data.database import Database
from data.location import sqlite_path
from data.sqlite import Sqlite


async def open_database(location: str) -> Database:
    path = sqlite_path(location)
    path.parent.mkdir(parents=True, exist_ok=True)
    database = await Sqlite.open(path)
    await database.maintain(lambda session: _migrate(session, database.name))
    return database


async def _migrate(session: schema.Session, name: str) -> None:
    version = await schema.version_of(session, name)
    await schema.apply_migrations(session, version, schema.latest_version())
