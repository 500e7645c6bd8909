"""Turning alerts on and off."""

from dataclasses import dataclass

import discord
from discord.ext import commands

from cogs.core import permissions
from cogs.core.connection.requests import DISCORD_ERRORS, DmMustWait, Quarantined, fault_of
from cogs.core.message import Screen
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.delivery.courier import Courier
from cogs.matchmaking.alert_screens import welcome
from cogs.servers.settings import change_settings
from cogs.tables import access
from data.matchmaking import alerts
from data.storage.database import Database
from engine.errors import Refusal
from service.tables.table_changes import Tables


@dataclass(eq=False)
class Alerts(Feature):
    tables: Tables
    db: Database

    @pressed("alerts-stop")
    async def stop(self, reply: Reply, guild_id: int) -> None:
        await self.db.write(lambda tx: alerts.stop(tx, guild_id, reply.user_id))
        await reply.update(Screen(reply.words("alerts-stopped")))

    @pressed("no-alert-role")
    async def stop_pings(self, reply: Reply) -> None:
        if not permissions.manages_server(permissions.server_wide(reply.interaction)):
            raise Refusal("alerts-not-yours-to-stop")
        await change_settings(self.tables, reply, alert_role=None)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.db.write(lambda tx: alerts.forget_server(tx, guild.id))


async def set_alerts(db: Database, courier: Courier, reply: Reply, on: bool) -> None:
    """Turns alerts on or off for this server. A first DM tests that they can be delivered."""
    guild_id, user_id, words = reply.guild_id, reply.user_id, reply.words
    if guild_id is None:
        raise Refusal("button-unknown")
    if not on:
        await db.write(lambda tx: alerts.stop(tx, guild_id, user_id))
        return
    if await alerts.is_wished(db, guild_id, user_id):
        return
    access.check_installed(reply.interaction)
    screen = welcome(guild_id, reply.interaction.client.get_guild(guild_id), words)
    # First, since a DM's channel is stored only for someone whom we know.
    await db.write(lambda tx: alerts.wish(tx, guild_id, user_id, reply.player.locale))
    try:
        await courier.dm_once(user_id, (reply.interaction.id,), screen)
    except DmMustWait:
        return  # which says nothing about their DMs
    except DISCORD_ERRORS as error:
        await db.write(lambda tx: alerts.stop(tx, guild_id, user_id))
        if fault_of(error).is_temporary:
            raise
        cause = "alerts-quarantined" if isinstance(error, Quarantined) else "alerts-need-dms"
        raise Refusal(cause) from None
