"""When a tournament starts, however someone types it: `1h30`, `friday 8pm`, `15.1. 20 Uhr`."""

import re
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from cogs.tournaments.starts.local_times import DOUBTS, FAULTS, times_of
from cogs.tournaments.starts.typed_clock import Reading, read_clock
from cogs.tournaments.starts.typed_length import read_length, with_short_fillers
from data.announcements.posting_time import zone_named
from data.catalogue import ENGLISH, LANGUAGES, catalogue
from data.durations import DAY
from engine.errors import Refusal, excerpt
from engine.reading import fold
from render.words import Words
from service.limits import LONGEST_SIGN_UP_DAYS
from service.servers import time_zones

LONGEST_TEXT, _MOST_WORDS = 100, 20
_DISCORD_TIME = re.compile(r"<t:([0-9]{1,12})(?::[a-z])?>")
_STARTS_WITH_A_NUMBER = re.compile(r"([0-9]+)(.?)")
_HALF_HOURS = re.compile(r"[0-9]+[.,](?:[0-9]|25|75) ?[^\W\d_]+\.?")  # 1.5h, 2.25 hours
_LIKE_20H30 = re.compile(r"(?:1[3-9]|2[0-3]) ?h ?[0-5][0-9]")
_DAY_DOT = re.compile(r"[0-9]+\.[0-9]+\.")  # 15.1.
_WRITE_20H30 = ("fr", "pt-BR")
_ISO_OFFSET = re.compile(r"([0-9]t[0-9:.]+)(-[0-9:]+)$")
_BEFORE_A_ZONE = re.compile(r"[()]|(?<=[0-9])(?=\+|utc|gmt|z$)")


class Meaning(NamedTuple):
    at: float
    zone: str | None = None  # of a time of day
    length: float | None = None  # in seconds, if it was typed as one


class UnclearStart(Refusal):
    def __init__(self, key: str, typed: str, candidates: Sequence[Meaning]) -> None:
        super().__init__(key, typed=excerpt(typed))
        self.candidates = candidates


class ZoneNeeded(UnclearStart):
    """It can be a time of day. Its candidates are what else it can be."""


def read_start(
    typed: str, now: float, zone: str | None, words: Words, *, lengths: bool = True
) -> Meaning:
    """Raises `UnclearStart` rather than guess. It may read files, so call it in a thread.

    Without `lengths`, a text that could be a length or a time of day is the latter.
    """
    if len(typed) > LONGEST_TEXT:
        raise Refusal("start-unreadable", typed=excerpt(typed))
    text = with_short_fillers(fold(typed))
    if stamp := _DISCORD_TIME.fullmatch(text):
        return Meaning(float(stamp[1]))
    languages = list(dict.fromkeys((words.language, ENGLISH, *LANGUAGES)))
    for language in languages:
        if (length := read_length(text, catalogue(language))) is not None:
            as_length = Meaning(now + length, length=length)
            readings = _also_on_the_clock(text, language, now)
            if not readings:
                return as_length
            is_plainly_a_time = language in _WRITE_20H30 and _LIKE_20H30.fullmatch(text)
            is_a_length = (
                lengths and length and not is_plainly_a_time and not _DAY_DOT.fullmatch(text)
            )
            return _only_meaning(typed, now, readings, [zone], [as_length] if is_a_length else [])
    readings, zones = _with_its_zone(text, languages, now)
    if not readings:
        raise Refusal("start-unreadable", typed=excerpt(typed))
    return _only_meaning(typed, now, readings, zones or [zone], [])


def _also_on_the_clock(text: str, language: str, now: float) -> list[Reading]:
    """What else a length can be. Short ones, such as `2h` and `1:30`, are only lengths."""
    number = _STARTS_WITH_A_NUMBER.match(text)
    if number is None or _HALF_HOURS.fullmatch(text):
        return []  # "in 20h", "8.5h"
    if number[2] in (".", ",") and not text[-1].isalpha():
        earliest = 0
    elif number[2] == ":":
        earliest = 2
    elif text.isdigit():
        earliest = 5  # 120 and 300 are minutes
    else:
        earliest = 13 if language == ENGLISH else 6  # the others write 8h for eight o'clock
    readings = read_clock(text.replace(",", "."), language, _year(now))
    possible = (each for each in readings if each.fault is None)
    return [each for each in possible if each.hour is None or earliest <= each.hour < 24]


