"""The menus that nobody asked for by name: a new server's welcome, and the answer to a DM."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import discord
from discord.ext import commands

from cogs.core import permissions
from cogs.core.connection.requests import DISCORD_ERRORS, brief, fault_of
from cogs.core.languages import chosen_by_server
from cogs.core.routing import Feature
from cogs.delivery.courier import Courier
from cogs.menu import screens
from data import interactions
from data.catalogue import catalogue
from data.ids import derived_id
from data.people import preferences
from data.servers import server_settings, welcomes
from data.storage.database import Database, StoreUnavailable, Transaction
from data.tables import table_queries
from service.menu.missed_joins import missed_since
from service.workers.pool import Workers

log = logging.getLogger(__name__)

NEWLY_JOINED = 10 * 60.0  # less than a claim is kept for, so no join is claimed twice
_CLAIM_KEPT = 15 * 60.0
_CHANNELS_TRIED = 3
MENUS_BY_DM, MENUS_WITHIN = 3, 60.0  # for each person


def _menus_by_dm() -> commands.CooldownMapping[discord.Message]:
    return commands.CooldownMapping.from_cooldown(
        MENUS_BY_DM, MENUS_WITHIN, commands.BucketType.user
    )


@dataclass(eq=False)
class Greeter(Feature):
    client: discord.Client
    db: Database
    now: Callable[[], float]
    courier: Courier
    workers: Workers
    _allowance: commands.CooldownMapping[discord.Message] = field(default_factory=_menus_by_dm)
    _missed_since: float | None = None  # until the first connection

    async def cog_load(self) -> None:
        self._missed_since = await missed_since(self.db, self.now())

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Discord sends no event for a server that added the bot while it was offline."""
        since, self._missed_since = self._missed_since, None
        if since is not None:
            # Later starts go by the heartbeat. A write here would share a commit with giving back
            # the downtime, for which SQLite would then copy every open table into memory.
            if await welcomes.done_until(self.db) is None:
                await self.db.write(partial(welcomes.note_done, now=self.now()))
            for guild in self.client.guilds:
                await self._welcome_once(guild, since)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """The date of joining tells a new server from one that Discord only announces again."""
        await self._welcome_once(guild, self.now() - NEWLY_JOINED)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        """Its text is never read."""
        if message.guild is not None or message.author.bot or message.is_system():
            return
        if self._allowance.update_rate_limit(message, self.now()):
            return
        try:
            await self._answer(message)
        except (*DISCORD_ERRORS, StoreUnavailable) as error:
            log.warning("A DM got no menu: %s", type(error).__name__)

    async def _welcome_once(self, guild: discord.Guild, if_joined_after: float) -> None:
        joined_at = guild.me and guild.me.joined_at
        if not joined_at or joined_at.timestamp() < if_joined_after:
            return
        occasion = derived_id(guild.id, f"welcome {joined_at.timestamp()}")
        channels = _where_to_welcome(guild)
        if await self.db.write(partial(self._claim, occasion=occasion)):
            await self._welcome(guild, channels, occasion)

    async def _claim(self, tx: Transaction, occasion: int) -> bool:
        """As with a press, only one process gets it."""
        await interactions.forget(tx, before=self.now() - _CLAIM_KEPT)
        return await interactions.claim(tx, occasion, self.now())

    async def _welcome(
        self, guild: discord.Guild, channels: list[discord.TextChannel], occasion: int
    ) -> None:
        settings = await server_settings.load(self.db, guild.id)
        words = catalogue(settings.language or chosen_by_server(guild, guild.preferred_locale))
        for channel in channels:
            pictures = channel.permissions_for(guild.me).attach_files
            screen = await self.workers.page(partial(screens.welcome, words, pictures=pictures))
            try:
                await self.courier.send_once(channel.id, (occasion, "welcome"), screen)
                return
            except DISCORD_ERRORS as error:
                log.info("Server %d was not welcomed in a channel: %s", guild.id, brief(error))
                if fault_of(error).is_temporary:  # it may have been posted all the same
                    return

    async def _answer(self, message: discord.Message) -> None:
        user_id = message.author.id
        wishes = await preferences.load(self.db, user_id)
        mine = await table_queries.of_player(self.db, user_id)
        # A message, unlike a press, does not tell its sender's language.
        seats = (seat for table in mine for seat in table.seats if seat.user_id == user_id)
        words = catalogue(wishes.language or next((seat.locale for seat in seats), None))
        screen = await self.workers.page(screens.own_menu, words, wishes, mine)
        await self.courier.send_once(message.channel.id, (message.id, "menu"), screen)


def _where_to_welcome(guild: discord.Guild) -> list[discord.TextChannel]:
    """Where the bot may write: the system channel, then those in which everyone may write too."""

    def may_write(channel: discord.TextChannel, who: discord.Member | discord.Role) -> bool:
        needed = permissions.to_host_a_table(channel)
        return not permissions.missing(channel.permissions_for(who), *needed)

    def preference(channel: discord.TextChannel) -> tuple[bool, ...]:
        everyone = guild.default_role
        is_seen = channel.permissions_for(everyone).view_channel
        return channel == guild.system_channel, may_write(channel, everyone), is_seen

    writable = [channel for channel in guild.text_channels if may_write(channel, guild.me)]
    return sorted(writable, key=preference, reverse=True)[:_CHANNELS_TRIED]
