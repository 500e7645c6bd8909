"""The copies of the database that the bot makes by itself: their names, and whose each one is."""

import itertools
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple

from data.people.players import placeholders
from data.storage import named_values
from data.storage.database import Reader, StoreError, Transaction
from data.storage.location import is_postgres, sqlite_path
from data.storage.sqlite_file import LATEST_ERASURE, snapshot, untouched

# A copy made just before an erasure is gone within 30 days of it.
DAYS_KEPT = 28

_DATABASE_ID, _LOCATION = "database-id", "database-location"
_DATED = r"(\d{4}-\d\d-\d\d)(?:-(\d{1,6}))?\.db"


class Dated(NamedTuple):
    day: date
    number: int  # among those of one day
    path: Path


class Origin(NamedTuple):
    """Which database a daily backup came from, and when."""

    database_id: str | None = None  # None from a release that noted none
    location: str | None = None  # tells a database from a copy of it that runs elsewhere
    latest_erasure: str | None = None


def day_of(time: float) -> date:
    return datetime.fromtimestamp(time, UTC).date()


@dataclass(frozen=True)
class KeptCopies:
    stem: str
    beside: Path  # the folder of the backup before an upgrade, and of what a restore replaced
    daily_folder: Path | None

    @classmethod
    def of(cls, location: str, home: Path, daily_folder: str | None = None) -> "KeptCopies":
        """For PostgreSQL, copies go to `home`, and daily backups need a `daily_folder`."""
        chosen = Path(daily_folder) if daily_folder else None
        if is_postgres(location):
            return cls("chromatable", home.resolve(), chosen)
        path = sqlite_path(location)
        return cls(path.stem, path.parent, chosen or path.parent / "backups")

    def new_daily(self, time: float) -> Path:
        assert self.daily_folder is not None
        return _unused_for_the_day(self.daily_folder, f"{self.stem}-daily-{day_of(time)}")

    def new_replaced(self, time: float) -> Path:
        return _unused_for_the_day(self.beside, f"{self.stem}-replaced-{day_of(time)}")

    def new_before_upgrade(self, version: int) -> Path:
        names = (f"{self.stem}-schema{version}-backup{n}.db" for n in itertools.count(1))
        return _unused(self.beside / name for name in names)

    def dailies(self) -> list[Dated]:
        """Of any database with this name, the newest first."""
        return self._dated(self.daily_folder, "daily") if self.daily_folder else []

    def replaced(self) -> list[Dated]:
        return self._dated(self.beside, "replaced")

    def before_upgrades(self) -> list[Path]:
        return [path for path, _ in self._named(self.beside, r"schema\d+-backup\d+\.db")]

    def _dated(self, folder: Path, kind: str) -> list[Dated]:
        found = []
        for path, name in self._named(folder, f"{kind}-{_DATED}"):
            with suppress(ValueError):  # no such day
                found.append(Dated(date.fromisoformat(name[1]), int(name[2] or 1), path))
        return sorted(found, reverse=True)

    def _named(self, folder: Path, pattern: str) -> list[tuple[Path, re.Match[str]]]:
        ours = re.compile(f"{re.escape(self.stem)}-{pattern}")
        return [
            (path, name)
            for path in sorted(folder.glob("*.db"))
            if (name := ours.fullmatch(path.name))
        ]


def _unused_for_the_day(folder: Path, name: str) -> Path:
    later = (f"{name}-{number}" for number in itertools.count(2))
    return _unused(folder / f"{each}.db" for each in itertools.chain([name], later))


def _unused(paths: Iterable[Path]) -> Path:
    return next(path for path in paths if not path.exists())


async def origin_of(reader: Reader) -> Origin:
    names = _DATABASE_ID, _LOCATION, LATEST_ERASURE
    return Origin(*[await named_values.load(reader, name) for name in names])


async def note_origin(tx: Transaction, database_id: str, location: str) -> None:
    """Store the `Origin` for the next backup. A database keeps the first id that it gets."""
    if await named_values.load(tx, _DATABASE_ID) is None:
        await named_values.exchange(tx, _DATABASE_ID, database_id)
    await named_values.exchange(tx, _LOCATION, location)


async def own_dailies(copies: KeptCopies, db: Reader) -> dict[Dated, Origin]:
    """This database's daily backups, the newest first. Unreadable files are left out."""
    ours, found = await origin_of(db), {}
    for daily in copies.dailies():
        with suppress(StoreError):
            async with snapshot(daily.path, untouched(daily.path)) as backup:
                origin = await origin_of(backup)
                if origin.database_id is None and await _has_our_games(backup, db):
                    found[daily] = origin._replace(location=ours.location)
                elif origin.database_id is not None and origin.database_id == ours.database_id:
                    found[daily] = origin
    return found


async def _has_our_games(backup: Reader, db: Reader) -> bool:
    """Tables' ids are random, so only the same database has the same ones."""
    ids = [row[0] for row in await backup.rows("SELECT id FROM tables LIMIT 100")]
    return not ids or bool(
        await db.rows(f"SELECT 1 FROM tables WHERE id IN ({placeholders(ids)})", *ids)
    )


async def day_made(backup_before_upgrade: Path) -> date | None:
    """None if it is from a release that promised to keep it, or cannot be read."""
    with suppress(StoreError, ValueError):
        async with snapshot(backup_before_upgrade, untouched(backup_before_upgrade)) as backup:
            [(ordinal,)] = await backup.rows("PRAGMA user_version")
            return date.fromordinal(ordinal)
    return None
