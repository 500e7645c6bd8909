"""Cancels or redraws a tournament when its channel or server changes."""

from dataclasses import dataclass

import discord
from discord.ext import commands

from cogs.core.permissions import changed_for_bot
from cogs.core.routing import Feature
from cogs.delivery.publisher import Publisher
from data.storage.database import Database
from data.tournaments import tournament_queries
from service.tournaments.tournament_changes import Tournaments


@dataclass(eq=False)
class ChannelChanges(Feature):
    db: Database
    publisher: Publisher
    tournaments: Tournaments

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.tournaments.call_off_in(guild.id, "bot-removed")

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.tournaments.call_off_in(channel.guild.id, "channel-gone", channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await self.tournaments.call_off_in(deleted.guild_id, "channel-gone", deleted.thread_id)

    @commands.Cog.listener()
    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        """Redraws its message when the bot's permissions change, as for a table."""
        if not (here := changed_for_bot(before, after)):
            return
        for tournament in await tournament_queries.open_in_guild(self.db, after.guild.id):
            if tournament.channel_id in here:
                await self.publisher.redraw(tournament.id)
