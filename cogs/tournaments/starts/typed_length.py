"""A length of time, however someone types it: `15`, `1h30`, `in 2 days`, `1,5 Stunden`."""

import re
from functools import cache
from itertools import chain

from babel.units import format_unit

from cogs.rankings.periods import babel_locale
from data.catalogue import catalogue, in_any_language
from data.durations import DAY, HOUR, MINUTE, WEEK
from engine.reading import fold
from render.words import Words

_UNITS = {"minute": MINUTE, "hour": HOUR, "day": DAY, "second": 1, "week": WEEK}
_NEXT_SMALLER = {DAY: HOUR, HOUR: MINUTE, MINUTE: 1}
_PIECES = re.compile(r"[0-9]+(?:[.,][0-9]+)?|[^\W\d_]+|[^\s,.+]")
_HOURS_AND_MINUTES = re.compile(r"([0-9]):([0-5][0-9])")
_THOUSANDS = re.compile(r"[0-9]+[.,][0-9]{3}")  # 1,440 may be a day, or under two minutes


def with_short_fillers(text: str) -> str:
    """`daqui a 2 horas` becomes `in 2 horas`, since a length is read word by word."""
    for phrase in (each for each in in_any_language("typed-start-fillers") if " " in each):
        text = re.sub(rf"\b{re.escape(phrase)}\b", "in", text)
    return text


def read_length(text: str, words: Words) -> float | None:
    """In seconds, from folded text in this language or in English. A bare number is minutes."""
    fillers = in_any_language("typed-start-fillers")
    if text.rpartition(" ")[2] in fillers:
        return None  # the ET of "14h ET" is a time zone
    pieces = [piece for piece in _PIECES.findall(text) if piece not in fillers]
    if clock := _HOURS_AND_MINUTES.fullmatch("".join(pieces)):
        return int(clock[1]) * HOUR + int(clock[2]) * MINUTE
    if len(pieces) == 2 and pieces[0] in in_any_language("typed-start-one"):
        pieces[0] = "1"
    if len(pieces) == 1 and pieces[0].isalpha() and text.partition(" ")[0] in fillers:
        pieces.insert(0, "1")  # "через час"
    total, unit = 0.0, None
    for start in range(0, len(pieces), 2):
        amount, *name = pieces[start : start + 2]
        # The 30 of 1h30 is in the next smaller unit.
        unit = _unit(name[0], words) if name else _NEXT_SMALLER.get(unit or HOUR)
        if unit is None or not (amount.isascii() and amount[0].isdigit()):
            return None
        if _THOUSANDS.fullmatch(amount):
            return None
        total += float(amount.replace(",", ".")) * unit
    return total if pieces else None


def _unit(typed: str, words: Words) -> int | None:
    known = _unit_names(words) + _unit_names(catalogue())
    exact = (seconds for name, seconds in known if typed in (name, f"{name}s"))
    begun = (seconds for name, seconds in known if name.startswith(typed))
    declined = (seconds for name, seconds in known if len(name) > 3 and typed[:-1] == name)
    return next(chain(exact, begun, declined), None)


@cache
def _unit_names(words: Words) -> list[tuple[str, int]]:
    """Each unit as it is written after 1, 2 and 5, which between them take every plural form."""
    return [
        (name, seconds)
        for unit, seconds in _UNITS.items()
        for length in ("long", "short", "narrow")
        for count in (1, 2, 5)
        for name in re.findall(
            r"[^\W\d_]+",
            fold(format_unit(count, f"duration-{unit}", length, locale=babel_locale(words))),
        )
    ]
