"""Noting which servers removed the bot, and which came back. An outage is neither."""

from dataclasses import dataclass
from functools import partial

import discord
from discord.ext import commands

from cogs.core.routing import Feature
from data.servers import removed_servers
from data.storage.database import Database
from service.tables.table_changes import Tables


@dataclass(eq=False)
class RemovedServers(Feature):
    client: discord.Client
    db: Database
    tables: Tables

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        now = self.tables.now()
        await self.db.write(partial(removed_servers.note_removal, guild_id=guild.id, now=now))
        self.tables.on_due(now)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.db.write(partial(removed_servers.note_return, guild_id=guild.id))

    def has_bot(self, guild_id: int) -> bool:
        """A server in an outage is listed too."""
        return self.client.get_guild(guild_id) is not None

    async def note_returns(self) -> None:
        """Discord sends no event for a server that added the bot while it was away."""
        for guild_id in filter(self.has_bot, await removed_servers.all_ids(self.db)):
            await self.db.write(partial(removed_servers.note_return, guild_id=guild_id))
