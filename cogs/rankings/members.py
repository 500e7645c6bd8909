"""Asking Discord who is still in a server. Asking by id needs no privileged intent."""

import logging
from collections.abc import Awaitable, Collection, Iterable
from contextlib import suppress
from functools import partial

import discord

from cogs.core.connection.errors import DISCORD_ERRORS, brief
from cogs.core.connection.requests import in_time
from cogs.core.kit import Kit
from data.storage.database import StoreUnavailable
from service.rankings.membership import Membership

log = logging.getLogger(__name__)

_PATIENCE = 6.0


async def refresh_members(
    kit: Kit, guild_id: int, user_ids: Iterable[int], patience: float = _PATIENCE
) -> None:
    """Brings `listing.listed_among` up to date for these players. A failure changes nothing.

    After `patience` seconds it returns, and the check goes on.
    """
    if _can_ask(kit, guild_id):
        ask = partial(_ask, kit, guild_id)
        await _wait_for(kit.service(Membership).check(guild_id, list(user_ids), ask), patience)


async def refresh_page(
    kit: Kit, guild_id: int, board: str, period: int, number: int, patience: float = _PATIENCE
) -> None:
    """The same for whoever a page of a board would show."""
    if _can_ask(kit, guild_id):
        ask = partial(_ask, kit, guild_id)
        check = kit.service(Membership).check_page(guild_id, board, period, number, ask)
        await _wait_for(check, patience)


def _can_ask(kit: Kit, guild_id: int) -> bool:
    guild = kit.client.get_guild(guild_id)
    return guild is not None and not guild.unavailable and not kit.answering.closing


async def _wait_for(check: Awaitable[None], patience: float) -> None:
    with suppress(TimeoutError, StoreUnavailable):  # a board can still be read
        await in_time(check, patience)


async def _ask(kit: Kit, guild_id: int, user_ids: Collection[int]) -> set[int] | None:
    guild, me = kit.client.get_guild(guild_id), kit.client.user
    if guild is None or me is None:
        return None
    asked = [me.id, *user_ids]
    try:
        found = await guild.query_members(user_ids=asked, limit=len(asked), cache=False)
    except (*DISCORD_ERRORS, discord.ConnectionClosed, RuntimeError) as error:
        log.warning("The members of server %d were not checked: %s", guild_id, brief(error))
        return None
    members = {member.id for member in found}
    # An answer that leaves out even the bot says nothing about anybody else.
    return members if me.id in members and not kit.answering.closing else None
