"""A thread for each table."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace

import discord

from cogs.channels import permissions
from cogs.connection.errors import DISCORD_ERRORS, brief
from cogs.connection.requests import in_time, sent_off
from cogs.interactions.reply import Reply
from cogs.screens.message import clipped
from cogs.screens.safe_text import visible
from cogs.screens.viewing import board_name, table_link
from data.catalogue import catalogue
from data.game_tables.model import Table
from service.table_changes import Tables

log = logging.getLogger(__name__)

MAX_THREAD_NAME = 100
# Far less than SHOW_WITHIN, after which the publisher posts the table where it stands.
THREAD_WITHIN = 3.0


async def moved_to_a_thread(tables: Tables, reply: Reply, table: Table) -> Table:
    """Where threads are not allowed, or one is slow to come, the table stays in the channel."""
    channel, words = reply.interaction.channel, catalogue(table.locale)
    lacking = permissions.missing(reply.interaction.app_permissions, *permissions.FOR_THREADS)
    if lacking or not isinstance(channel, discord.TextChannel):
        return table
    name = words(
        "thread-name", game=board_name(table.board, words), player=visible(reply.player.name)
    )
    kinds = discord.ChannelType
    making = sent_off(
        channel.create_thread(
            name=clipped(name, MAX_THREAD_NAME),
            type=kinds.news_thread if channel.is_news() else kinds.public_thread,
            auto_archive_duration=10080,  # edits are no activity, so a slow game needs the longest
        )
    )
    try:
        thread = await in_time(making, THREAD_WITHIN)
    except DISCORD_ERRORS as error:
        log.warning("Table %d gets no thread: %s", table.id, brief(error))
        sent_off(_put_away(making, table))
        return table
    return await tables.change(table, replace, channel_id=thread.id, parent_id=table.channel_id)


async def _put_away(making: asyncio.Future[discord.Thread], table: Table) -> None:
    """A thread that comes too late points to its table. Deleting it would need Manage Threads."""
    with suppress(*DISCORD_ERRORS):
        thread = await making
        await thread.send(catalogue(table.locale)("table-is-at", link=table_link(table)))
        await thread.edit(archived=True)
