"""When a game night's nights are planned: always at the same time on its zone's clocks.

A monthly one keeps its date, or takes the last day of a month that is too short. A time that the
clocks skip comes as much later as they jumped, and one that they repeat counts the first time.
"""

from calendar import monthrange
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from data.tournaments.recurrences import Recurrence

DAILY, WEEKLY, MONTHLY = RHYTHMS = ("daily", "weekly", "monthly")
_LONGEST_GAP = {DAILY: timedelta(1), WEEKLY: timedelta(7), MONTHLY: timedelta(31)}


def on_the_clock(at: float, zone: str) -> datetime:
    return datetime.fromtimestamp(int(at), ZoneInfo(zone)).replace(tzinfo=None, fold=0)


def next_start(recurrence: Recurrence, now: float) -> float:
    """Of the first night that is still ahead, and neither opened nor skipped."""
    after, zone = max(recurrence.after, now), ZoneInfo(recurrence.zone)
    first = datetime.fromisoformat(recurrence.first)
    passed = (on_the_clock(after, recurrence.zone) - first) // _LONGEST_GAP[recurrence.every]
    planned = (_nth(first, recurrence.every, n) for n in count(max(passed - 1, 0)))
    return next(at for each in planned if (at := each.replace(tzinfo=zone).timestamp()) > after)


def _nth(first: datetime, every: str, number: int) -> datetime:
    if every != MONTHLY:
        return first + number * _LONGEST_GAP[every]
    years, month = divmod(first.month - 1 + number, 12)
    year = first.year + years
    return first.replace(year, month + 1, min(first.day, monthrange(year, month + 1)[1]))


def set_by(recurrence: Recurrence, at: float, zone: str) -> Recurrence:
    """With the rhythm that a night at this time sets."""
    first = on_the_clock(at, zone).isoformat()
    return replace(recurrence, zone=zone, first=first, changes=recurrence.changes + 1)


def repeating(recurrence: Recurrence, every: str) -> Recurrence:
    """At the same time of day, counted from the night that was last opened or skipped."""
    if every == recurrence.every:
        return recurrence
    day = on_the_clock(recurrence.after, recurrence.zone).date()
    first = datetime.combine(day, datetime.fromisoformat(recurrence.first).time())
    return replace(recurrence, every=every, first=first.isoformat(), changes=recurrence.changes + 1)
