"""Blocking or reporting an opponent from another server, of whom a player knows only the name."""

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.message import Button
from cogs.core.safe_text import visible
from data.durations import DAY
from data.people import blocks
from data.storage.database import Reader
from data.tables import table_queries
from data.tables.model import Table
from engine.errors import Refusal
from render.words import Words

_MOST_OFFERED = 3


def opponent(table: Table, user_id: int) -> tuple[int, str]:
    """Their id, which nothing may show, and their name."""
    if not table.pooled or table.seat_of(user_id) is None:
        raise Refusal("table-unknown")
    for seat in table.seats:
        if seat.user_id is not None and seat.user_id != user_id:
            return seat.user_id, seat.name
    raise Refusal("block-nobody-there")


def report_button(table_id: int, words: Words) -> Button:
    return Button(words("button-report"), button_id("report", table_id))


async def block_buttons(db: Reader, user_id: int, words: Words, now: float) -> list[Button]:
    """For their latest opponents, those of running games first."""
    tables = await table_queries.of_player(db, user_id)
    tables += await table_queries.ended_since(db, user_id, now - DAY)
    buttons: dict[int, Button] = {}
    for table in tables:
        for seat in table.seats if table.pooled else ():
            if seat.user_id is not None and seat.user_id != user_id:
                label = words("button-block-player", player=visible(seat.name))
                block = Button(label, button_id("block-opponent", table.id), ButtonStyle.danger)
                buttons.setdefault(seat.user_id, block)
    blocked = await blocks.of_player(db, user_id)
    return [button for each, button in buttons.items() if each not in blocked][:_MOST_OFFERED]
