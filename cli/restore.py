"""Put a backup in the database's place, and keep what was there beside it."""

import argparse

from cli.errors import DONE


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("backup", metavar="BACKUP", help="a backup's file, which is left as it is")


def run(arguments: argparse.Namespace) -> int:
    import asyncio
    import time
    from functools import partial

    from data.backups.kept_copies import DAYS_KEPT
    from data.backups.restoring import restore
    from data.storage.location import describe, sqlite_path
    from service.backups.after_restore import adjust
    from service.settings import read_settings

    settings, backup, now = read_settings(), sqlite_path(arguments.backup), time.time()
    location = settings.database
    adjusting = partial(adjust, replaces=location, now=now)
    kept = asyncio.run(restore(backup, location, settings.kept_copies, now, adjusting))
    what_was_there = f" What was there is in {kept} for {DAYS_KEPT} days; rename it to keep it."
    print(f"Restored {backup} to {describe(location)}.{what_was_there if kept else ''}")
    return DONE
