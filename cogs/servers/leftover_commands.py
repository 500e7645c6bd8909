"""Removing the commands that an earlier bot of this application registered in single servers.

Ours are all global, so those would show twice or lead nowhere. Each server is searched once, at
the first start that finds the bot in it.
"""

import logging
from dataclasses import dataclass
from functools import partial

import discord
from discord.ext import commands

from cogs.core.connection.requests import DISCORD_ERRORS, brief, fault_of
from cogs.delivery.courier import Courier
from data.servers import tidied_servers
from data.storage.database import Database
from service.scheduler.tasks import Tasks

log = logging.getLogger(__name__)


@dataclass(eq=False)
class LeftoverCommands:
    client: commands.AutoShardedBot
    tasks: Tasks
    db: Database
    courier: Courier

    async def remove_leftovers(self) -> None:
        tidied = await tidied_servers.all_ids(self.db)
        for guild in self.client.guilds:
            if self.tasks.closing:
                return
            if guild.id in tidied:
                continue
            try:
                await self._tidy(guild)
            except DISCORD_ERRORS as error:
                log.info("The commands of server %d were not checked: %s", guild.id, brief(error))
                if fault_of(error).is_temporary:
                    return  # until the next start
            await self.db.write(partial(tidied_servers.add, guild_id=guild.id))

    async def _tidy(self, guild: discord.Guild) -> None:
        ask, tree = self.courier.ask, self.client.tree
        if left := await ask(lambda: tree.fetch_commands(guild=guild)):
            await ask(lambda: tree.sync(guild=guild))
            names = ", ".join(sorted(command.name for command in left))
            log.warning("Removed an earlier bot's commands from server %d: %s", guild.id, names)
