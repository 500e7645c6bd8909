"""/end: a moderator ends a table. `service/moderation/moderator_tools.py` carries it out."""

from dataclasses import dataclass
from functools import partial

import discord
from discord import ButtonStyle, app_commands

from cogs.core import permissions
from cogs.core.buttons import button_id, page_buttons, page_line, read_number
from cogs.core.formatting import board_name
from cogs.core.message import MAX_OPTIONS, Button, Menu, Option, Screen, in_rows, lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed, slash
from cogs.tables import server_tables
from cogs.tables.screens.viewing import escaped_names, seat_names, table_link
from cogs.tables.server_tables import Listed
from data.paging import clamp_page
from data.storage.database import Database
from data.tables.model import Table
from engine.errors import Refusal
from service.moderation.moderator_tools import ModeratorTools
from service.tables.table_changes import Tables


@dataclass(eq=False)
class EndCommand(Feature):
    client: discord.Client
    db: Database
    tables: Tables
    measures: ModeratorTools

    @slash("end")
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_messages=True)
    async def end(self, reply: Reply) -> None:
        await reply.send(await server_tables.until_current(lambda: self._first_screen(reply)))

    @pressed("end-page")
    async def turn_page(self, reply: Reply, number: int) -> None:
        async def page() -> Screen:
            return await self._list(reply, await self._open_tables(reply), number)

        await reply.show(await server_tables.until_current(page))

    @pressed("end")
    async def end_chosen(self, reply: Reply, chosen: str) -> None:
        await reply.show(_question(reply, await self._open_table(reply, read_number(chosen))))

    @pressed("end-now")
    async def end_confirmed(self, reply: Reply, table_id: int) -> None:
        table = await self._open_table(reply, table_id)
        entry = await self.measures.end(table, reply.user_id)
        key = "moderate-unfinished" if entry.pending else _worded_for(table, "end-done")
        await reply.show(Screen(reply.words(key, link=table_link(table))))

    async def _first_screen(self, reply: Reply) -> Screen:
        """Asks about the only table in this channel, or else first which table."""
        tables = await self._open_tables(reply)
        here = [each for each in tables if each.spot.channel_id == reply.interaction.channel_id]
        if len(here) != 1:
            return await self._list(reply, tables, 0)
        [table] = await server_tables.read(self.db, here)
        return _question(reply, table)

    async def _open_table(self, reply: Reply, table_id: int) -> Table:
        _moderated_server(reply)
        table = await self.tables.get(table_id)
        if table.is_daily or not permissions.moderates(reply.interaction, table):
            raise Refusal("table-unknown")
        if not table.is_open:
            raise Refusal("game-over")
        return table

    async def _open_tables(self, reply: Reply) -> list[Listed]:
        """This channel's first, in an order that no move changes between two pages."""
        _moderated_server(reply)
        everywhere = await server_tables.in_server(self.db, reply.interaction)
        tables = server_tables.only(everywhere, partial(permissions.moderates, reply.interaction))
        if not tables:
            raise Refusal("end-none-of-yours" if everywhere else "nothing-to-end")
        here = reply.interaction.channel_id
        return sorted(
            tables,
            key=lambda each: (each.spot.channel_id != here, each.spot.channel_id or 0, each.id),
        )

    async def _list(self, reply: Reply, tables: list[Listed], number: int) -> Screen:
        words = reply.words
        number, pages = clamp_page(number, len(tables), MAX_OPTIONS)
        shown = await server_tables.read(self.db, in_rows(tables, MAX_OPTIONS)[number])
        offered = [self._option(reply, table) for table in shown]
        return Screen(
            lines(words("end-which"), page_line(words, number, pages)),
            [
                [Menu(words("menu-end"), button_id("end"), offered)],
                page_buttons(words, number, pages, "end-page"),
            ],
        )

    def _option(self, reply: Reply, table: Table) -> Option:
        channel = self.client.get_channel(table.channel_id or 0)
        label = board_name(table.board, reply.words)
        if name := getattr(channel, "name", None):
            label += f" · #{name}"
        return Option(label, str(table.id), ", ".join(seat_names(table, reply.words)))


def _worded_for(table: Table, key: str) -> str:
    return key if table.channel_id else f"{key}-private"


def _question(reply: Reply, table: Table) -> Screen:
    words = reply.words
    text = words(
        _worded_for(table, "end-confirm"),
        game=board_name(table.board, words),
        link=table_link(table),
        players=", ".join(escaped_names(table, words)),
    )
    if table.in_tournament:
        text = lines(text, words("tournament-ending-a-table"))
    row = [
        Button(words("button-back"), button_id("end-page", 0)),
        Button(words("button-end-now"), button_id("end-now", table.id), ButtonStyle.danger),
    ]
    return Screen(text, [row])


def _moderated_server(reply: Reply) -> int:
    """The server's id, if the caller moderates all of it or at least this channel."""
    granted = reply.interaction.permissions | permissions.server_wide(reply.interaction)
    if reply.guild_id is None or not permissions.is_moderator(granted):
        raise Refusal("moderators-only")
    return reply.guild_id
