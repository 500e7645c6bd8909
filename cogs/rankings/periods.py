"""What a board covers: all time, a month as YYYYMM, or on the daily board a day."""

from datetime import date, timedelta

from babel.dates import format_date

from data.rankings.finished_game import DAILY_BOARD
from data.rankings.standings import ALL_TIME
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
    """It stays true on a message that is read later."""
    if board == DAILY_BOARD:
        return period_code(board, period)
    if period == ALL_TIME:
        return words("period-all")
    name = format_date(date(*divmod(period, 100), 1), "LLLL y", babel_locale(words))
    return name.capitalize()
