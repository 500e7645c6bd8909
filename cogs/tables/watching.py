"""The live tables that a bystander can go and watch."""

from cogs.core.buttons import button_id
from cogs.core.message import Button, Screen, clipped, in_rows, lines
from cogs.core.reply import Reply
from cogs.core.safe_text import escaped
from cogs.tables.access import is_open_to
from cogs.tables.screens.viewing import board_name, seat_names, table_link
from data.storage.database import Reader
from data.tables import table_queries
from data.tables.model import Status, Table
from render.words import Words

_MOST_LISTED = 10
_LONGEST_NAME = 16


async def live_tables(db: Reader, reply: Reply) -> list[Table]:
    """In the channels that this person can see: this one first, then its threads."""
    here = reply.interaction.channel_id or 0
    if reply.guild_id is None:
        return await table_queries.open_in_channel(db, here)
    everywhere = await table_queries.open_in_guild(db, reply.guild_id)
    seen = [table for table in everywhere if is_open_to(reply.interaction, table.channel_id)]
    return sorted(seen, key=lambda table: (table.channel_id != here, table.parent_id != here))


def watch_screen(tables: list[Table], here: int | None, words: Words) -> Screen:
    numbered = list(enumerate(tables[:_MOST_LISTED], 1))
    more = len(tables) - len(numbered)
    text = lines(
        words("watch-title"),
        *(f"{number}. {_line(table, words)}" for number, table in numbered),
        "-# " + words("watch-more", count=more) if more else None,
    )
    buttons = [
        Button(words("button-watch", number=number), button_id("bring-table", table.id))
        for number, table in numbered
        if table.channel_id == here
    ]
    return Screen(text, in_rows(buttons, 3))


def _line(table: Table, words: Words) -> str:
    names = ", ".join(escaped(clipped(name, _LONGEST_NAME)) for name in seat_names(table, words))
    parts = [f"**{board_name(table.board, words)}**", names, table_link(table)]
    return " · ".join([*parts, words("watch-lobby")] if table.status is Status.LOBBY else parts)
