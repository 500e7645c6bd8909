"""Names a board's period, and reads one that someone typed: `2026-03`, `march`, `yesterday`.

A period is all time, a month as YYYYMM, or a day on the daily board.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from babel.dates import format_date, get_month_names

from data.catalogue import catalogue, in_any_language
from data.rankings.finished_game import DAILY_BOARD
from data.rankings.leaderboard_order import ALL_TIME
from engine.errors import Refusal, excerpt
from engine.reading import fold
from render.words import Words

_DAY_ZERO = date(1970, 1, 1)


def babel_locale(words: Words) -> str:
    return words.language.replace("-", "_")


def period_of(board: str, day: date) -> int:
    return (day - _DAY_ZERO).days if board == DAILY_BOARD else day.year * 100 + day.month


def date_of(day: int) -> date:
    return _DAY_ZERO + timedelta(day)


def period_code(board: str, period: int) -> str:
    """A month or a day as it can be typed in any language."""
    if board == DAILY_BOARD:
        return date_of(period).isoformat()
    return f"{period // 100}-{period % 100:02}"


def period_name(board: str, period: int, words: Words) -> str:
    """Never "this month" or "today", so it stays true on a message that is read later."""
    if board == DAILY_BOARD:
        return period_code(board, period)
    if period == ALL_TIME:
        return words("period-all")
    name = format_date(date(*divmod(period, 100), 1), "LLLL y", babel_locale(words))
    return name.capitalize()


_PIECES = re.compile(r"[0-9]+|[^\W\d_]+")
_COMPACT = re.compile(r"(20[0-9]{2})([0-9]{2})([0-9]{2})?")
_FIRST_YEAR = 1971
_LEAP_GAP = 8  # years between two 29ths of February, at most


class TypedPeriod(NamedTuple):
    first_day: date
    is_day: bool


def read_period(typed: str, today: date, words: Words, month_first: bool = False) -> TypedPeriod:
    """In the player's language or in English. Without a year, it is the latest that has begun.

    `month_first` says how this player means 3/4.
    """
    text, languages = fold(typed[:100]), (words, catalogue())
    found = _named(text, today, languages)
    if found is None:
        readings = _readings(text, languages, month_first)
        found = next(filter(None, (_dated(today, *each) for each in readings)), None)
    if found is None:
        example = {"month": f"{today:%Y-%m}", "day": today.isoformat()}
        raise Refusal("board-when-unreadable", typed=excerpt(typed), **example)
    if found.first_day > today:
        raise Refusal("board-when-future", typed=excerpt(typed), day=today.isoformat())
    return found


def _named(text: str, today: date, languages: tuple[Words, ...]) -> TypedPeriod | None:
    first = today.replace(day=1)
    named = {
        "period-today": TypedPeriod(today, True),
        "period-yesterday": TypedPeriod(today - timedelta(1), True),
        "period-month": TypedPeriod(first, False),
        "period-last-month": TypedPeriod((first - timedelta(1)).replace(day=1), False),
    }
    for key, period in named.items():
        if any(_PIECES.findall(fold(words(key))) == _PIECES.findall(text) for words in languages):
            return period
    return None


def _readings(
    text: str, languages: tuple[Words, ...], month_first: bool
) -> Iterator[tuple[int | None, int, int | None]]:
    """Year, month and day, the likeliest first."""
    compact = _COMPACT.fullmatch(text)
    pieces = [*filter(None, compact.groups())] if compact else _PIECES.findall(text)
    numbers = [int(each) for each in pieces if each.isdecimal() and len(each) <= 2]
    years = [int(each) for each in pieces if each.isdecimal() and len(each) > 2]
    fillers = in_any_language("typed-date-fillers")
    names = [each for each in pieces if not each.isdecimal() and each not in fillers]
    if not years and len(numbers) + len(names) == 3 and numbers:
        years.append(2000 + numbers.pop())
    if len(years) > 1 or len(names) > 1:
        return
    year = years[0] if years else None
    if names:
        month = next(filter(None, (_month(names[0], words) for words in languages)), None)
        if month and len(numbers) <= 1:
            yield year, month, numbers[0] if numbers else None
    elif len(numbers) == 1 and year:
        yield year, numbers[0], None
    elif len(numbers) == 2:
        year_leads = len(pieces[0]) > 2
        first, second = numbers if month_first or year_leads else numbers[::-1]
        yield year, first, second
        if not year_leads:
            yield year, second, first


def _month(start: str, words: Words) -> int | None:
    fitting = {number for name, number in _month_names(words) if name.startswith(start)}
    return fitting.pop() if len(fitting) == 1 and len(start) >= 3 else None


@cache
def _month_names(words: Words) -> list[tuple[str, int]]:
    return [
        (fold(name), number)
        for context in ("format", "stand-alone")
        for number, name in get_month_names("wide", context, babel_locale(words)).items()
    ]


def _dated(today: date, year: int | None, month: int, day: int | None) -> TypedPeriod | None:
    for each in range(today.year, today.year - _LEAP_GAP - 1, -1) if year is None else [year]:
        with suppress(ValueError, OverflowError):
            first_day = date(each, month, 1 if day is None else day)
            if each >= _FIRST_YEAR and (year or first_day <= today):
                return TypedPeriod(first_day, day is not None)
    return None
