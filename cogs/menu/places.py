"""Where a game from the menu goes. A pinned menu may be in a channel that is not for playing."""

import discord

from cogs.core import permissions
from cogs.core.reply import Reply
from cogs.servers import allowed_channels
from data.servers.server_settings import ServerSettings
from service.tables.lobby import Venue


def venue_for(reply: Reply, settings: ServerSettings) -> Venue | None:
    """Here, or else the server's first games channel that will do.

    None if the presser may only read this channel, and there is no such other. Any other
    obstacle is left for `open_table` to explain.
    """
    interaction = reply.interaction
    if interaction.guild_id is None:
        return reply.venue
    needed = permissions.to_host_a_table(interaction.channel)
    may_write = not permissions.missing(interaction.permissions, *needed)
    bot_may_write = not permissions.missing(interaction.app_permissions, *needed)
    is_allowed = allowed_channels.allows(settings, interaction)
    if not (is_allowed and may_write and bot_may_write):
        for channel_id in settings.channels:
            if _takes_tables(reply, channel_id):
                return reply.venue._replace(channel_id=channel_id)
    return None if is_allowed and not may_write else reply.venue


def _takes_tables(reply: Reply, channel_id: int) -> bool:
    interaction, member = reply.interaction, reply.interaction.user
    channel = permissions.known_channel(interaction.client, channel_id, reply.guild_id)
    if not isinstance(channel, discord.TextChannel) or not isinstance(member, discord.Member):
        return False
    needed = permissions.to_host_a_table(channel)
    return not any(
        permissions.missing(channel.permissions_for(each), *needed)
        for each in (member, channel.guild.me)
    )
