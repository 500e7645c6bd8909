"""What a text says about a day and a time of day, before any calendar or zone is applied."""

import re
from calendar import monthrange
from dataclasses import dataclass, replace
from typing import NamedTuple

from cogs.tournaments.starts.time_words import (
    FRACTIONS,
    MONTHS,
    PARTS_OF_DAY,
    WEEKDAYS,
    has_am_and_pm,
    is_month_first,
    tagged,
)
from cogs.tournaments.starts.typed_length import read_length
from data.catalogue import catalogue, in_any_language
from data.durations import DAY

_DAYS_AHEAD = {"YESTERDAY": -1, "TODAY": 0, "TOMORROW": 1, "OVERMORROW": 2}
_A_LEAP_YEAR = 2000

_MONTH, _FRACTION = "|".join(MONTHS), "|".join(FRACTIONS)
_START, _END = r"(?<![0-9:./-])", r"(?![0-9:])"
_NOT_AN_HOUR = rf"(?![0-9:]|\.[0-9]| (?:H|HOUR|AM|PM|{_FRACTION})\b)"
_ISO_DATE = rf"{_START}(?P<year>\d{{4}})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?:t(?=\d))?"
_NAMED_DATES = (
    rf"{_START}(?P<day>\d\d?)(?:\.| NTH)? ?(?P<month>{_MONTH})\b",
    rf"\b(?P<month>{_MONTH})(?: THE)? (?P<day>\d\d?){_NOT_AN_HOUR}(?: NTH)?",
)
_NUMBERED_DATES = (
    rf"{_START}(?P<one>\d\d?)(?P<mark>[./-])(?P<two>\d\d?)(?P=mark)(?P<year>\d{{4}}|\d\d){_END}",
    rf"{_START}(?P<one>\d\d?)(?P<mark>/)(?P<two>\d\d?){_END}",
    rf"{_START}(?P<one>\d\d?)(?P<mark>\.)(?P<two>1[0-2]|0?[1-9])\.",
)
_DOTTED_DATE = rf"{_START}(?<!AT )(?P<one>\d\d?)(?P<mark>\.)(?P<two>\d\d?){_NOT_AN_HOUR}"
_HOUR, _MINUTE = rf"{_START}(?P<hour>\d\d?)", r"(?P<minute>\d\d)(?![0-9])"
_BETWEEN = r"(?:[. ]|-(?=00|15|30|45))?"  # 20-00 is a time, but 8-10 is a range
_UNIT = r"(?: (?:H|HOUR)\b)?"
# Each with whether its hour is on the 24-hour clock, if the language has no other. Surest first.
_TIMES = (
    (rf"{_START}(?P<hour>\d\d):{_MINUTE}:[0-5]\d(?:\.\d+)?", True),
    (rf"{_HOUR} ?: ?{_MINUTE}{_UNIT}", True),
    (rf"{_HOUR}\.{_MINUTE} (?:H|HOUR)\b", True),
    (rf"{_HOUR}(?:[. ]?{_MINUTE})?(?= [AP]M\b)", False),
    (rf"{_HOUR} H\b(?: {_MINUTE}(?![./])(?: MINUTE)?)?", True),
    (rf"{_HOUR} HOUR\b(?: {_MINUTE}(?![./])(?: MINUTE)?)?", False),
    (rf"(?<=AT ){_HOUR}(?:{_BETWEEN}{_MINUTE})?(?![0-9.-])", False),
    (rf"{_HOUR}{_BETWEEN}{_MINUTE}{_UNIT}(?!.*\d\.\d)", True),
)
_BARE_HOUR = rf"{_HOUR}(?![0-9.]| NTH)"


class Day(NamedTuple):
    day: int
    month: int | None = None
    year: int | None = None

    @property
    def exists(self) -> bool:
        if self.month is None:
            return 1 <= self.day <= 31
        if not 1 <= self.month <= 12:
            return False
        return 1 <= self.day <= monthrange(self.year or _A_LEAP_YEAR, self.month)[1]


