"""Opening a table where the server allows it, in a thread if it likes them."""

import logging
from dataclasses import replace

import discord

from cogs import permissions
from cogs.faults import DISCORD_ERRORS, brief
from cogs.presenter import Presenter
from cogs.reply import Reply
from cogs.safe_text import visible
from cogs.screen import clipped
from cogs.screens.viewing import board_name
from data.catalogue import catalogue
from data.server_settings import ServerSettings
from data.table import Table
from engine.errors import Refusal
from service.tables import Tables

log = logging.getLogger(__name__)

MAX_THREAD_NAME = 100


def check_channel(reply: Reply, settings: ServerSettings) -> None:
    interaction = reply.interaction
    if reply.guild_id is None:
        return
    here = {interaction.channel_id, getattr(interaction.channel, "parent_id", None)}
    if settings.channels and here.isdisjoint(settings.channels):
        raise Refusal("wrong-channel", channels=" ".join(f"<#{id}>" for id in settings.channels))
    needed = permissions.to_host_a_table(interaction.channel)
    if lacking := permissions.missing(interaction.app_permissions, *needed):
        raise Refusal("bot-lacks", permissions=permissions.named(lacking, reply.words))


async def open_table(
    tables: Tables, presenter: Presenter, reply: Reply, table: Table, settings: ServerSettings
) -> None:
    if reply.guild_id is None and not table.solitaire:
        raise Refusal("server-only")
    check_channel(reply, settings)
    table = await tables.open(replace(table, locale=settings.language or table.locale))
    if settings.threads and (thread_id := await _new_thread(reply, table)):
        table = await tables.change(
            table, replace, channel_id=thread_id, parent_id=table.channel_id
        )
    await presenter.post_table(reply, table)


async def _new_thread(reply: Reply, table: Table) -> int | None:
    """None where threads are not allowed: the table then opens in the channel."""
    channel, words = reply.interaction.channel, catalogue(table.locale)
    lacking = permissions.missing(reply.interaction.app_permissions, *permissions.FOR_THREADS)
    if lacking or not isinstance(channel, discord.TextChannel):
        return None
    name = words(
        "thread-name", game=board_name(table.board, words), player=visible(reply.player.name)
    )
    try:
        thread = await channel.create_thread(
            name=clipped(name, MAX_THREAD_NAME),
            type=discord.ChannelType.public_thread,
            auto_archive_duration=10080,  # edits are no activity, so a slow game needs the longest
        )
    except DISCORD_ERRORS as error:
        log.warning("Table %d gets no thread: %s", table.id, brief(error))
        return None
    return thread.id
