"""Removing erased players' data from the files on this machine. Each process has its own disk."""

import asyncio
import logging
from collections.abc import Callable
from datetime import date
from pathlib import Path

from data.backups import drafts, kept_copies
from data.backups.kept_copies import DAYS_KEPT, day_of
from data.storage import named_values
from data.storage.database import Database, StoreError
from data.storage.location import SIDE_FILES
from data.storage.sqlite_file import LATEST_ERASURE
from service.scheduler.tasks import Tasks
from service.settings import Settings

log = logging.getLogger(__name__)

_CLEARED = "traces-cleared"  # the latest erasure whose traces are gone from the file


class ErasureCleanup:
    def __init__(
        self, db: Database, now: Callable[[], float], settings: Settings, tasks: Tasks
    ) -> None:
        self._db, self._now, self._copies = db, now, settings.kept_copies
        self._dailies_last = settings.erased_within_days - 2
        self._tasks = tasks
        self._clearing: tuple[str, int] | None = None  # for which erasure, and where to go on

    async def run(self) -> None:
        """If an error or a long read interrupts it, the next run continues."""
        for step in (self._remove_old_files, self._clear_traces):
            try:
                await step()
            except (StoreError, OSError) as error:
                log.warning("Erased data may stay on the disk for another hour: %s", error)

    async def _remove_old_files(self) -> None:
        copies = self._copies
        for folder in {copies.beside, copies.daily_folder or copies.beside}:
            await asyncio.to_thread(drafts.remove_abandoned, folder)
        for path in await self._expired(day_of(self._now())):
            for suffix in (*SIDE_FILES, ""):
                await asyncio.to_thread(Path(f"{path}{suffix}").unlink, missing_ok=True)
            log.info("%s has expired, and was deleted", path)

    async def _expired(self, today: date) -> list[Path]:
        copies = self._copies
        made: dict[Path, date | None] = {each.path: each.day for each in copies.replaced()}
        made |= {path: await kept_copies.day_made(path) for path in copies.before_upgrades()}
        expired = [path for path, day in made.items() if day and (today - day).days >= DAYS_KEPT]
        # A daily backup gets this old only if newer ones fail. Keep it unless an erasure followed.
        latest_erasure = await named_values.load(self._db, LATEST_ERASURE)
        return expired + [
            daily.path
            for daily, origin in (await kept_copies.own_dailies(copies, self._db)).items()
            if (today - daily.day).days >= self._dailies_last
            and origin.latest_erasure != latest_erasure
        ]

    async def _clear_traces(self) -> None:
        """A database from an earlier release gets this once, for the erasures before it."""
        if self._db.shared:
            return
        latest = await named_values.load(self._db, LATEST_ERASURE) or ""
        erasure, start = self._clearing or (latest, 0)
        if erasure == await named_values.load(self._db, _CLEARED):
            return
        while not self._tasks.closing:
            self._clearing = erasure, start
            reached = await self._db.clear_traces(start)
            if reached is None:
                await self._db.write(lambda tx: named_values.exchange(tx, _CLEARED, erasure))
                self._clearing = None
            if reached is None or reached == start:
                return
            start = reached
