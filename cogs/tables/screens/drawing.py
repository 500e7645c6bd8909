"""From a stored table to the screen of one of its messages.

Drawing runs on the event loop: it takes a millisecond or two, and longer in a thread (the GIL).
"""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from discord import ButtonStyle

from cogs.core.formatting import board_name
from cogs.core.message import MAX_TEXT, Screen, clipped, lines
from cogs.games.registry import SCREENS
from cogs.tables.screens.calls import call_screen, linked_to
from cogs.tables.screens.running_table import table_screen
from cogs.tables.screens.tournament_table import calling_its_players, with_tournament
from cogs.tables.screens.viewing import Viewing
from data.catalogue import ENGLISH, catalogue
from data.delivery import posts
from data.delivery.posts import Post, PostKind
from data.people.preferences import DEFAULTS, Preferences
from data.puzzles import streaks
from data.rankings import auto_levels, news, results
from data.storage.database import Reader
from data.tables.model import Seat, Status, Table
from service.tables import auto_level

PreferencesById = Mapping[int, Preferences]


async def draw(
    db: Reader,
    table: Table,
    kind: PostKind,
    user_id: int,
    preferences: PreferencesById,
    *,
    pictures: bool,
    pick: str = "",
    locale: str | None = None,
    is_answer: bool = False,
    live_until: float | None = None,
    result_reader: Reader | None = None,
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
    own = preferences.get(holder.user_id or 0, DEFAULTS) if holder else DEFAULTS
    language = table.locale
    if holder and not public:
        language = own.language or locale or holder.locale
    elif table.is_private:  # they have just left it, and its language may be a stranger's
        language = preferences.get(user_id, own).language or locale or ENGLISH
    if not pictures:
        own = replace(own, pictures=False)
    if table.is_set_aside:
        return Screen(catalogue(language)("closed-damaged"))
    words, by_dm = catalogue(language), kind is PostKind.DM
    viewing = Viewing(table, words, own, seat, pick, public, by_dm=by_dm, live_until=live_until)
    if kind in (PostKind.NUDGE, PostKind.REMINDER):
        return call_screen(viewing, user_id, by_dm=not public, is_nudge=kind is PostKind.NUDGE)
    viewing = await with_tournament(db, await _with_result(result_reader or db, viewing))
    if is_answer:
        return _screen_of(viewing)
    # Yield to the event loop before each update, so that no answer waits behind a burst of them.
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


async def _with_result(db: Reader, viewing: Viewing) -> Viewing:
    table = viewing.table
    if table.status is not Status.FINISHED:
        return viewing
    is_private = viewing.seat is not None and not viewing.public
    reader_id = table.seats[viewing.seat or 0].user_id if is_private else None
    viewing = replace(
        viewing,
        voided=await results.is_voided(db, table.id),
        news=await news.of_game(db, table.id, reader_id),
    )
    if table.day is not None and (user_id := table.seats[0].user_id):
        return replace(viewing, streak=await streaks.daily_streak(db, user_id, table.day))
    if auto_level.counts(table):
        viewing = replace(viewing, level_change=await auto_levels.change_at(db, table.id))
    return replace(viewing, ratings=await results.rating_changes(db, table.id))


async def table_or_hand(
    db: Reader, table: Table, post: Post, preferences: PreferencesById, result_reader: Reader
) -> Screen:
    until = post.token_until if post.kind is PostKind.TABLE and post.needs_token else None
    screen = await draw(
        db,
        table,
        post.kind,
        post.user_id,
        preferences,
        pictures=not post.text_only,
        live_until=until,
        result_reader=result_reader,
    )
    # Only a table's first message pings whoever is challenged.
    is_first = post.message_id is None and post.revision <= 1
    return screen if is_first else screen.without_pings()


async def held_table(
    db: Reader, table: Table, post: Post, preferences: PreferencesById, deadline: float
) -> Screen:
    """Draws a held table as if its clock had started, which saves an edit once it has."""
    if table.is_open:
        table = replace(table, held=False, paused=False, deadline=deadline)
    screen = await draw(db, table, post.kind, 0, preferences, pictures=not post.text_only)
    if post.message_id is not None:
        return screen.without_pings()
    if table.in_tournament and table.is_open:
        return calling_its_players(screen, table, preferences, catalogue(table.locale))
    return screen


async def call(db: Reader, table: Table, post: Post, preferences: PreferencesById) -> Screen:
    in_channel = table.in_server_channel and post.channel_id == table.channel_id
    kind = PostKind.NUDGE if in_channel else post.kind
    screen = await draw(db, table, kind, post.user_id, preferences, pictures=True)
    if in_channel or not table.in_server_channel:
        return screen
    shown = await posts.stored(db, Post(table.id, PostKind.TABLE))
    return linked_to(screen, shown.message_id if shown else None)


def retired_panel(table: Table, post: Post, preferences: PreferencesById) -> Screen:
    """The last edit of a hand or pad that can no longer be kept current."""
    seat, own = table.seat_of(post.user_id), preferences.get(post.user_id)
    if own is None or seat is None:  # they have left, or erased their data
        return Screen(catalogue(table.locale)("panel-left-behind"))
    words = catalogue(own.language or table.seats[seat].locale)
    label = words("button-hand" if SCREENS[table.game].has_hands else "button-pad")
    bring_back = Viewing(table, words, own).pick_button(label, "", ButtonStyle.primary)
    text = words("panel-retired", game=board_name(table.board, words), button=label)
    return Screen(text, [[bring_back]])


def without_names(viewing: Viewing) -> Screen:
    """For when AutoMod blocks a table's text. Mentions pass, and Discord shows them as names."""
    table, words, key = viewing.table, viewing.words, []
    user_ids = [*(seat.user_id for seat in table.seats), *table.others_named()]

    def unnamed(person: Seat) -> Seat:
        if person.user_id is None:
            return person
        name = words("automod-player", number=user_ids.index(person.user_id) + 1)
        key.append(f"{name} <@{person.user_id}>")
        return person._replace(name=name)

    table = replace(
        table,
        seats=tuple(map(unnamed, table.seats)),
        party_guests=tuple(map(unnamed, table.party_guests)),
        seat_requests=tuple(e._replace(person=unnamed(e.person)) for e in table.seat_requests),
        handovers=tuple(e._replace(former=unnamed(e.former)) for e in table.handovers),
    )
    screen = table_screen(replace(viewing, table=table))
    note = "-# " + " · ".join([words("automod-no-names"), *dict.fromkeys(key)])
    text = lines(clipped(screen.text, MAX_TEXT - len(note) - 1), note)
    return replace(screen, text=text, notify=(), plainer=lambda: _without_text(viewing, screen))


def _without_text(viewing: Viewing, screen: Screen) -> Screen:
    picture = screen.file and screen.file._replace(alt=None)
    return Screen(viewing.words("automod-no-text"), screen.rows, picture)
