"""A server's open tables, listed without reading them: a screen shows a few of up to 500."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

import discord

from cogs.core.permissions import Spot
from data.storage.database import Reader
from data.tables import table_queries
from data.tables.model import Table

T = TypeVar("T")


class _Outdated(Exception):
    """A table has ended since it was listed, or proved damaged when it was read."""


class Listed(NamedTuple):
    id: int
    spot: Spot


async def in_server(db: Reader, interaction: discord.Interaction) -> list[Listed]:
    """As `table_queries.open_in_guild`, the latest first."""
    guild_id = interaction.guild_id or 0
    spots: dict[int | None, Spot] = {}
    listed = []
    for table_id, channel_id in await table_queries.channels_in_guild(db, guild_id):
        if (spot := spots.get(channel_id)) is None:
            channel = interaction.client.get_channel(channel_id or 0)
            parent_id = getattr(channel, "parent_id", None)
            # Only the table knows the channel of a thread that Discord has not told us of.
            if channel_id and not channel and (table := await table_queries.load(db, table_id)):
                parent_id = table.parent_id
            spot = spots[channel_id] = Spot(guild_id, channel_id, parent_id)
        listed.append(Listed(table_id, spot))
    return listed


def only(listed: Sequence[Listed], allows: Callable[[Spot], bool]) -> list[Listed]:
    """Asks about each channel once."""
    allowed = {spot for spot in {each.spot for each in listed} if allows(spot)}
    return [each for each in listed if each.spot in allowed]


async def read(db: Reader, listed: Sequence[Listed]) -> list[Table]:
    """Only within `until_current`."""
    tables = await table_queries.load_many(db, [each.id for each in listed])
    if sum(table.is_open for table in tables) < len(listed):
        raise _Outdated
    return tables


async def until_current(list_and_read: Callable[[], Awaitable[T]]) -> T:
    """Runs it again if a table that it listed is over by the time that it reads it."""
    while True:
        with suppress(_Outdated):
            return await list_and_read()
