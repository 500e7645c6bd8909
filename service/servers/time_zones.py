"""A time zone, however someone types it: `Europe/Berlin`, `são paulo`, `Japan`, `UTC+2`, `CET`.

The first call for a language reads some hundred files, so call these in a thread.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from babel import Locale
from babel.core import get_global

from engine.reading import fold

LONGEST_TEXT = 60
# Offered first, and chosen to stand for the zones whose clocks agree with theirs.
WELL_KNOWN = (
    *("UTC", "Europe/London", "Europe/Berlin", "Europe/Paris", "Europe/Madrid", "Europe/Kyiv"),
    *("Europe/Moscow", "America/New_York", "America/Chicago", "America/Denver"),
    *("America/Los_Angeles", "America/Toronto", "America/Mexico_City", "America/Bogota"),
    *("America/Sao_Paulo", "America/Argentina/Buenos_Aires", "Africa/Lagos"),
    *("Africa/Johannesburg", "Asia/Dubai", "Asia/Kolkata", "Asia/Singapore", "Asia/Shanghai"),
    *("Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland"),
)
# What people call each zone. These come before IANA's own EST and MST, which have no summer time.
_ALSO_CALLED = {
    "UTC": "utc, gmt, z, zulu, etc utc, etc gmt",
    "CET": "cet, cest, mez, mesz",
    "EET": "eet, eest",
    "WET": "wet, west",
    "Europe/London": "bst, uk, england, scotland, wales, manchester, edinburgh",
    "Europe/Dublin": "ist",
    "Europe/Berlin": "munich, munchen, hamburg, frankfurt, cologne, koln",
    "Europe/Madrid": "barcelona",
    "Europe/Rome": "milan",
    "Europe/Moscow": "msk, мск, москве, st petersburg, saint petersburg, санкт петербург",
    "America/New_York": "et, est, edt, eastern, nyc, boston, washington, miami, atlanta",
    "America/Chicago": "ct, cst, cdt, central, dallas, houston, austin",
    "America/Denver": "mt, mst, mdt, mountain",
    "America/Phoenix": "mst, arizona",
    "America/Los_Angeles": "pt, pst, pdt, pacific, la, california, san francisco, seattle",
    "America/Mexico_City": "cst, cdmx",
    "America/Sao_Paulo": "brt, brasilia, rio, rio de janeiro",
    "Asia/Jerusalem": "ist",
    "Asia/Kolkata": "ist, delhi, new delhi, mumbai, bangalore, bengaluru",
    "Asia/Shanghai": "cst, beijing",
    "Asia/Singapore": "sgt",
    "Asia/Seoul": "kst",
    "Asia/Tokyo": "jst, osaka",
    "Australia/Sydney": "aest, aedt, aet",
    "Australia/Brisbane": "aest",
    "Australia/Perth": "awst",
    "Pacific/Auckland": "nzst, nzdt, wellington",
}
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])([0-9]{1,2})(?::?([0-5][0-9]))?")
_FIXED = re.compile(r"Etc/GMT([+-])([0-9]+)")
_WHOLE_HOURS = range(-12, 15)


def meant_by(typed: str, language: str, now: float) -> list[str]:
    """IANA names: one if the text is clear, several if it is ambiguous, and else none."""
    if len(typed) > LONGEST_TEXT:
        return []
    if offset := _OFFSET.fullmatch(re.sub("[−–]", "-", fold(typed).replace(" ", ""))):
        minutes = int(offset[2]) * 60 + int(offset[3] or 0)
        return _at_offset(minutes if offset[1] == "+" else -minutes, now)
    if typed.strip() in _all_names() and "/" in typed:  # only its sign tells Etc/GMT-2 from +2
        return [typed.strip()]
    index, key = _index(language), _key(typed)
    plain = re.sub(r"( standard| daylight)? time$", "", key)
    city, _, country = typed.partition(",")
    in_country = [z for z in index.get(_key(city), ()) if z in index.get(_key(country), ())]
    return _distinct(index.get(key) or index.get(plain) or in_country, now)


def resembling(typed: str, language: str, now: float) -> list[str]:
    """For a text that is unfinished or misspelt, best first."""
    index, key = _index(language), _key(typed[:LONGEST_TEXT].partition(",")[0])
    if not key:
        return list(WELL_KNOWN)
    begun = (zone for name in index if name.startswith(key) for zone in index[name])
    within = (zone for name in index if f" {key}" in name for zone in index[name])
    found = [*meant_by(typed, language, now), *_best_first(begun), *_best_first(within)]
    if not found and not any(sign.isdigit() for sign in key):
        found = [zone for name in get_close_matches(key, index, 3, 0.8) for zone in index[name]]
    return list(dict.fromkeys(found))


def is_known(name: str) -> bool:
    return name in _all_names()


def shown_as(name: str) -> str:
    """IANA's signs are the other way round: its Etc/GMT-2 is two hours ahead of UTC."""
    fixed = _FIXED.fullmatch(name)
    return f"UTC{'+' if fixed[1] == '-' else '-'}{fixed[2]}" if fixed else name.replace("_", " ")


