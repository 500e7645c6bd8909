"""Which lobbies a search may be offered: only those in channels that its player can see."""

from contextlib import suppress
from dataclasses import dataclass

import discord

from cogs.core.connection.requests import DISCORD_ERRORS
from cogs.delivery.courier import Courier
from cogs.tables.access import is_visible
from data.matchmaking.searches import Search
from data.storage.database import Reader
from data.tables.model import Table
from service.matchmaking import open_lobbies


@dataclass(frozen=True)
class Sight:
    client: discord.Client
    courier: Courier
    presser: discord.User | discord.Member | None = None  # saves asking Discord for their roles

    async def lobbies(self, db: Reader, search: Search) -> list[Table]:
        """At any pace, the best first. In doubt, a channel counts as hidden."""
        found = await open_lobbies.fitting(db, search, at_any_pace=True)
        elsewhere = {table.channel_id or 0 for table in found} - {search.channel_id}
        if elsewhere and (member := await self._member(search)):
            elsewhere -= {id for id in elsewhere if is_visible(self.client.get_channel(id), member)}
        return [table for table in found if table.channel_id not in elsewhere]

    async def _member(self, search: Search) -> discord.Member | None:
        if isinstance(self.presser, discord.Member) and self.presser.guild.id == search.guild_id:
            return self.presser
        if guild := self.client.get_guild(search.guild_id or 0):
            with suppress(*DISCORD_ERRORS):
                return await self.courier.ask(lambda: guild.fetch_member(search.user_id))
        return None
