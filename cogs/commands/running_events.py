"""Sets tournaments and series going, and calls off those whose channel or server is gone."""

import discord
from discord.ext import commands

from cogs.interactions.routing import Feature
from data.events.event_schedule import EventClocks
from service.events.director import Director
from service.events.event_changes import Events


class RunningEvents(Feature):
    async def cog_load(self) -> None:
        self._events = Events(self.kit.tables)
        director = Director(self._events, self.kit.publisher.show)
        self.bot.timekeeper.serve(director, EventClocks())

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._events.call_off_in(guild.id, "bot-removed")

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._events.call_off_in(channel.guild.id, "channel-gone", channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._events.call_off_in(event.guild_id, "channel-gone", event.thread_id)
