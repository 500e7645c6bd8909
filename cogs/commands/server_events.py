"""What happens to tables when their channel or server changes."""

import discord
from discord.ext import commands

from cogs.routing import Feature
from data import tables
from data.table import Table


class ServerEvents(Feature):
    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._close(await tables.open_in_guild(self.bot.db, guild.id), "bot-removed")

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._close(await self._tables_in(channel.guild.id, channel.id), "channel-gone")

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._close(await self._tables_in(event.guild_id, event.thread_id), "channel-gone")

    @commands.Cog.listener()
    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        """A table follows its permissions at once: to text, into a pause, and back."""
        me = after.guild.me
        if me is not None and before.permissions_for(me) != after.permissions_for(me):
            for table in await self._tables_in(after.guild.id, after.id):
                await self.bot.publisher.redraw(table.id)

    async def _tables_in(self, guild_id: int, channel_id: int) -> list[Table]:
        everywhere = await tables.open_in_guild(self.bot.db, guild_id)
        return [table for table in everywhere if channel_id in (table.channel_id, table.parent_id)]

    async def _close(self, doomed: list[Table], reason: str) -> None:
        await self.bot.tables.close_all(doomed, reason)
        for table in doomed:
            self.bot.publisher.show(table.id)