def _with_its_zone(
    text: str, languages: Sequence[str], now: float
) -> tuple[list[Reading], list[str]]:
    def read(pieces: Sequence[str]) -> list[Reading]:
        tried = (read_clock(" ".join(pieces), language, _year(now)) for language in languages)
        return next(filter(None, tried), [])

    def split_at(spans: Iterable[tuple[int, int]]) -> tuple[list[Reading], list[str]] | None:
        for start, end in spans:
            name = " ".join(pieces[start:end])
            # The -10 of "8 -10" is more likely the end of a range than an offset.
            readings = [] if name[0] in "-−–" else read(pieces[:start] + pieces[end:])
            if readings and (zones := time_zones.meant_by(name, languages[0], now)):
                return readings, zones
        return None

    text = _BEFORE_A_ZONE.sub(" ", _ISO_OFFSET.sub(r"\1 utc\2", text))
    pieces = text.split()
    if (count := len(pieces)) > _MOST_WORDS:
        return [], []
    # A zone at the end comes first, since ET and LA are also words in French and Spanish.
    if found := split_at((start, count) for start in range(1, count)):
        return found
    if readings := read(pieces):
        return readings, []
    inner = ((start, start + size) for size in (2, 1) for start in range(count - size))
    if found := split_at(inner):
        return found
    if count > 1 and pieces[-1][0].isalpha() and any(each.minutes for each in read(pieces[:-1])):
        raise Refusal("start-unknown-zone", typed=excerpt(pieces[-1]))
    return [], []


def _only_meaning(
    typed: str,
    now: float,
    readings: Sequence[Reading],
    zones: Sequence[str | None],
    lengths: Sequence[Meaning],
) -> Meaning:
    if (fault := readings[0].fault) and all(each.fault for each in readings):
        raise _refusal(fault, typed)
    readings = [each for each in readings if each.fault is None]
    found: dict[float, Meaning] = {}
    faults: set[str] = set()
    for zone in zones:
        if zone is None:
            raise ZoneNeeded("start-which", typed, lengths)
        for reading in readings:
            times, its_faults = times_of(reading, now, zone_named(zone))
            faults |= its_faults
            for at in times:
                found.setdefault(at, Meaning(at, zone))
    meanings = [*lengths, *(found[at] for at in sorted(found))]
    if not meanings:
        raise _refusal(next(each for each in FAULTS if each in faults), typed)
    if not lengths and all(each.hour is None for each in readings):
        raise UnclearStart("start-which-hour", typed, meanings)
    # One meaning is not sure just because another could not be used.
    if len(meanings) > 1 or faults & DOUBTS:
        raise UnclearStart("start-which", typed, meanings)
    return meanings[0]


def _refusal(fault: str, typed: str) -> Refusal:
    return Refusal(fault, typed=excerpt(typed), days=LONGEST_SIGN_UP_DAYS)


def _year(now: float) -> int:
    return datetime.fromtimestamp(now, UTC).year


def check_in_reach(at: float, now: float, typed: str) -> None:
    if at <= now:
        raise Refusal("start-past", typed=excerpt(typed))
    if at > now + LONGEST_SIGN_UP_DAYS * DAY:
        raise Refusal("start-too-far", typed=excerpt(typed), days=LONGEST_SIGN_UP_DAYS)


def as_typed(at: float, zone: str | None) -> str:
    """A text that reads back, on a server in this zone, as that minute and no other."""
    local = datetime.fromtimestamp(at, zone_named(zone or "UTC"))
    if local.replace(fold=0).utcoffset() != local.replace(fold=1).utcoffset():
        return f"<t:{int(at)}>"  # the clocks go back, and show this time twice
    return f"{local:%Y-%m-%d %H:%M}" + ("" if zone else " UTC")
