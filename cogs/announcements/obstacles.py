"""What keeps the bot from announcing in a channel, or from giving a role. Looking is free."""

import discord

from cogs.core import permissions
from engine.errors import Refusal
from render.words import Words

CHATS = (discord.TextChannel, discord.VoiceChannel, discord.StageChannel, discord.Thread)
POWERS = (
    *("administrator", "manage_guild", "manage_roles", "manage_channels", "manage_webhooks"),
    *("manage_messages", "manage_threads", "manage_nicknames", "manage_expressions"),
    *("manage_events", "pin_messages", "kick_members", "ban_members", "moderate_members"),
    *("mute_members", "deafen_members", "move_members", "view_audit_log", "mention_everyone"),
)


def to_announcing(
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


def to_giving(role: discord.Role, words: Words) -> Refusal | None:
    if role.is_default():
        return Refusal("champion-everyone")
    if role.managed:
        return Refusal("champion-managed", role=role.mention)
    return _powers_of(role, words) or to_moving(role)


def to_moving(role: discord.Role) -> Refusal | None:
    """A role that has gained powers can still be taken back."""
    if not role.guild.me.guild_permissions.manage_roles:
        return Refusal("champion-bot-lacks", role=role.mention)
    if not role.is_assignable():
        return Refusal("champion-above-bot", role=role.mention)
    return None


def of_two_factors(role: discord.Role) -> Refusal | None:
    """Only a caution: Discord does not say whether the bot's owner has them."""
    is_required = role.guild.mfa_level is discord.MFALevel.require_2fa
    return Refusal("champion-two-factor", role=role.mention) if is_required else None


def to_choosing(role: discord.Role, member: discord.Member) -> Refusal | None:
    """Nobody gets the bot to hand out what they could not."""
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
