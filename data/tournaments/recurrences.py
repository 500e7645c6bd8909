"""A game night: a tournament that repeats. Each of its nights is an ordinary tournament."""

import json
import logging
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Any, Literal

import msgspec

from data.scheduler.due_rows import DueRows, earliest, keys
from data.scheduler.scope import Scope
from data.storage.database import Reader, Row, Transaction, Value
from data.tournaments import night_reminders
from data.tournaments.model import Stage, Tournament
from engine.game import Json

log = logging.getLogger(__name__)

# The fields of a tournament that each night copies. A new setting belongs here.
SETTINGS = (
    *("format", "game", "locale", "name", "options", "pace", "casual", "rounds", "minutes"),
    *("call_role_id", "break_minutes", "break_zone", "season_nights", "teams"),
)
_QUEUES = {column: DueRows("recurrences", "id", column) for column in ("due_at", "tell_at")}


class Status(StrEnum):
    ACTIVE = "active"
    RESTING = "resting"
    STOPPED = "stopped"  # for good


class Rest(StrEnum):
    """Why it rests. The catalogue has `night-rests-<this>`."""

    EMPTY = "empty"
    CHANNEL_GONE = "channel-gone"
    BOT_REMOVED = "bot-removed"
    DAMAGED = "damaged"
    NO_ACCESS = "no-access"
    WRONG_CHANNEL = "wrong-channel"
    BARRED = "barred"  # its organiser is
    BUSY = "busy"  # too many of its nights are still being played

    @property
    def passes(self) -> bool:
        """Whether it wakes by itself once the cause is gone."""
        return self in (Rest.NO_ACCESS, Rest.WRONG_CHANNEL, Rest.BARRED, Rest.BUSY)


@dataclass(frozen=True, slots=True)
class Recurrence:
    id: int
    guild_id: int
    channel_id: int
    organiser_id: int | None
    status: Status
    every: str  # daily, weekly or monthly
    zone: str
    first: str  # the local date and time that sets its rhythm, such as 2027-01-15T20:00:00
    settings: Json  # see `SETTINGS`
    night_id: int  # its latest night
    after: float  # every night planned up to this time has been opened or skipped
    is_counted: bool = False  # whether the latest night is in `empty_nights` yet
    empty_nights: int = 0  # in a row
    computers: int = 0  # how many its first night had
    changes: int = 0  # of its rhythm, so that no two nights get one id
    rests_because: Rest | None = None
    note: Rest | None = None  # for its organiser, until it is sent
    notes: int = 0  # how many it has had, so that each has an identity of its own
    restored_at: float | None = None  # until the next night has been opened


_COLUMNS = ("id", "guild_id", "channel_id", "organiser_id", "status")
_BODY = [each.name for each in fields(Recurrence) if each.name not in _COLUMNS]
_SELECTED = ", ".join((*_COLUMNS, "body"))


def settings_of(tournament: Tournament) -> Json:
    """As they are stored, so that two of them compare rightly."""
    settings: Json = json.loads(json.dumps({name: getattr(tournament, name) for name in SETTINGS}))
    return settings


def _from_rows(rows: list[Row]) -> list[Recurrence]:
    """Leaves out a row that cannot be read."""
    found = []
    for *columns, body in rows:
        try:
            stored: dict[str, Any] = json.loads(body) | dict(zip(_COLUMNS, columns, strict=True))
            found.append(msgspec.convert(stored, Recurrence, strict=False))
        except (ValueError, TypeError, msgspec.ValidationError) as error:
            log.error("Game night %d cannot be read (%s)", columns[0], type(error).__name__)
    return found


async def _select(reader: Reader, clause: str, *values: Value) -> list[Recurrence]:
    sql = f"SELECT {_SELECTED} FROM recurrences WHERE {clause}"
    return _from_rows([*await reader.rows(sql, *values)])


async def load(reader: Reader, recurrence_id: int) -> Recurrence | None:
    return next(iter(await _select(reader, "id = ?", recurrence_id)), None)


