"""Each language's words for days and times, turned into tags that one grammar can read.

`sexta às 20h` becomes `FRI AT 20 H`. The names of days and months come from Babel.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from babel import Locale

from data.catalogue import catalogue
from engine.reading import fold

WEEKDAYS = ("MON", "TUE", "WED", "THU", "FRI", "SAT", "SUN")
MONTHS = ("JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC")
PARTS_OF_DAY = ("MORNING", "AFTERNOON", "EVENING", "NIGHT")
FRACTIONS = {"HALF": 30, "QUARTER": 15, "HALFTO": -30, "QUARTERTO": -15}
_LISTED = {
    **{
        tag.lower(): tag
        for tag in (
            *("TODAY", "TOMORROW", "OVERMORROW", "YESTERDAY", "THIS", "NEXT", *PARTS_OF_DAY),
            *("AT", "HOUR", "MINUTE", "NOON", "MIDNIGHT", "THE", "NTH"),
        )
    },
    "tonight": "TODAY EVENING",
    "next-week": "NEXTWEEK",
    "fillers": "",
}
_EVERYWHERE = {"h": "H", "am": "AM", "pm": "PM"}
_LETTER = r"[^\W\d_]"
_AM_OR_PM = re.compile(r"(?<=[0-9]) ?([ap])(?:\.? ?m\b\.?|$)")
_JOINING = re.compile(rf"['’`,@]|(?<={_LETTER})[-–]|[-–](?={_LETTER})| [-–] ")


def tagged(text: str, language: str) -> str:
    """From folded text. Words that the language lacks stay as they are, in lower case."""
    tags, pattern = _vocabulary(language)
    plain = _plain(_AM_OR_PM.sub(r" \1m ", text))
    text = " ".join(pattern.sub(lambda found: f" {tags[found[1]]} ", plain).split())
    if tags.get("mar") == "TUE":  # Spanish: March after a number, and else Tuesday
        text = re.sub(r"(?<![0-9:.])([0-9]{1,2}) TUE\b(?! [0-9]{1,2} [A-Z]{3}\b)", r"\1 MAR", text)
    if "morgen" in tags or "manana" in tags:  # which is tomorrow, but also the morning
        return re.sub(rf"\b(TODAY|THIS|THE|{'|'.join(WEEKDAYS)}) TOMORROW", r"\1 MORNING", text)
    return text


@cache
def is_month_first(language: str) -> bool:
    return str(Locale.parse(language, sep="-").date_formats["short"].pattern).startswith("M")


@cache
def has_am_and_pm(language: str) -> bool:
    """Whether 8:30 can be in the evening, as it can in Latin America's Spanish."""
    locale = Locale.parse("es-419" if language == "es" else language, sep="-")
    return "a" in locale.time_formats["short"].pattern


def _plain(text: str) -> str:
    return " ".join(_JOINING.sub(" ", text).split())


@cache
def _vocabulary(language: str) -> tuple[dict[str, str], re.Pattern[str]]:
    locale, words = Locale.parse(language, sep="-"), catalogue(language)

    def listed(key: str) -> list[str]:
        return [fold(each) for each in words(f"typed-time-{key}").split(",")]

    weekdays = dict(_names(locale.days, WEEKDAYS, 0))
    tags = _EVERYWHERE | dict(_names(locale.months, MONTHS, 1)) | weekdays
    for part in PARTS_OF_DAY:  # Freitagabend
        for word in listed(part.lower())[:1]:
            tags |= {day + word: f"{tag} {part}" for day, tag in weekdays.items() if len(day) > 5}
    tags |= {_plain(word): tag for key, tag in _LISTED.items() for word in listed(key)}
    for fraction in listed("fractions"):
        word, _, minutes = fraction.rpartition(" ")
        tags[_plain(word)] = next(tag for tag in FRACTIONS if FRACTIONS[tag] == int(minutes))
    longest_first = "|".join(map(re.escape, sorted(tags, key=len, reverse=True)))
    return tags, re.compile(rf"(?<!{_LETTER})({longest_first})(?!{_LETTER})\.?")


def _names(table: Any, tags: Sequence[str], first: int) -> Iterator[tuple[str, str]]:
    """In full, abbreviated, and cut short anywhere that leaves no doubt: `thurs`, `sexta`."""
    names = set()
    for number, tag in enumerate(tags, first):
        for context in ("format", "stand-alone"):
            full = fold(table[context]["wide"][number]).partition("-")[0]
            short = fold(table[context]["abbreviated"][number]).rstrip(".")
            forms = {short, full, *(full[:length] for length in range(3, len(full)))}
            forms.add(re.sub("а$", "у", full))  # Russian's "в пятницу"
            names |= {(form, tag) for form in forms}
    count = Counter(name for name, _ in names)
    return ((name, tag) for name, tag in sorted(names) if count[name] == 1)
