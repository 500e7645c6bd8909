"""The channels in which a server allows games, and dropping deleted ones from its settings."""

import asyncio

import discord

from cogs.core.connection.requests import DISCORD_ERRORS, Fault, fault_of, with_timeout
from cogs.tables.access import ASK_WITHIN
from data.servers import server_settings
from data.servers.server_settings import ServerSettings
from data.storage.database import Database


def allows(settings: ServerSettings, interaction: discord.Interaction) -> bool:
    return allows_channel(settings, interaction.channel_id, interaction.channel)


def allows_channel(settings: ServerSettings, channel_id: int | None, channel: object) -> bool:
    """Allowing a channel allows its threads and posts too."""
    here = {channel_id, getattr(channel, "parent_id", None)}
    return not settings.channels or not here.isdisjoint(settings.channels)


async def without_deleted(
    client: discord.Client, db: Database, guild_id: int, settings: ServerSettings
) -> ServerSettings:
    """Forget the channels and the role that were deleted while the bot was not listening."""
    guild = client.get_guild(guild_id)
    if guild is None or guild.unavailable:
        return settings
    for role_id in (settings.champion_role, settings.alert_role):
        if role_id and guild.get_role(role_id) is None:
            settings = await server_settings.forget_role(db, guild_id, role_id)
    chosen = filter(None, {*settings.channels, settings.announcements})
    unseen = [each for each in chosen if guild.get_channel_or_thread(each) is None]
    answers = await asyncio.gather(*(_is_deleted(client, each) for each in unseen))
    deleted = [each for each, is_deleted in zip(unseen, answers, strict=True) if is_deleted]
    return await server_settings.forget_channels(db, guild_id, deleted) if deleted else settings


async def _is_deleted(client: discord.Client, channel_id: int) -> bool:
    """Only Discord can tell a deleted channel from an archived thread."""
    try:
        await with_timeout(client.fetch_channel(channel_id), ASK_WITHIN)
    except DISCORD_ERRORS as error:
        return fault_of(error) is Fault.CHANNEL_GONE
    return False
