"""Copy the database to one SQLite file, even during play."""

import argparse
from pathlib import Path

from cli.errors import DONE, Failure


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", help="the file to write")
    parser.add_argument("--force", action="store_true", help="replace the file if it exists")
    parser.epilog = "To go back to it: chromatable restore PATH"


def run(arguments: argparse.Namespace) -> int:
    import asyncio

    from data.storage.location import describe, sqlite_path
    from service.settings import read_settings

    settings, path = read_settings(), sqlite_path(arguments.path)
    location = settings.database
    asyncio.run(_back_up(location, path, arguments.force, settings.kept_copies.beside))
    print(f"Backed up {describe(location)} to {path} ({path.stat().st_size:,} bytes).")
    return DONE


async def _back_up(location: str, path: Path, force: bool, swept: Path) -> None:
    from cli.copy_db import progress_bar
    from data.backups.writing import BackupExists, write_backup
    from data.storage.connect import open_source

    async with open_source(location) as database:
        try:
            with progress_bar() as progress:
                await write_backup(database, path, overwrite=force, progress=progress, swept=swept)
        except BackupExists as error:
            raise Failure(f"{error} Choose another path, or add --force to replace it.") from None