async def lock(tx: Transaction, recurrence_id: int) -> Recurrence | None:
    """Loads it under a row lock. Whoever locks one of its nights too locks that first."""
    sql = f"UPDATE recurrences SET status = status WHERE id = ? RETURNING {_SELECTED}"
    return next(iter(_from_rows([*await tx.rows(sql, recurrence_id)])), None)


async def in_guild(reader: Reader, guild_id: int) -> list[Recurrence]:
    """Those that are active or resting."""
    return await _select(reader, "guild_id = ? AND status <> 'stopped' ORDER BY id", guild_id)


async def organised_by(reader: Reader, user_id: int) -> list[Recurrence]:
    return await _select(reader, "organiser_id = ? ORDER BY id", user_id)


async def not_stopped(reader: Reader) -> list[Recurrence]:
    return await _select(reader, "status <> 'stopped' ORDER BY id")


async def save(tx: Transaction, recurrence: Recurrence, due_at: float | None, now: float) -> None:
    """Inserts it, or else needs its `lock`. A note that was waiting keeps its time."""
    body = json.dumps({name: getattr(recurrence, name) for name in _BODY}, separators=(",", ":"))
    await tx.execute(
        f"INSERT INTO recurrences ({_SELECTED}, due_at, tell_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (id) DO UPDATE SET channel_id = excluded.channel_id,"
        " organiser_id = excluded.organiser_id, status = excluded.status, body = excluded.body,"
        " due_at = excluded.due_at, tell_at = CASE WHEN excluded.tell_at IS NOT NULL"
        " THEN COALESCE(recurrences.tell_at, excluded.tell_at) END",
        *(recurrence.id, recurrence.guild_id, recurrence.channel_id, recurrence.organiser_id),
        *(recurrence.status.value, body, due_at, None if recurrence.note is None else now),
    )
    if recurrence.status is Status.STOPPED:
        await night_reminders.remove_all(tx, recurrence.id)


async def open_night_ids(reader: Reader, recurrence_id: int) -> list[int]:
    sql = "SELECT id FROM events WHERE recurrence_id = ? AND status IN (?, ?) ORDER BY opened_at"
    rows = await reader.rows(sql, recurrence_id, Stage.SIGN_UP.value, Stage.RUNNING.value)
    return [night_id for (night_id,) in rows]


async def next_due(reader: Reader, scope: Scope) -> float | None:
    firsts = (queue.first_time(scope.condition) for queue in _QUEUES.values())
    return await earliest(reader, scope, *firsts)


async def claim(
    tx: Transaction,
    column: Literal["due_at", "tell_at"],
    now: float,
    until: float,
    most: int,
    scope: Scope,
) -> list[int]:
    """Takes a lease on those that are due."""
    return keys(await _QUEUES[column].claim(tx, now, until, most, scope))


async def set_due(tx: Transaction, recurrence_id: int, time: float) -> None:
    await tx.execute("UPDATE recurrences SET due_at = ? WHERE id = ?", time, recurrence_id)


async def set_aside(tx: Transaction, recurrence_id: int) -> None:
    """Stops one that cannot be read, and drops whatever it held on its organiser."""
    await tx.execute(
        "UPDATE recurrences SET status = 'stopped', organiser_id = NULL, body = '{}',"
        " due_at = NULL, tell_at = NULL WHERE id = ?",
        recurrence_id,
    )


async def has_organiser(reader: Reader, user_id: int) -> bool:
    """Also a game night whose settings are damaged."""
    return bool(await reader.rows("SELECT 1 FROM recurrences WHERE organiser_id = ?", user_id))


async def forget_organiser(tx: Transaction, user_id: int, now: float) -> None:
    """Their game nights go on, without their id or the name that they typed."""
    sql = "SELECT id FROM recurrences WHERE organiser_id = ? ORDER BY id"
    for (recurrence_id,) in await tx.rows(sql, user_id):
        if old := await lock(tx, recurrence_id):
            nameless = replace(old, organiser_id=None, settings=old.settings | {"name": ""})
            await save(tx, nameless, now, now)
        else:
            await set_aside(tx, recurrence_id)
