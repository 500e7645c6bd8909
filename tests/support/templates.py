"""Cheap databases. The migrations run once in each test process, and tests get copies."""

import asyncio
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from data.storage import sqlite
from data.storage.connect import open_database
from data.storage.sqlite_file import make_file

# No test cuts the power, and a killed process loses nothing that it has handed to the system.
WITHOUT_FSYNC = (*sqlite._WRITER_PRAGMAS, "synchronous = OFF")


def migrate(location: str) -> None:
    async def open_and_close() -> None:
        await (await open_database(location)).close()

    with ThreadPoolExecutor(1) as thread:  # this one may have an event loop running
        thread.submit(asyncio.run, open_and_close()).result()


@cache
def sqlite_template() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        migrate(str(path := Path(folder) / "template.db"))
        return path.read_bytes()


def migrated_file(path: Path) -> Path:
    """Makes a new database there, with all its tables."""
    make_file(path)
    path.write_bytes(sqlite_template())
    return path
