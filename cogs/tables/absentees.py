"""Asks Discord who can play in a server. Without the members intent, no event tells us."""

import asyncio
from collections.abc import Collection
from contextlib import suppress

import discord
from more_itertools import sliced

from cogs.core.connection.requests import DISCORD_ERRORS, is_unknown_member
from cogs.core.members import members_among
from cogs.delivery.courier import Courier
from cogs.delivery.limiter import Urgency
from cogs.tables import access
from service.rankings.membership import PER_REQUEST

_ASKED_SINGLY = 4  # a table's worth. The gateway takes only two requests a second.
_TABLE_TIMEOUT = 2.0  # someone is waiting for an answer
_CROWD_TIMEOUT = 6.0


async def unable_to_play(
    client: discord.Client,
    courier: Courier,
    guild_id: int | None,
    channel_id: int | None,
    user_ids: Collection[int],
    turn: int = 0,
) -> set[int]:
    """The bot's `service.tables.admission.UnableToPlay`."""
    unable: set[int] = set()
    if guild_id is None or not user_ids:
        return unable

    async def check(user_id: int) -> None:
        if await _is_unable(client, courier, guild_id, channel_id, user_id, turn):
            unable.add(user_id)

    is_crowd, people = len(user_ids) > _ASKED_SINGLY, list(user_ids)
    with suppress(TimeoutError):
        async with asyncio.timeout(_CROWD_TIMEOUT if is_crowd else _TABLE_TIMEOUT):
            if not is_crowd:
                await asyncio.gather(*map(check, people))
            elif (guild := client.get_guild(guild_id)) and not guild.unavailable:
                for some in sliced(people, PER_REQUEST):
                    unable |= await _unable_among(guild, channel_id, some, turn)
    return unable


async def _is_unable(
    client: discord.Client,
    courier: Courier,
    guild_id: int,
    channel_id: int | None,
    user_id: int,
    turn: int,
) -> bool:
    guild, ask = client.get_guild(guild_id), courier.ask
    try:
        if guild is None or guild.unavailable:  # another process may have its roles and channels
            await ask(lambda: client.http.get_member(guild_id, user_id), Urgency.TABLE)
            return False
        member = await ask(lambda: guild.fetch_member(user_id), Urgency.TABLE)
    except DISCORD_ERRORS as error:
        return is_unknown_member(error)
    return access.is_shut_out(member, channel_id, turn)


async def _unable_among(
    guild: discord.Guild, channel_id: int | None, user_ids: list[int], turn: int
) -> set[int]:
    found = guild.me and await members_among(guild, guild.me.id, user_ids)
    if not found:
        return set()
    able = {each.id for each in found if not access.is_shut_out(each, channel_id, turn)}
    return set(user_ids) - able
