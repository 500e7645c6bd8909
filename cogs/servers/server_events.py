"""Updates tables and settings when a server removes the bot, or its channels or roles change."""

from dataclasses import dataclass
from functools import partial

import discord
from discord.ext import commands

from cogs.core.permissions import changed_for_bot
from cogs.core.routing import Feature
from cogs.delivery.publisher import Publisher
from data.servers import removed_servers, server_settings
from data.storage.database import Database
from data.tables import finished_threads, table_queries
from data.tables.model import Table
from service.tables.table_changes import Tables


@dataclass(eq=False)
class ServerEvents(Feature):
    client: discord.Client
    db: Database
    tables: Tables
    publisher: Publisher

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """The bot was removed. Discord sends another event for an outage."""
        now = self.tables.now()
        await self.db.write(partial(removed_servers.note_removal, guild_id=guild.id, now=now))
        self.tables.on_due(now)
        await self._close(await table_queries.open_in_guild(self.db, guild.id), "bot-removed")

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.db.write(partial(removed_servers.note_return, guild_id=guild.id))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._channel_deleted(channel.guild.id, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._channel_deleted(event.guild_id, event.thread_id)

    @commands.Cog.listener()
    async def on_guild_role_delete(self, role: discord.Role) -> None:
        await server_settings.forget_role(self.db, role.guild.id, role.id)

    @commands.Cog.listener()
    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        """New permissions can switch a table to text, pause it or resume it."""
        if here := changed_for_bot(before, after):
            await self._redraw(await self._tables_in(after.guild.id, *here))

    @commands.Cog.listener()
    async def on_thread_update(self, before: discord.Thread, after: discord.Thread) -> None:
        if before.locked != after.locked:
            await self._redraw(await table_queries.open_in_channel(self.db, after.id))

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """An archived thread is not in the cache, so only this event tells of its reopening."""
        me = self.client.user
        is_own = me is not None and int(event.data.get("owner_id") or 0) == me.id
        if is_own and not event.data["thread_metadata"]["archived"]:
            now = self.tables.now()
            reopened = partial(finished_threads.on_reopened, thread_id=event.thread_id, now=now)
            await self.db.write(reopened)
            self.tables.on_due(now + finished_threads.QUIET)

    @commands.Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        """The bot was let into a private thread, or an archived one is back."""
        if not thread.archived:
            here = await table_queries.open_in_channel(self.db, thread.id)
            await self._redraw([table for table in here if table.paused])

    def has_bot(self, guild_id: int) -> bool:
        """True during a server's outage too."""
        return self.client.get_guild(guild_id) is not None

    async def note_returns(self) -> None:
        """Discord sends no event for a server that added the bot again while it was offline."""
        for guild_id in filter(self.has_bot, await removed_servers.all_ids(self.db)):
            await self.db.write(partial(removed_servers.note_return, guild_id=guild_id))

    async def _tables_in(self, guild_id: int, *channel_ids: int) -> list[Table]:
        everywhere = await table_queries.open_in_guild(self.db, guild_id)
        return [
            table for table in everywhere if {table.channel_id, table.parent_id} & {*channel_ids}
        ]

    async def _channel_deleted(self, guild_id: int, channel_id: int) -> None:
        await self._close(await self._tables_in(guild_id, channel_id), "channel-gone")
        await server_settings.forget_channels(self.db, guild_id, [channel_id])

    async def _redraw(self, affected: list[Table]) -> None:
        for table in affected:
            await self.publisher.redraw(table.id)

    async def _close(self, affected: list[Table], reason: str) -> None:
        await self.tables.close_all(affected, reason)
        for table in affected:
            self.publisher.show(table.id)
