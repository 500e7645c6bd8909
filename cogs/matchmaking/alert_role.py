"""Whether the role that a server names for alerts can be pinged."""

import discord

from cogs.core.reply import Reply
from engine.errors import Refusal


def check_alert_role(reply: Reply, role_id: int) -> None:
    role = _role(reply, role_id)
    if role is None:
        raise Refusal("news-server-unknown")
    if role.is_default():
        raise Refusal("alert-role-everyone")


def alert_role_warning(reply: Reply, role_id: int | None) -> str | None:
    role = _role(reply, role_id)
    if role is None or role.mentionable or reply.interaction.app_permissions.mention_everyone:
        return None
    return "⚠️ " + reply.words("alert-role-unmentionable", role=role.mention)


def _role(reply: Reply, role_id: int | None) -> discord.Role | None:
    guild = reply.interaction.client.get_guild(reply.guild_id or 0)
    return guild.get_role(role_id or 0) if guild else None
