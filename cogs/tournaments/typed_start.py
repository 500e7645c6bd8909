"""When a tournament starts, however someone types it: `1h30`, `friday 8pm`, `15.1. 20 Uhr`."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from cogs.tournaments.typed_length import read_length
from data.announcements.posting_time import zone_named
from engine.errors import Refusal, excerpt
from engine.reading import fold
from render.words import Words
from service.limits import LONGEST_SIGN_UP_DAYS
from service.tables.pacing import DAY

LONGEST_TEXT = 100
_DISCORD_TIME = re.compile(r"<t:([0-9]{1,12})(?::[a-z])?>")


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
    text = fold(typed[: LONGEST_TEXT + 1])
    if stamp := _DISCORD_TIME.fullmatch(text):
        return Meaning(float(stamp[1]))
    length = read_length(text, words) if len(typed) <= LONGEST_TEXT else None
    if length is None:
        raise Refusal("start-unreadable", typed=excerpt(typed))
    return Meaning(now + length, length=length)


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