def _at_offset(minutes: int, now: float) -> list[str]:
    hours, rest = divmod(minutes, 60)
    if not rest:  # it stays as it is all year
        return ["UTC" if not hours else f"Etc/GMT{-hours:+d}"] if hours in _WHOLE_HOURS else []
    wanted = timedelta(minutes=minutes)
    return _distinct((zone for _, zone in _places() if wanted in _offsets(zone, now)), now)


def _offsets(zone: str, now: float) -> tuple[timedelta | None, ...]:
    """Week by week through the coming year."""
    start = datetime.fromtimestamp(now, UTC)
    times = (start + timedelta(weeks=week) for week in range(53))
    return tuple(time.astimezone(ZoneInfo(zone)).utcoffset() for time in times)


def _distinct(zones: Iterable[str], now: float) -> list[str]:
    """One for each set whose clocks agree, since a choice among those would change nothing."""
    by_clock: dict[object, str] = {}
    for zone in _best_first(zones):
        by_clock.setdefault(_offsets(zone, now), zone)
    return list(by_clock.values())


def _best_first(zones: Iterable[str]) -> list[str]:
    return sorted(dict.fromkeys(zones), key=lambda zone: zone not in WELL_KNOWN)


def _key(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", fold(text))))


@cache
def _all_names() -> frozenset[str]:
    names = files("tzdata").joinpath("zones").read_text("utf-8").split()
    return frozenset(names) - {"Factory"}


@cache
def _places() -> list[tuple[str, str]]:
    """Each country's code with each of its zones, under their present names."""
    table = files("tzdata").joinpath("zoneinfo").joinpath("zone.tab").read_text("utf-8")
    rows = (line.split("\t") for line in table.splitlines() if not line.startswith("#"))
    return [(row[0], row[2]) for row in rows]


@cache
def _index(language: str) -> dict[str, list[str]]:
    """The zones by everything that they are called, in this language or in English."""
    called = defaultdict[str, list[str]](list)
    for zone, names in _ALSO_CALLED.items():
        for name in names.split(","):
            called[_key(name)].append(zone)
    index = defaultdict[str, list[str]](list)
    locales = [Locale.parse(each, sep="-") for each in (language, "en")]
    for country, zone in _places():
        in_babel = get_global("zone_aliases").get(zone, zone)
        known_as = [zone, zone.rpartition("/")[2]]
        for locale in locales:
            known_as.append(locale.time_zones.get(in_babel, {}).get("city", ""))
            known_as.append(locale.territories.get(country, ""))
        if country == "US":
            known_as += ["US", "USA"]
        for name in filter(None, dict.fromkeys(map(_key, known_as))):
            index[name].append(zone)
    old_names = {
        _key(name): [zone]
        for zone in sorted(_all_names())
        for name in (zone, zone.rpartition("/")[2])
        if "GMT" not in zone
    }
    return old_names | index | called
