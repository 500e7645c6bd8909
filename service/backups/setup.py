"""Wires daily backups, and the removal of old copies. They have no command in Discord."""

from collections.abc import Callable

from data.storage.database import Database
from service.backups.daily_backups import DailyBackups
from service.backups.erasure_cleanup import ErasureCleanup
from service.scheduler.scheduler import Scheduler
from service.scheduler.tasks import Tasks
from service.scheduler.work import HOURLY, Routine
from service.settings import Settings


def setup(
    db: Database, now: Callable[[], float], settings: Settings, scheduler: Scheduler, tasks: Tasks
) -> DailyBackups | None:
    scheduler.serve(Routine(ErasureCleanup(db, now, settings, tasks).run, HOURLY))
    if not settings.makes_daily_backups:
        return None
    scheduler.serve(daily_backups := DailyBackups(db, now, settings))
    return daily_backups
