"""What `doctor` says about the database, its backups, and who can read them."""

import os
import shlex
from pathlib import Path

from cli.findings import Findings
from data.backups import kept_copies
from data.backups.kept_copies import DAYS_KEPT, KeptCopies
from data.storage import connect, guards
from data.storage.database import StoreError
from data.storage.inspection import require_writable
from data.storage.location import is_postgres, sqlite_path
from service.settings import Settings, settings_file

_OTHERS_MAY_READ = 0o044
_MOST_NAMED = 10


async def check_database(settings: Settings, findings: Findings) -> None:
    if not is_postgres(settings.database):
        guards.refuse_foreign_log(sqlite_path(settings.database))
    verdict, version = await connect.check(settings.database)
    if not version:
        guards.refuse_lost_database(settings.database, settings.kept_copies)
    findings.ok("Database", verdict)


async def check_backups(settings: Settings, findings: Findings) -> None:
    copies, kept = settings.kept_copies, settings.backups_kept
    if copies.daily_folder is not None and kept:
        require_writable(copies.daily_folder / "backup.db")
        findings.ok(
            "Backups", f"one a day goes to {copies.daily_folder}. The last {kept} are kept."
        )
        if kept > DAYS_KEPT:
            days = settings.erased_within_days
            findings.warning("Backups", f"Erased data stays in them for {days} days, not 30.")
    elif not kept:
        findings.ok("Backups", "Daily backups are off, since CHROMATABLE_BACKUPS_KEPT is 0.")
    else:
        findings.ok("Backups", "None is made of PostgreSQL without CHROMATABLE_BACKUP_FOLDER.")
    if staying := await _never_expiring(settings.database, copies):
        more = f" and {len(staying) - _MOST_NAMED} more" if len(staying) > _MOST_NAMED else ""
        findings.warning(
            "Old backups",
            "These never expire, and may hold data that players have erased. Delete them once you "
            f"no longer need them: {', '.join(map(str, staying[:_MOST_NAMED]))}{more}",
        )


async def _never_expiring(location: str, copies: KeptCopies) -> list[Path]:
    """Those that an earlier release made before an upgrade, and another database's daily ones."""
    staying = [path for path in copies.before_upgrades() if not await kept_copies.day_made(path)]
    try:
        async with connect.open_source(location) as source, source.snapshot() as db:
            own = await kept_copies.own_dailies(copies, db)
    except StoreError:
        return staying  # the database's own line says why
    return staying + [daily.path for daily in copies.dailies() if daily not in own]


def check_secrecy(settings: Settings, findings: Findings) -> None:
    """Windows keeps its permissions elsewhere, and a user's folders are private there."""
    secrets = {settings_file(): "your token"}
    if not is_postgres(settings.database):
        secrets[sqlite_path(settings.database)] = "players' data and hands"
    for path, holds in secrets.items() if os.name == "posix" else ():
        if path and path.is_file() and path.stat().st_mode & _OTHERS_MAY_READ:
            findings.warning(
                "Permissions",
                f"Other users of this machine can read {path}, which holds {holds}. "
                f"Run: chmod 600 {shlex.quote(str(path))}",
            )
