"""Sets tournaments and series going, and follows what becomes of their channels."""

import discord
from discord.ext import commands

from cogs.core.permissions import changed_for_bot
from cogs.core.routing import Feature
from cogs.tournaments.herald import Herald
from data.tournaments import tournament_queries
from data.tournaments.tournament_schedule import TournamentClocks
from service.tournaments.director import Director


class RunningEvents(Feature):
    async def cog_load(self) -> None:
        kit, publisher = self.kit, self.kit.publisher
        self.bot.timekeeper.serve(Director(kit.events, publisher.show), TournamentClocks())
        self.bot.timekeeper.serve(Herald(kit))

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.kit.events.call_off_in(guild.id, "bot-removed")

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.kit.events.call_off_in(channel.guild.id, "channel-gone", channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await self.kit.events.call_off_in(deleted.guild_id, "channel-gone", deleted.thread_id)

    @commands.Cog.listener()
    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        """Its message follows the permissions at once, as a table does."""
        if not (here := changed_for_bot(before, after)):
            return
        for event in await tournament_queries.open_in_guild(self.kit.db, after.guild.id):
            if event.channel_id in here:
                await self.kit.publisher.redraw(event.id)
