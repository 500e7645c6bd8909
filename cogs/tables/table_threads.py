"""A thread for each table."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

import discord

from cogs.core import permissions
from cogs.core.connection.requests import DISCORD_ERRORS, brief, start_request, with_timeout
from cogs.core.formatting import board_name
from cogs.core.message import clipped
from cogs.core.reply import Reply
from cogs.core.safe_text import visible
from cogs.tables.screens.viewing import table_link
from data.catalogue import catalogue
from data.tables.model import Table, TableKind
from engine.errors import Refusal
from service.tables import waiting_games
from service.tables.table_changes import Tables

log = logging.getLogger(__name__)

MAX_THREAD_NAME = 100
# Far less than SHOW_WITHIN, after which the publisher posts the table where it stands.
THREAD_WITHIN = 3.0


async def moved_to_a_thread(tables: Tables, reply: Reply, table: Table) -> Table:
    """Where threads are not allowed, or one is slow to come, the table stays in the channel."""
    try:
        thread = await _new_thread(reply, table)
    except Refusal:
        return table
    return await tables.change(table, in_thread, thread)


def in_thread(table: Table, thread: discord.Thread) -> Table:
    return replace(table, kind=TableKind.SERVER, channel_id=thread.id, parent_id=thread.parent_id)


@asynccontextmanager
async def thread_for(tables: Tables, reply: Reply, table: Table) -> AsyncIterator[discord.Thread]:
    """For a table that cannot be in the channel. If it is refused there too, the thread closes."""
    try:
        thread = await _new_thread(reply, table, table_stays=False)
    except Refusal:
        conflict = await waiting_games.seat_taken(tables.db, table, [reply.user_id])
        if isinstance(conflict, waiting_games.WaitingGameInTheWay):
            raise conflict from None
        raise
    try:
        yield thread
    except Refusal:
        with suppress(*DISCORD_ERRORS):
            await with_timeout(thread.edit(archived=True), THREAD_WITHIN)
        raise


async def _new_thread(reply: Reply, table: Table, *, table_stays: bool = True) -> discord.Thread:
    """`table_stays` says that the table is in the channel if no thread comes."""
    channel: object = reply.interaction.channel
    if table.channel_id not in (None, reply.interaction.channel_id):  # opened from a menu elsewhere
        channel = reply.interaction.client.get_channel(table.channel_id or 0)
    words = catalogue(table.locale)
    if reply.guild_id is None or not isinstance(channel, discord.TextChannel):
        raise Refusal("no-thread-here")
    is_here = channel.id == reply.interaction.channel_id
    me = channel.guild.me
    granted = reply.interaction.app_permissions if is_here else channel.permissions_for(me)
    if lacking := permissions.missing(granted, *permissions.FOR_THREADS):
        raise Refusal("no-thread-lacking", permissions=permissions.named(lacking, reply.words))
    name = words(
        "thread-name", game=board_name(table.board, words), player=visible(reply.player.name)
    )
    making = start_request(new_thread_in(channel, name))
    try:
        return await with_timeout(making, THREAD_WITHIN)
    except DISCORD_ERRORS as error:
        log.warning("Table %d gets no thread: %s", table.id, brief(error))
        start_request(_archive_late_thread(making, table if table_stays else None))
        raise Refusal("no-thread-came") from None


async def new_thread_in(
    channel: discord.TextChannel, name: str, *, is_brief: bool = False
) -> discord.Thread:
    """Edits do not keep a thread active, so it archives after a week, or a day if `is_brief`."""
    kinds = discord.ChannelType
    return await channel.create_thread(
        name=clipped(name, MAX_THREAD_NAME),
        type=kinds.news_thread if channel.is_news() else kinds.public_thread,
        auto_archive_duration=1440 if is_brief else 10080,
    )


async def _archive_late_thread(making: asyncio.Future[discord.Thread], table: Table | None) -> None:
    """A thread that comes too late points to its table. Deleting it would need Manage Threads."""
    with suppress(*DISCORD_ERRORS):
        thread = await making
        if table is not None:
            await thread.send(catalogue(table.locale)("table-is-at", link=table_link(table)))
        await thread.edit(archived=True)
