"""A game night keeps its time on its zone's clocks."""

from dataclasses import replace
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from data.tournaments.recurrences import Recurrence, Status
from service.tournaments import rhythm


def game_night(every, first, zone="Europe/Berlin"):
    at = datetime.fromisoformat(first).replace(tzinfo=ZoneInfo(zone)).timestamp()
    return Recurrence(1, 2, 3, 4, Status.ACTIVE, every, zone, first, {}, 5, at)


def starts(recurrence, count, now=0):
    """In UTC."""
    found = []
    for _ in range(count):
        recurrence = replace(recurrence, after=rhythm.next_start(recurrence, now))
        found.append(f"{datetime.fromtimestamp(recurrence.after, UTC):%m-%d %H:%M}")
    return found


@pytest.mark.parametrize(
    ("every", "first", "expected"),
    [
        ("weekly", "2027-03-19T20:00", ["03-26 19:00", "04-02 18:00"]),
        ("weekly", "2027-10-22T20:00", ["10-29 18:00", "11-05 19:00"]),
        ("daily", "2027-03-26T02:30", ["03-27 01:30", "03-28 01:30", "03-29 00:30"]),  # skipped
        ("daily", "2027-10-30T02:30", ["10-31 00:30", "11-01 01:30"]),  # repeated
        ("monthly", "2027-01-31T20:00", ["02-28 19:00", "03-31 18:00", "04-30 18:00"]),
        ("monthly", "2027-12-30T20:00", ["01-30 19:00", "02-29 19:00", "03-30 18:00"]),
    ],
)
def test_nights_keep_their_local_time_and_date(every, first, expected):
    assert starts(game_night(every, first), len(expected)) == expected


@pytest.mark.parametrize(
    ("every", "expected"),
    [("daily", "06-02 18:00"), ("weekly", "06-05 18:00"), ("monthly", "06-15 18:00")],
)
def test_years_of_downtime_skip_what_was_missed_and_shift_nothing(every, expected):
    now = datetime(2037, 6, 2, 2, tzinfo=UTC).timestamp()
    assert starts(game_night(every, "2027-01-15T20:00"), 1, now) == [expected]


def test_a_new_rhythm_counts_from_the_latest_night():
    weekly = game_night("weekly", "2027-01-15T20:00")
    later = replace(weekly, after=rhythm.next_start(weekly, 0))
    assert starts(rhythm.repeating(later, "monthly"), 2) == ["02-22 19:00", "03-22 19:00"]
