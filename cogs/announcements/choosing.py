"""The announcements channel and the champion role, as /settings takes and checks them."""

import discord
from discord import ChannelType, app_commands

from cogs.announcements import obstacles
from cogs.core.connection.requests import in_time
from cogs.core.reply import Reply
from cogs.tables import access
from data.servers.server_settings import ServerSettings
from engine.errors import Refusal
from render.narration import explain

Chat = app_commands.AppCommandChannel | app_commands.AppCommandThread
_ASK_WITHIN = 4.0


class ChatOption(app_commands.Transformer[discord.Client]):
    """discord.py's own channel options fail on a thread that it has not cached."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[ChannelType]:
        return [
            *(ChannelType.text, ChannelType.news, ChannelType.voice, ChannelType.stage_voice),
            *(ChannelType.public_thread, ChannelType.private_thread, ChannelType.news_thread),
        ]

    async def transform(self, interaction: discord.Interaction, value: Chat, /) -> Chat:
        return value


async def check_channel(reply: Reply, channel_id: int) -> None:
    guild, client = _server(reply), reply.interaction.client
    channel = guild.get_channel_or_thread(channel_id)
    if channel is None or (isinstance(channel, discord.Thread) and channel.is_private()):
        try:  # it is archived, or we may not be in it
            channel = await in_time(guild.fetch_channel(channel_id), _ASK_WITHIN)
        except (discord.Forbidden, discord.NotFound):
            assert client.user is not None
            link, mention = f"<#{channel_id}>", client.user.mention
            raise Refusal("news-unseen", link=link, mention=mention) from None
    if obstacle := obstacles.to_announcing(channel, reply.words):
        raise obstacle


def check_role(reply: Reply, role_id: int) -> None:
    role, member = _server(reply).get_role(role_id), reply.interaction.user
    if role is None or not isinstance(member, discord.Member):
        raise Refusal("news-server-unknown")
    if obstacle := obstacles.to_giving(role, reply.words) or obstacles.to_choosing(role, member):
        raise obstacle


def warnings(reply: Reply, settings: ServerSettings) -> list[str]:
    """What has come in the way since they were chosen."""
    guild, words = reply.interaction.client.get_guild(reply.guild_id or 0), reply.words
    if guild is None or guild.unavailable:
        return []
    channel = guild.get_channel_or_thread(settings.announcements or 0)
    role = guild.get_role(settings.champion_role or 0)
    found = (
        obstacles.to_announcing(channel, words) if channel else None,
        obstacles.to_giving(role, words) if role else None,
        obstacles.of_two_factors(role) if role else None,
    )
    return [f"⚠️ {explain(obstacle, words)}" for obstacle in found if obstacle]


def _server(reply: Reply) -> discord.Guild:
    access.check_installed(reply.interaction)
    guild = reply.interaction.client.get_guild(reply.guild_id or 0)
    if guild is None or guild.unavailable:
        raise Refusal("news-server-unknown")
    return guild
