"""Turning alerts on and off."""

import discord
from discord.ext import commands

from cogs.core import permissions
from cogs.core.connection.errors import DISCORD_ERRORS, fault_of
from cogs.core.kit import Kit
from cogs.core.message import Screen
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed
from cogs.matchmaking.alert_rounds import AlertRounds
from cogs.matchmaking.alert_screens import welcome
from cogs.servers.settings import change_settings
from cogs.tables import access
from data.matchmaking import alerts
from engine.errors import Refusal


class Alerts(Feature):
    async def cog_load(self) -> None:
        self.bot.timekeeper.serve(AlertRounds(self.kit))

    @pressed("alerts-stop")
    async def stop(self, reply: Reply, guild_id: int) -> None:
        await self.kit.db.write(lambda tx: alerts.stop(tx, guild_id, reply.user_id))
        await reply.update(Screen(reply.words("alerts-stopped")))

    @pressed("no-alert-role")
    async def stop_pings(self, reply: Reply) -> None:
        if not permissions.manages_server(permissions.server_wide(reply.interaction)):
            raise Refusal("alerts-not-yours-to-stop")
        await change_settings(self.kit, reply, alert_role=None)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.kit.db.write(lambda tx: alerts.forget_server(tx, guild.id))


async def set_alerts(kit: Kit, reply: Reply, on: bool) -> None:
    """For the server of the press. A first DM shows whether alerts can reach them at all."""
    guild_id, user_id, words = reply.guild_id, reply.user_id, reply.words
    if guild_id is None:
        raise Refusal("button-unknown")
    if not on:
        await kit.db.write(lambda tx: alerts.stop(tx, guild_id, user_id))
        return
    if await alerts.is_wished(kit.db, guild_id, user_id):
        return
    access.check_installed(reply.interaction)
    screen = welcome(guild_id, kit.client.get_guild(guild_id), words)
    try:
        await kit.publisher.courier.dm_once(user_id, (reply.interaction.id,), screen)
    except DISCORD_ERRORS as error:
        if fault_of(error).passes:
            raise
        raise Refusal("alerts-need-dms") from None
    await kit.db.write(lambda tx: alerts.wish(tx, guild_id, user_id, reply.player.locale))
