"""Puts tournaments in the publisher's care."""

import discord
from discord.ext import commands

from cogs.interactions.routing import Feature
from cogs.tournaments.showing import EventSubjects
from cogs.tournaments.threads import TableThreads
from data.events import event_queries


class ShowingTournaments(Feature):
    async def cog_load(self) -> None:
        kit, publisher = self.kit, self.kit.publisher
        publisher.serve(EventSubjects(kit))
        publisher.place = TableThreads(kit.client, kit.tables, publisher.courier).place

    @commands.Cog.listener()
    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        """Its message follows the permissions at once, as a table does."""
        me = after.guild.me
        if me is None or before.permissions_for(me) == after.permissions_for(me):
            return
        here = {after.id, *(each.id for each in after.guild.threads if each.parent_id == after.id)}
        for event in await event_queries.open_in_guild(self.kit.db, after.guild.id):
            if event.channel_id in here:
                await self.kit.publisher.redraw(event.id)
