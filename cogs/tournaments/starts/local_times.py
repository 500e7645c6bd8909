"""The moments that a typed day and time can stand for in one time zone."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta, tzinfo

from cogs.tournaments.starts.typed_clock import Day, Reading
from data.durations import DAY, HOUR, MINUTES_A_DAY
from service.limits import LONGEST_SIGN_UP_DAYS

_SKIPPED, _TOO_FAR, _PAST = "start-skipped", "start-too-far", "start-past"
_WRONG_WEEKDAY, _NO_SUCH_DAY = "start-wrong-weekday", "start-no-such-day"
_JUST_MISSED = "just-missed"
# Refusals' keys, the most telling first.
FAULTS = (_SKIPPED, _TOO_FAR, _PAST, _WRONG_WEEKDAY, _NO_SUCH_DAY)
# If one reading has such a fault, ask before using another reading.
DOUBTS = frozenset((_SKIPPED, _TOO_FAR, _JUST_MISSED))
# Offered for a day without a time.
_EVENING_HOURS = (18, 19, 20)
_OTHER_HOURS: dict[str | None, tuple[int, ...]] = {
    "MORNING": (9, 10, 11),
    "AFTERNOON": (14, 15, 16),
}
_SUNDAY = 6


def times_of(reading: Reading, now: float, zone: tzinfo) -> tuple[list[float], set[str]]:
    """Those at which a tournament can start, and what is wrong with the others."""
    local_now = datetime.fromtimestamp(now, zone).replace(tzinfo=None)
    faults: set[str] = set()
    times = []
    for local in _on_the_wall(reading, local_now, now, zone, faults):
        moments = _moments(local, zone)
        if not moments:
            faults.add(_SKIPPED if local > local_now else _PAST)
        for at in moments:
            if at <= now:
                faults.add(_PAST)
            elif at > now + LONGEST_SIGN_UP_DAYS * DAY:
                faults.add(_TOO_FAR)
            else:
                times.append(at)
    if not times and reading.hour is None and faults == {_PAST} and reading.days_ahead == 0:
        times.append((now // HOUR + 1) * HOUR)  # "tonight", typed after the hours on offer
    return times, faults


def _on_the_wall(
    reading: Reading, local_now: datetime, now: float, zone: tzinfo, faults: set[str]
) -> Iterator[datetime]:
    today = local_now.date()
    if reading.names_a_day:
        offered = [hour * 60 for hour in _OTHER_HOURS.get(reading.part_of_day, _EVENING_HOURS)]
        for day in _days(reading, today, faults):
            yield from (_at(day, each) for each in reading.minutes or offered)
        return
    for minutes in reading.minutes:  # the next time that the clock shows it
        local = _at(today, minutes % MINUTES_A_DAY)
        if local <= local_now and not any(at > now for at in _moments(local, zone)):
            local += timedelta(days=1)
        if local - local_now > timedelta(hours=23):
            faults.add(_JUST_MISSED)
        yield local


def _days(reading: Reading, today: date, faults: set[str]) -> list[date]:
    if reading.dates:
        days = [day for each in reading.dates if (day := _date(each, today))]
        if not days:
            faults.add(_NO_SUCH_DAY)
    elif reading.days_ahead is not None:
        days = [today + timedelta(days=reading.days_ahead)]
    else:
        assert reading.weekday is not None
        ahead = _days_until(reading.weekday, reading.week, today.weekday())
        return [today + timedelta(days=each) for each in ahead]
    fitting = [day for day in days if reading.weekday in (None, day.weekday())]
    if days and not fitting:
        faults.add(_WRONG_WEEKDAY)
    return fitting


def _days_until(weekday: int, week: str | None, today: int) -> list[int]:
    ahead = (weekday - today) % 7
    if week == "NEXTWEEK":  # for some, a Sunday begins the week
        return [7 - today + weekday] + ([ahead + 7] if today == _SUNDAY and ahead else [])
    if week == "NEXT" and ahead:  # people differ on one that is still in this week
        return [ahead, ahead + 7] if weekday > today or today == _SUNDAY else [ahead]
    if week == "NEXT":
        return [7]
    return [0, 7] if not ahead and week is None else [ahead]


def _date(day: Day, today: date) -> date | None:
    """Without a year it is the nearest, so that yesterday's date is past, not far off."""
    if day.month is None:
        coming = (today + timedelta(days=ahead) for ahead in range(62))
        return next((each for each in coming if each.day == day.day), None)
    years = [today.year - 1, today.year, today.year + 1]
    if day.year is not None:  # a far year is as past or as far as a near one, and cannot overflow
        years = [min(max(day.year, 1972), 2400)]
    found = []
    for year in years:
        with suppress(ValueError):
            found.append(date(year, day.month, day.day))
    return min(found, key=lambda each: abs(each - today), default=None)


def _at(day: date, minutes: int) -> datetime:
    return datetime.combine(day, time()) + timedelta(minutes=minutes)


def _moments(local: datetime, zone: tzinfo) -> list[float]:
    """Empty if the clocks skip it, and two if they go back over it."""
    both = {local.replace(tzinfo=zone, fold=fold).timestamp() for fold in (0, 1)}
    return sorted(
        at for at in both if datetime.fromtimestamp(at, zone).replace(tzinfo=None) == local
    )
