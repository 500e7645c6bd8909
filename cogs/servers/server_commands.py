"""Removing the commands that an earlier bot of this application registered in single servers.

Ours are all global, so those would show twice or lead nowhere. Each server is searched once, at
the first start that finds the bot in it.
"""

import logging
from functools import partial

import discord

from cogs.core.connection.errors import DISCORD_ERRORS, brief, fault_of
from cogs.core.routing import Feature
from data.servers import tidied_servers
from service.scheduler.chores import Routine

log = logging.getLogger(__name__)


class ServerCommands(Feature):
    async def cog_load(self) -> None:
        self.bot.timekeeper.serve(Routine(self._tidy_servers))

    async def _tidy_servers(self) -> None:
        tidied = await tidied_servers.all_ids(self.kit.db)
        for guild in self.bot.guilds:
            if self.kit.answering.closing:
                return
            if guild.id in tidied:
                continue
            try:
                await self._tidy(guild)
            except DISCORD_ERRORS as error:
                log.info("The commands of server %d were not checked: %s", guild.id, brief(error))
                if fault_of(error).passes:
                    return  # until the next start
            await self.kit.db.write(partial(tidied_servers.add, guild_id=guild.id))

    async def _tidy(self, guild: discord.Guild) -> None:
        ask, tree = self.kit.publisher.courier.ask, self.bot.tree
        if left := await ask(lambda: tree.fetch_commands(guild=guild)):
            await ask(lambda: tree.sync(guild=guild))
            names = ", ".join(sorted(command.name for command in left))
            log.warning("Removed an earlier bot's commands from server %d: %s", guild.id, names)
