"""A backup a day, by whichever process claims it, and deleting the oldest."""

import asyncio
import json
import logging
import re
import shutil
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from data.storage import named_values
from data.storage.backups import DRAFT_PREFIX, write_backup
from data.storage.connect import open_source
from data.storage.database import Database, StoreError, Transaction
from data.storage.location import is_postgres, sqlite_path
from service.clocks.pacing import DAY
from service.upkeep.daily_chore import RETRY, DailyChore

log = logging.getLogger(__name__)

_LATEST = "daily-backup"


class LatestBackup(NamedTuple):
    made_at: float | None = None
    failed_at: float | None = None  # since then
    failure: str = ""


class DailyBackups(DailyChore):
    def __init__(
        self, db: Database, now: Callable[[], float], location: str, folder: Path, kept: int
    ) -> None:
        super().__init__("daily-backup-due")
        self._db, self._now = db, now
        self._location, self._folder, self._kept = location, folder, kept
        self._stem = "chromatable" if is_postgres(location) else sqlite_path(location).stem
        self._unstored: LatestBackup | None = None  # a full disk fails the database too

    async def latest(self) -> LatestBackup:
        stored = await named_values.load(self._db, _LATEST)
        return self._unstored or LatestBackup(*json.loads(stored or "[]"))

    async def handle(self, began_at: float) -> None:
        day = datetime.fromtimestamp(began_at, UTC).date()
        path = self._folder / f"{self._stem}-daily-{day}.db"
        try:
            async with open_source(self._location) as source:
                await write_backup(source, path, overwrite=True)
            await asyncio.to_thread(self._delete_the_oldest, path)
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

    def _delete_the_oldest(self, newest: Path) -> None:
        """Only files of our own naming, and drafts that a killed process left."""
        ours = re.compile(rf"{re.escape(self._stem)}-daily-\d{{4}}-\d\d-\d\d\.db")
        others = [each for each in self._folder.iterdir() if each != newest]
        older = sorted((each for each in others if ours.fullmatch(each.name)), reverse=True)
        for path in older[self._kept - 1 :]:
            path.unlink(missing_ok=True)
        long_ago = newest.stat().st_mtime - DAY
        for draft in others:
            if draft.name.startswith(DRAFT_PREFIX) and draft.stat().st_mtime < long_ago:
                shutil.rmtree(draft, ignore_errors=True)
