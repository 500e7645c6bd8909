"""Asking the gateway who is in a server. Asking by id needs no privileged intent."""

import logging
from collections.abc import Collection

import discord

from cogs.core.connection.requests import DISCORD_ERRORS, brief, with_timeout

log = logging.getLogger(__name__)


async def members_among(
    guild: discord.Guild, bot_id: int, user_ids: Collection[int]
) -> list[discord.Member] | None:
    """With the bot itself. None if Discord gave no answer that can be trusted."""
    asked = [bot_id, *user_ids]
    try:
        query = guild.query_members(user_ids=asked, limit=len(asked), cache=False)
        found = await with_timeout(query, None)
    except (*DISCORD_ERRORS, discord.ConnectionClosed, RuntimeError) as error:
        log.warning("The members of server %d were not checked: %s", guild.id, brief(error))
        return None
    # The bot is a member for certain, so an answer without it says nothing about anybody else.
    return found if any(member.id == bot_id for member in found) else None
