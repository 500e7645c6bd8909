"""Noting which servers removed the bot, and which came back. An outage is neither."""

from functools import partial

import discord
from discord.ext import commands

from cogs.core.routing import Feature
from data.servers import removed_servers
from service.scheduler.chores import HOURLY, Routine
from service.servers.server_forgetter import ServerForgetter


class RemovedServers(Feature):
    async def cog_load(self) -> None:
        kit, timekeeper = self.kit, self.bot.timekeeper
        timekeeper.serve(Routine(self._note_returns, HOURLY))
        if days := self.bot.settings.removed_server_days:
            forgetter = ServerForgetter(
                kit.db,
                kit.tables.now,
                days,
                has_bot=self._has_bot,
                is_stopping=lambda: kit.answering.closing,
            )
            timekeeper.serve(forgetter)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        now = self.kit.tables.now()
        await self.kit.db.write(partial(removed_servers.note_removal, guild_id=guild.id, now=now))
        self.kit.tables.on_due(now)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.kit.db.write(partial(removed_servers.note_return, guild_id=guild.id))

    def _has_bot(self, guild_id: int) -> bool:
        """A server in an outage is listed too."""
        return self.bot.get_guild(guild_id) is not None

    async def _note_returns(self) -> None:
        """Discord sends no event for a server that added the bot while it was away."""
        for guild_id in filter(self._has_bot, await removed_servers.all_ids(self.kit.db)):
            await self.kit.db.write(partial(removed_servers.note_return, guild_id=guild_id))
