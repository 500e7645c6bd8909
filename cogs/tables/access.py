"""Checks that the bot, and a player, have access to a table's channel.

An interaction arrives, and can be answered for 15 minutes, even where the bot itself may not go.
"""

from datetime import timedelta

import discord

from cogs.core import permissions
from cogs.core.connection.requests import DISCORD_ERRORS, with_timeout
from cogs.core.reply import Reply
from cogs.tables.screens.viewing import table_link
from data.tables.model import Table
from engine.errors import Refusal
from render.narration import explain

ASK_WITHIN = 1.0  # so that the answer need not be deferred
_FETCH_WITHIN = 4.0
_BRIEF_TIMEOUT = timedelta(minutes=5)  # too little to lose a place in a tournament for

ServerChannel = discord.abc.GuildChannel | discord.Thread


def check_installed(interaction: discord.Interaction) -> None:
    """Commands can be added to a server without the bot, and then never get View Channel.

    Each of the bot's servers is listed from the start of a connection, even an unavailable one.
    """
    if interaction.guild_id is None or interaction.app_permissions.view_channel:
        return
    if interaction.client.get_guild(interaction.guild_id) is None:
        link = permissions.invite_link(interaction.application_id, interaction.guild_id)
        raise Refusal("bot-not-in-server", link=f"<{link}>")


async def check_thread(interaction: discord.Interaction) -> None:
    """Permissions come from a thread's channel, and say nothing of its lock or its members."""
    thread, granted = interaction.channel, interaction.app_permissions
    if not isinstance(thread, discord.Thread) or granted.manage_threads or not granted.view_channel:
        return
    if thread.locked:
        raise Refusal("locked-thread")
    if thread.is_private() and not await _is_member(interaction.client, thread):
        raise not_in_thread(interaction.client, thread.id)


def not_in_thread(client: discord.Client, thread_id: int) -> Refusal:
    assert client.user is not None
    return Refusal("bot-not-in-thread", thread=f"<#{thread_id}>", mention=client.user.mention)


def is_hidden(client: discord.Client, guild_id: int, thread_id: int) -> bool:
    """Whether the bot cannot see an active thread. The gateway lists all that it can."""
    guild = client.get_guild(guild_id)
    return guild is not None and not guild.unavailable and guild.get_thread(thread_id) is None


async def _is_member(client: discord.Client, thread: discord.Thread) -> bool:
    if not thread.archived and is_hidden(client, thread.guild.id, thread.id):
        return False
    # discord.py keeps a thread from which we were removed, and drops one that is archived.
    assert client.user is not None
    try:
        await with_timeout(thread.fetch_member(client.user.id), ASK_WITHIN)
    except DISCORD_ERRORS as error:
        return not isinstance(error, discord.Forbidden | discord.NotFound)
    return True


def is_open_to(interaction: discord.Interaction, channel_id: int | None) -> bool:
    """Whether its sender can surely see a channel of the same server. Discord is not asked."""
    if channel_id == interaction.channel_id:
        return True
    return is_visible(interaction.client.get_channel(channel_id or 0), interaction.user)


def is_visible(channel: object, member: discord.User | discord.Member) -> bool:
    """Who is in a private thread is not known, so it counts as hidden."""
    if not isinstance(channel, ServerChannel) or not isinstance(member, discord.Member):
        return False
    if isinstance(channel, discord.Thread) and channel.is_private():
        return False
    granted = _granted(channel, member)
    return granted is not None and granted.view_channel


def is_shut_out(member: discord.Member, channel_id: int | None, turn: int) -> bool:
    """False in doubt. A private thread is judged by its channel, as a mention lets people in."""
    channel = member.guild.get_channel_or_thread(channel_id or 0)
    granted = None if channel is None else _granted(channel, member)
    until, harmless = member.timed_out_until, max(_BRIEF_TIMEOUT, timedelta(seconds=turn))
    is_timed_out = until is not None and until - discord.utils.utcnow() > harmless
    return is_timed_out or (granted is not None and not granted.view_channel)


async def fetch_table_channel(reply: Reply, table: Table) -> ServerChannel:
    """For a press from elsewhere, such as a DM. Refuses if the player cannot use the channel."""
    client, link = reply.interaction.client, table_link(table)
    assert table.channel_id is not None
    try:
        channel = client.get_channel(table.channel_id) or await with_timeout(
            client.fetch_channel(table.channel_id), _FETCH_WITHIN
        )
        if isinstance(channel, ServerChannel) and await with_timeout(
            _admits(channel, reply.user_id), _FETCH_WITHIN
        ):
            return channel
    except DISCORD_ERRORS as error:
        if not isinstance(error, discord.Forbidden | discord.NotFound):
            raise Refusal("channel-unchecked", link=link) from None
    raise Refusal("channel-out-of-reach", link=link)


async def _admits(channel: ServerChannel, user_id: int) -> bool:
    member = await channel.guild.fetch_member(user_id)
    if member.is_timed_out():
        return False
    granted = _granted(channel, member)
    is_private = isinstance(channel, discord.Thread) and channel.is_private()
    if is_private and not (granted and granted.manage_threads):
        assert isinstance(channel, discord.Thread)
        await channel.fetch_member(user_id)
    return granted is None or granted.view_channel


def _granted(channel: ServerChannel, member: discord.Member | None) -> discord.Permissions | None:
    """None where this process does not know the server's roles and channels."""
    is_orphan = isinstance(channel, discord.Thread) and channel.parent is None
    if member is None or channel.guild.unavailable or is_orphan:
        return None
    return channel.permissions_for(member)


async def check_bot_access(reply: Reply, channel: ServerChannel) -> None:
    """Judged from the cache. If that misses a problem, the table pauses when a post fails."""
    client, granted = reply.interaction.client, _granted(channel, channel.guild.me)
    if granted is None:
        return
    if lacking := permissions.missing(granted, *permissions.to_host_a_table(channel)):
        named = permissions.named(lacking, reply.words)
        raise Refusal("bot-lacks-there", link=channel.mention, permissions=named)
    if isinstance(channel, discord.Thread) and not granted.manage_threads:
        if channel.locked:
            raise Refusal("locked-there", link=channel.mention)
        if channel.is_private() and not await _is_member(client, channel):
            raise not_in_thread(client, channel.id)


async def warning(reply: Reply, *also_needed: str) -> str | None:
    """What an admin must fix before tables work here, if anything."""
    interaction, words = reply.interaction, reply.words
    if reply.guild_id is None:
        return None
    try:
        check_installed(interaction)
        await check_thread(interaction)
    except Refusal as refusal:
        return f"⚠️ {explain(refusal, words)}"
    needed = (*permissions.to_host_a_table(interaction.channel), *also_needed)
    if lacking := permissions.missing(interaction.app_permissions, *needed):
        return words("settings-lacking", permissions=permissions.named(lacking, words))
    return None
