"""The screen of each message that the publisher keeps for a table."""

from collections.abc import Mapping
from dataclasses import replace

from discord import ButtonStyle

from cogs.core.message import Screen
from cogs.games.registry import SCREENS
from cogs.tables.screens.calls import linked_to
from cogs.tables.screens.drawing import draw
from cogs.tables.screens.tournament_table import calling_its_players
from cogs.tables.screens.viewing import Viewing, board_name
from data.catalogue import catalogue
from data.delivery import posts
from data.delivery.posts import Post, PostKind
from data.people.preferences import Preferences
from data.storage.database import Reader
from data.tables.model import Table

Wishes = Mapping[int, Preferences]


async def table_or_hand(db: Reader, table: Table, post: Post, wishes: Wishes) -> Screen:
    until = post.token_until if post.kind is PostKind.TABLE and post.needs_token else None
    screen = await draw(
        db, table, post.kind, post.user_id, wishes, pictures=not post.text_only, live_until=until
    )
    # Only a table's first message pings whoever is challenged.
    is_first = post.message_id is None and post.revision <= 1
    return screen if is_first else screen.without_pings()


async def held(db: Reader, table: Table, post: Post, wishes: Wishes, deadline: float) -> Screen:
    """As it is once this message has started its clock, which saves each table an edit."""
    if table.is_open:
        table = replace(table, held=False, paused=False, deadline=deadline)
    screen = await draw(db, table, post.kind, 0, wishes, pictures=not post.text_only)
    if post.message_id is not None:
        return screen.without_pings()
    if table.in_tournament and table.is_open:
        return calling_its_players(screen, table, wishes, catalogue(table.locale))
    return screen


async def call(db: Reader, table: Table, post: Post, wishes: Wishes) -> Screen:
    in_channel = table.in_server_channel and post.channel_id == table.channel_id
    kind = PostKind.NUDGE if in_channel else post.kind
    screen = await draw(db, table, kind, post.user_id, wishes, pictures=True)
    if in_channel or not table.in_server_channel:
        return screen
    shown = await posts.stored(db, Post(table.id, PostKind.TABLE))
    return linked_to(screen, shown.message_id if shown else None)


def retired(table: Table, post: Post, wishes: Wishes) -> Screen:
    """The last edit of a hand or pad that can no longer be kept current."""
    seat, own = table.seat_of(post.user_id), wishes.get(post.user_id)
    if own is None or seat is None:  # they have left, or erased their data
        return Screen(catalogue(table.locale)("panel-left-behind"))
    words = catalogue(own.language or table.seats[seat].locale)
    label = words("button-hand" if SCREENS[table.game].has_hands else "button-pad")
    bring_back = Viewing(table, words, own).pick_button(label, "", ButtonStyle.primary)
    text = words("panel-retired", game=board_name(table.board, words), button=label)
    return Screen(text, [[bring_back]])
