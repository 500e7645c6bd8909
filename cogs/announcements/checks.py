"""Checks the announcements channel and the champion role, in /settings and before each use."""

import discord
from discord import ChannelType, app_commands

from cogs.core import permissions
from cogs.core.connection.requests import with_timeout
from cogs.core.reply import Reply
from cogs.tables import access
from data.servers.server_settings import ServerSettings
from engine.errors import Refusal
from render.narration import explain
from render.words import Words

CHATS = (discord.TextChannel, discord.VoiceChannel, discord.StageChannel, discord.Thread)
CHAT_TYPES = [
    *(ChannelType.text, ChannelType.news, ChannelType.voice, ChannelType.stage_voice),
    *(ChannelType.public_thread, ChannelType.private_thread, ChannelType.news_thread),
]
POWERS = (
    *("administrator", "manage_guild", "manage_roles", "manage_channels", "manage_webhooks"),
    *("manage_messages", "manage_threads", "manage_nicknames", "manage_expressions"),
    *("manage_events", "pin_messages", "kick_members", "ban_members", "moderate_members"),
    *("mute_members", "deafen_members", "move_members", "view_audit_log", "mention_everyone"),
)


def obstacle_to_posting(
    channel: discord.abc.GuildChannel | discord.Thread, words: Words
) -> Refusal | None:
    if not isinstance(channel, CHATS):
        return Refusal("news-no-chat", link=channel.mention)
    granted = channel.permissions_for(channel.guild.me)
    if lacking := permissions.missing(granted, *permissions.to_host_a_table(channel)):
        named = permissions.named(lacking, words)
        return Refusal("news-bot-lacks", link=channel.mention, permissions=named)
    if isinstance(channel, discord.Thread) and channel.locked and not granted.manage_threads:
        return Refusal("news-locked", link=channel.mention)
    return None


def obstacle_to_giving(role: discord.Role, words: Words) -> Refusal | None:
    if role.is_default():
        return Refusal("champion-everyone")
    if role.managed:
        return Refusal("champion-managed", role=role.mention)
    return _powers_of(role, words) or obstacle_to_moving(role)


def obstacle_to_moving(role: discord.Role) -> Refusal | None:
    """What stops the bot giving or taking a role. Taking back ignores the role's powers."""
    if not role.guild.me.guild_permissions.manage_roles:
        return Refusal("champion-bot-lacks", role=role.mention)
    if not role.is_assignable():
        return Refusal("champion-above-bot", role=role.mention)
    return None


def _two_factor_warning(role: discord.Role) -> Refusal | None:
    """Only a warning: Discord does not say whether the bot's owner has two-factor login."""
    is_required = role.guild.mfa_level is discord.MFALevel.require_2fa
    return Refusal("champion-two-factor", role=role.mention) if is_required else None


def _obstacle_to_choosing(role: discord.Role, member: discord.Member) -> Refusal | None:
    """A moderator may choose only a role that they could give out themselves."""
    if member.id == role.guild.owner_id:
        return None
    if not member.guild_permissions.manage_roles:
        return Refusal("champion-you-lack", role=role.mention)
    if member.top_role <= role:
        return Refusal("champion-above-you", role=role.mention)
    return None


def _powers_of(role: discord.Role, words: Words) -> Refusal | None:
    def named(granted: discord.Permissions) -> str:
        return ", ".join(words(f"power-{name}") for name in POWERS if getattr(granted, name))

    # Many servers let everyone mention everyone, and a role may be a copy of theirs.
    common = role.guild.default_role.permissions & discord.Permissions(mention_everyone=True)
    if powers := named(role.permissions & ~common):
        return Refusal("champion-powers", role=role.mention, powers=powers)
    for channel in role.guild.channels:
        if powers := named(channel.overwrites_for(role).pair()[0]):
            link = channel.mention
            return Refusal("champion-powers-there", role=role.mention, powers=powers, link=link)
    return None


Chat = app_commands.AppCommandChannel | app_commands.AppCommandThread
_ASK_WITHIN = 4.0


class ChatOption(app_commands.Transformer[discord.Client]):
    """discord.py's own channel options fail on a thread that it has not cached."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[ChannelType]:
        return CHAT_TYPES

    async def transform(self, interaction: discord.Interaction, value: Chat, /) -> Chat:
        return value


async def check_channel(reply: Reply, channel_id: int) -> None:
    guild, client = _server(reply), reply.interaction.client
    channel = guild.get_channel_or_thread(channel_id)
    if channel is None or (isinstance(channel, discord.Thread) and channel.is_private()):
        try:  # it is archived, or we may not be in it
            channel = await with_timeout(guild.fetch_channel(channel_id), _ASK_WITHIN)
        except (discord.Forbidden, discord.NotFound):
            assert client.user is not None
            link, mention = f"<#{channel_id}>", client.user.mention
            raise Refusal("news-unseen", link=link, mention=mention) from None
    if obstacle := obstacle_to_posting(channel, reply.words):
        raise obstacle


def check_role(reply: Reply, role_id: int) -> None:
    role, member = _server(reply).get_role(role_id), reply.interaction.user
    if role is None or not isinstance(member, discord.Member):
        raise Refusal("news-server-unknown")
    if obstacle := obstacle_to_giving(role, reply.words) or _obstacle_to_choosing(role, member):
        raise obstacle


def warnings(reply: Reply, settings: ServerSettings) -> list[str]:
    """Problems that have arisen since the channel and the role were chosen."""
    guild, words = reply.interaction.client.get_guild(reply.guild_id or 0), reply.words
    if guild is None or guild.unavailable:
        return []
    channel = guild.get_channel_or_thread(settings.announcements or 0)
    role = guild.get_role(settings.champion_role or 0)
    found = (
        obstacle_to_posting(channel, words) if channel else None,
        obstacle_to_giving(role, words) if role else None,
        _two_factor_warning(role) if role else None,
    )
    return [f"⚠️ {explain(obstacle, words)}" for obstacle in found if obstacle]


def _server(reply: Reply) -> discord.Guild:
    access.check_installed(reply.interaction)
    guild = reply.interaction.client.get_guild(reply.guild_id or 0)
    if guild is None or guild.unavailable:
        raise Refusal("news-server-unknown")
    return guild
