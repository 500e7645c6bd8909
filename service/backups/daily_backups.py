"""A backup a day, by whichever process claims it, and deleting the oldest."""

import asyncio
import json
import logging
import secrets
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from data.backups import kept_copies
from data.backups.writing import write_backup
from data.durations import DAY
from data.storage import named_values
from data.storage.connect import open_source
from data.storage.database import Database, StoreError, Transaction
from data.storage.location import describe, size_in_bytes
from service.scheduler.work import RETRY, DailyChore
from service.settings import Settings

log = logging.getLogger(__name__)

_LATEST = "daily-backup"
LEFT_FREE_BYTES = 200 * 2**20  # and the database's size again, for an upgrade or a restore


class LatestBackup(NamedTuple):
    made_at: float | None = None
    failed_at: float | None = None  # since then
    failure: str = ""


class DailyBackups(DailyChore):
    def __init__(self, db: Database, now: Callable[[], float], settings: Settings) -> None:
        super().__init__("daily-backup-due")
        self._db, self._now = db, now
        self._location, self._kept = settings.database, settings.backups_kept
        self._copies = settings.kept_copies
        self._unstored: LatestBackup | None = None  # on a full disk, storing it fails too

    async def latest(self) -> LatestBackup:
        stored = await named_values.load(self._db, _LATEST)
        return self._unstored or LatestBackup(*json.loads(stored or "[]"))

    async def handle(self, began_at: float) -> None:
        try:
            path = await self._back_up(began_at)
        except (StoreError, OSError) as error:
            log.error("The daily backup failed, and is tried again in an hour: %s", error)
            failed = (await self.latest())._replace(failed_at=began_at, failure=str(error))
            await self._note(failed, began_at + RETRY)
        else:
            log.info("The daily backup is %s", path)
            await self._note(LatestBackup(began_at), began_at + DAY)

    async def _note(self, outcome: LatestBackup, due_at: float) -> None:
        async def store(tx: Transaction) -> None:
            await self._put_off(tx, due_at)
            await named_values.exchange(tx, _LATEST, json.dumps(outcome))

        self._unstored, self._due_at = outcome, due_at
        await self._db.write(store)
        self._unstored = None

    async def _back_up(self, now: float) -> Path:
        db, here = self._db, describe(self._location)
        await db.write(lambda tx: kept_copies.note_origin(tx, secrets.token_hex(16), here))
        own = await kept_copies.own_dailies(self._copies, db)
        older = [daily.path for daily, origin in own.items() if origin.location == here]
        path = self._copies.new_daily(now)
        size = await size_in_bytes(db, self._location)
        await asyncio.to_thread(_make_room, path.parent, 2 * size + LEFT_FREE_BYTES, older[1:])
        async with open_source(self._location) as source:
            await write_backup(source, path)
        for surplus in older[self._kept - 1 :]:
            await asyncio.to_thread(surplus.unlink, missing_ok=True)
        return path


def _make_room(folder: Path, needed: int, spare: list[Path]) -> None:
    """Delete the oldest of the `spare` backups, but only if that frees enough."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(f"Cannot write the backup in {folder}: {error.strerror}.") from error
    free = shutil.disk_usage(folder).free
    if free + sum(path.stat().st_size for path in spare) < needed:
        raise StoreError(
            f"The disk of {folder} has {free // 2**20:,} MB free, and a backup is made only with "
            f"{needed // 2**20:,} MB. Free some, or set CHROMATABLE_BACKUP_FOLDER to another disk."
        )
    for path in reversed(spare):
        if free >= needed:
            return
        free += path.stat().st_size
        path.unlink()
        log.warning("The disk is nearly full, so the backup %s was deleted early", path)
