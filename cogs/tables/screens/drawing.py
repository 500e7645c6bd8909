"""From a stored table to the screen of one of its messages.

A screen takes a millisecond or two. In a thread it would take longer, fighting for the interpreter.
"""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from cogs.core.message import Screen
from cogs.tables.screens.automod import without_names
from cogs.tables.screens.calls import call_screen
from cogs.tables.screens.running_table import table_screen
from cogs.tables.screens.tournament_table import with_its_event
from cogs.tables.screens.viewing import Viewing
from data.catalogue import ENGLISH, catalogue
from data.delivery.posts import PostKind
from data.people.preferences import DEFAULTS, Preferences
from data.puzzles import streaks
from data.rankings import results
from data.storage.database import Reader
from data.tables.model import Status, Table


async def draw(
    db: Reader,
    table: Table,
    kind: PostKind,
    user_id: int,
    preferences: Mapping[int, Preferences],
    *,
    pictures: bool,
    pick: str = "",
    locale: str | None = None,
    is_answer: bool = False,
    live_until: float | None = None,
) -> Screen:
    """Only a message that `user_id` alone can see gets their seat's view."""
    if kind is PostKind.NUDGE:
        public = table.in_server_channel
    else:
        public = kind is PostKind.TABLE and not table.in_own_dm
    if kind is PostKind.TABLE and not public:
        user_id = next((seat.user_id for seat in table.seats if seat.user_id), 0)
    # A solitaire hides nothing from bystanders that its player may see, and is its player's pad.
    seat = 0 if table.solitaire else None if public else table.seat_of(user_id)
    holder = None if seat is None else table.seats[seat]
    wishes = preferences.get(holder.user_id or 0, DEFAULTS) if holder else DEFAULTS
    language = table.locale
    if holder and not public:
        language = wishes.language or locale or holder.locale
    elif table.is_private:  # they have just left it, and its language may be a stranger's
        language = preferences.get(user_id, wishes).language or locale or ENGLISH
    if not pictures:
        wishes = replace(wishes, pictures=False)
    if table.is_set_aside:
        return Screen(catalogue(language)("closed-damaged"))
    words, by_dm = catalogue(language), kind is PostKind.DM
    viewing = Viewing(table, words, wishes, seat, pick, public, by_dm=by_dm, live_until=live_until)
    if kind in (PostKind.NUDGE, PostKind.REMINDER):
        return call_screen(viewing, user_id, by_dm=not public, is_nudge=kind is PostKind.NUDGE)
    viewing = await with_its_event(db, await with_result(db, viewing))
    if is_answer:
        return _screen_of(viewing)
    # The loop turns between updates, so an answer never waits behind a burst of them.
    async with _turn_to_draw(asyncio.get_running_loop()):
        await asyncio.sleep(0)
        return _screen_of(viewing)


def _screen_of(viewing: Viewing) -> Screen:
    screen = table_screen(viewing)
    if viewing.table.guest_of is None:
        return screen
    return replace(screen, plainer=lambda: without_names(viewing))


@lru_cache(maxsize=1)
def _turn_to_draw(loop: asyncio.AbstractEventLoop) -> asyncio.Lock:
    """A lock serves only one loop."""
    return asyncio.Lock()


async def with_result(db: Reader, viewing: Viewing) -> Viewing:
    table = viewing.table
    if table.status is not Status.FINISHED:
        return viewing
    viewing = replace(viewing, voided=await results.is_voided(db, table.id))
    if table.day is not None and (user_id := table.seats[0].user_id):
        return replace(viewing, streak=await streaks.daily_streak(db, user_id, table.day))
    return replace(viewing, ratings=await results.rating_changes(db, table.id))