@dataclass(frozen=True)
class Reading:
    hour: int | None = None  # as it was written
    # What that time can be, after midnight. Past a day's worth, it is in the following night.
    minutes: tuple[int, ...] = ()
    dates: tuple[Day, ...] = ()  # what the date can be
    days_ahead: int | None = None
    weekday: int | None = None
    week: str | None = None  # THIS, NEXT or NEXTWEEK
    part_of_day: str | None = None  # where there is no hour

    @property
    def fault(self) -> str | None:
        """The refusal's key, if no calendar or zone could make it right."""
        if self.hour is not None and not self.minutes:
            return "start-no-such-time"
        if self.dates and not any(each.exists for each in self.dates):
            return "start-no-such-day"
        return None

    @property
    def names_a_day(self) -> bool:
        return bool(self.dates) or self.days_ahead is not None or self.weekday is not None


class _Rest:
    """The text that no pattern has taken yet."""

    def __init__(self, text: str) -> None:
        self.text = text

    def take(self, *patterns: str) -> re.Match[str] | None:
        for pattern in patterns:
            if found := re.search(pattern, self.text, re.ASCII):
                # The bar keeps the numbers on either side from being read as one time.
                self.text = f"{self.text[: found.start()]} | {self.text[found.end() :]}"
                self.text = " ".join(self.text.split())
                return found
        return None

    def take_tag(self, *tags: str) -> str | None:
        found = self.take(rf"\b(?:{'|'.join(tags)})\b")
        return found[0] if found else None


def read_clock(text: str, language: str, this_year: int) -> list[Reading]:
    """From folded text; none unless every word is understood. `15.01` is a time or a date."""
    text, days_ahead = _without_days_ahead(text, language)
    text = tagged(text, language)
    tried = (_read(text, language, this_year, days_ahead, as_date) for as_date in (False, True))
    readings = list(dict.fromkeys(filter(None, tried)))
    return [each for each in readings if each.fault is None] or readings[:1]


