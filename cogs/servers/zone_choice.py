"""Reading a typed time zone, and asking which was meant."""

import asyncio
from collections.abc import Sequence
from datetime import datetime

from cogs.core.message import MAX_OPTIONS, Menu, Option
from cogs.core.routing import Suggestions
from data.announcements.posting_time import zone_named
from engine.errors import Refusal, excerpt
from render.words import Words
from service.servers import time_zones


class UnclearZone(Refusal):
    def __init__(self, typed: str, candidates: Sequence[str]) -> None:
        super().__init__("zone-which" if candidates else "zone-unknown", typed=excerpt(typed))
        self.candidates = candidates


async def read_zone(typed: str, words: Words, now: float) -> str:
    """Raises `UnclearZone`. A near miss is only ever offered, never taken."""
    asked = typed, words.language, now
    meant = await asyncio.to_thread(time_zones.meant_by, *asked)
    if len(meant) == 1:
        return meant[0]
    raise UnclearZone(typed, meant or await asyncio.to_thread(time_zones.resembling, *asked))


def chosen_zone(value: str) -> str:
    if not time_zones.is_known(value):
        raise Refusal("button-unknown")
    return value


async def zone_suggestions(typed: str, words: Words, now: float) -> Suggestions:
    found = await asyncio.to_thread(time_zones.resembling, typed, words.language, now)
    return [(_with_its_time(zone, now), zone) for zone in found[:MAX_OPTIONS]]


def zone_menu(menu_id: str, zones: Sequence[str], words: Words, now: float) -> Menu:
    options = [Option(_with_its_time(zone, now), zone) for zone in zones[:MAX_OPTIONS]]
    return Menu(words("menu-zone"), menu_id, options)


def _with_its_time(zone: str, now: float) -> str:
    return f"{time_zones.shown_as(zone)} · {datetime.fromtimestamp(now, zone_named(zone)):%H:%M}"
