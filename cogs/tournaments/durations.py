"""A tournament's lengths of time, in words."""

from typing import Literal

from babel.units import format_unit

from cogs.rankings.periods import babel_locale
from data.durations import DAY, HOUR, MINUTE
from render.words import Words
from service.tournaments.breaks import whole_days


def duration(minutes: int, words: Words) -> str:
    return length_text(minutes * MINUTE, words)


def length_text(seconds: int, words: Words, width: Literal["long", "short"] = "long") -> str:
    """Exactly: 90 minutes are not rounded to 2 hours."""
    parts = []
    for unit, size in (("day", DAY), ("hour", HOUR), ("minute", MINUTE), ("second", 1)):
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(format_unit(count, f"duration-{unit}", width, locale=babel_locale(words)))
    return " ".join(parts)


def break_text(minutes: int, words: Words) -> str:
    if not minutes:
        return words("tournament-no-break")
    if days := whole_days(minutes):
        return words("tournament-round-every", count=days)
    return words("tournament-break", length=duration(minutes, words))