def _without_days_ahead(text: str, language: str) -> tuple[str, int | None]:
    """As in "in 2 days at 20:00"."""
    pieces = text.replace(",", " ").split()
    for start, piece in enumerate(pieces):
        if piece in in_any_language("typed-start-fillers"):
            length = read_length(" ".join(pieces[start : start + 3]), catalogue(language))
            if length and length % DAY == 0 and length < 1000 * DAY:
                return " ".join(pieces[:start] + pieces[start + 3 :]), int(length // DAY)
    return text, None


def _read(
    text: str, language: str, this_year: int, days_ahead: int | None, as_date: bool
) -> Reading | None:
    """`as_date` decides a number that can be either: `15.01`, or the 15 of `friday 15`."""
    rest = _Rest(text)
    is_iso = re.search(_ISO_DATE, text, re.ASCII) is not None
    dates = _take_date(rest, language, this_year)
    if as_date and not dates and (found := rest.take(_DOTTED_DATE)):
        dates = _in_either_order(found, language)
    if days_ahead is None and (relative := rest.take_tag(*_DAYS_AHEAD)):
        days_ahead = _DAYS_AHEAD[relative]
    weekday = rest.take_tag(*WEEKDAYS)
    week = rest.take_tag("THIS", "NEXT", "NEXTWEEK")
    if weekday is None and week is not None:
        if week != "THIS":
            return None
        days_ahead = days_ahead or 0  # "this evening"
    reading = Reading(
        dates=dates,
        days_ahead=days_ahead,
        weekday=WEEKDAYS.index(weekday) if weekday else None,
        week=week,
    )
    takes_bare_hour = days_ahead is not None or (weekday is not None and not as_date)
    reading = _take_time(rest, reading, is_iso or not has_am_and_pm(language), takes_bare_hour)
    if not dates and days_ahead is None:
        beside_weekday = [r"(?<![0-9.])(\d\d?)(?![0-9.])"] if weekday else []
        if found := rest.take(r"(?<!\d)(\d\d?) NTH", r"THE (\d\d?)(?!\d)\.?", *beside_weekday):
            reading = replace(reading, dates=(Day(int(found[1])),))
    is_all_read = set(rest.text.split()) <= {"|", "AT", "THE", "HOUR", ".", "!"}
    is_twice = bool(dates) and days_ahead is not None
    says_something = reading.names_a_day or reading.hour is not None
    return reading if is_all_read and says_something and not is_twice else None


def _take_date(rest: _Rest, language: str, this_year: int) -> tuple[Day, ...]:
    if found := rest.take(_ISO_DATE):
        return (Day(int(found["day"]), int(found["month"]), int(found["year"])),)
    named = [found for each in _NAMED_DATES if (found := re.search(each, rest.text, re.ASCII))]
    if named:
        found = min(named, key=lambda each: each.start())
        rest.take(found.re.pattern)
        year = _take_year(rest, this_year)
        return (Day(int(found["day"]), MONTHS.index(found["month"]) + 1, year),)
    found = rest.take(*_NUMBERED_DATES)
    return _in_either_order(found, language) if found else ()


def _take_year(rest: _Rest, this_year: int) -> int | None:
    """The 1930 of "Jan 15 1930" is a time, unless there is another."""
    found = re.search(r"(?<=\| )\d{4}\b(?! (?:H|HOUR)\b)", rest.text, re.ASCII)
    if found is None:
        return None
    is_only_number = len(re.findall(r"\d+", rest.text)) == 1
    if is_only_number and abs(int(found[0]) - this_year) > 1:
        return None
    rest.take(found.re.pattern)
    return int(found[0])


def _in_either_order(found: re.Match[str], language: str) -> tuple[Day, ...]:
    """English is written both ways round. Other languages, and dots, put the day first."""
    one, two, written_year = int(found["one"]), int(found["two"]), found.groupdict().get("year")
    year = int(written_year) + (2000 if len(written_year) == 2 else 0) if written_year else None
    day_first, month_first = Day(one, two, year), Day(two, one, year)
    if found["mark"] != "." and (is_month_first(language) or two > 12):
        return tuple(dict.fromkeys((day_first, month_first)))
    return (day_first,)


def _take_time(
    rest: _Rest, reading: Reading, writes_24_hours: bool, takes_bare_hour: bool
) -> Reading:
    part = rest.take_tag(*PARTS_OF_DAY)
    named = rest.take_tag("NOON", "MIDNIGHT")
    fraction = rest.take_tag(*FRACTIONS)
    times = list(_TIMES)
    if part or named or fraction or takes_bare_hour:
        times.append((rf"(?<!THE ){_BARE_HOUR}", False))
    taken = ((found, is_digital) for each, is_digital in times if (found := rest.take(each)))
    found, is_digital = next(taken, (None, False))
    if found is None and named is None:
        if fraction:
            rest.text += f" {fraction}"  # of no hour, so it stays unread
        return replace(reading, part_of_day=part)
    written = found["hour"] if found else "12"
    hour, minute = int(written), int(found.groupdict().get("minute") or 0) if found else 0
    half = rest.take_tag("AM", "PM") or named or part
    if half == "AM" and part in ("EVENING", "NIGHT") and hour in (12, *range(6)):
        half = "NIGHT"  # "friday night 1am" is on Saturday for most people
    elif half == "AM" and found and found[0] == "12":
        half = "MIDNIGHT"  # people differ on which day "12am" belongs to
    is_24_hours = (written[0] == "0" or (is_digital and writes_24_hours)) and half is None
    hours = [hour] if is_24_hours else _hours(hour, half)
    if minute > 59 or hour > 24 or (hour == 24 and minute):
        hours = []
    added = FRACTIONS[fraction] if fraction else 0
    return replace(reading, hour=hour, minutes=tuple(h * 60 + minute + added for h in hours))


def _hours(hour: int, half: str | None) -> list[int]:
    """On the 24-hour clock. A night's small hours may be those of the day named, or the next."""
    small_hours = [hour % 12, hour % 12 + 24]
    if hour > 12:
        return [] if half in ("AM", "MORNING", "NOON", "MIDNIGHT") else [hour]
    match half:
        case "AM":
            return [hour % 12]
        case "PM":
            return [hour % 12 + 12] if hour else []
        case "MORNING":
            return [0, 12] if hour == 12 else [hour]
        case "NOON" | "AFTERNOON":
            return [hour] if hour >= 11 else [hour + 12]
        case "MIDNIGHT":
            return small_hours if hour % 12 == 0 else []
        case "EVENING":
            return small_hours if hour % 12 < 4 else [hour + 12]
        case "NIGHT":
            return small_hours if hour % 12 < 6 else [hour + 12]
    return [hour] if hour % 12 == 0 else [hour, hour + 12]
