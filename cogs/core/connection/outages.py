"""Noticing Discord's outages: from its events and errors, and by probing it."""

import random
from collections.abc import Awaitable
from contextlib import suppress

import discord
from discord.ext import commands

from cogs.core.connection.requests import DISCORD_ERRORS, is_outage, with_timeout
from data.scheduler.scope import Scope
from service.scheduler.reach import Reach

PATIENCE = 8.0  # for a probe; then the scheduler's next heartbeat probes again
MOST_DOUBLINGS = 6  # of the pause before reconnecting: 64 s, where discord.py's reaches 17 minutes


class DiscordProbes:
    def __init__(self, bot: commands.AutoShardedBot) -> None:
        self.shard_count = bot.shard_count or 1
        self.shards = tuple(bot.shard_ids or range(self.shard_count))
        # discord.py keeps a server that removed the bot between two gateway sessions.
        self.former_servers: set[int] = set()
        self._bot = bot
        self._asks_for_user = True

    async def api_works(self) -> bool:
        """Switches route after a failure, so that one route's 429 pauses no clock."""
        bot = self._bot
        assert bot.user is not None
        question = bot.fetch_user(bot.user.id) if self._asks_for_user else bot.application_info()
        if not (answered := await _is_answered(question)):
            self._asks_for_user = not self._asks_for_user
        return answered

    async def gateway_works(self, shard: int) -> bool:
        """discord.py takes a minute to notice a silent gateway, so we ask it for our own member."""
        assert self._bot.user is not None
        connection = self._bot.get_shard(shard)
        if connection is None or connection.is_closed():
            return False
        guilds = [
            guild
            for guild in _guilds_of(self._bot, shard)
            if not guild.unavailable and guild.id not in self.former_servers
        ]
        if not guilds:
            return True
        # Any of them, so that one server's trouble cannot pause a whole shard's clocks.
        guild = random.choice(guilds)
        return await _is_answered(guild.query_members(user_ids=[self._bot.user.id], cache=False))


class OutageListener:
    """Tells `Reach` what Discord's events and errors show."""

    def __init__(self, bot: commands.AutoShardedBot, reach: Reach, probes: DiscordProbes) -> None:
        self._bot, self._reach, self._probes = bot, reach, probes
        self._servers_at_disconnect: dict[int, dict[int, discord.Guild]] = {}  # by shard
        for listener in (
            *(self.on_shard_disconnect, self.on_shard_resumed, self.on_shard_ready),
            *(self.on_guild_unavailable, self.on_guild_available),
        ):
            bot.add_listener(listener)
        for event in ("on_guild_join", "on_guild_remove"):
            bot.add_listener(self.on_guild_available, event)

    def note_error(self, error: Exception) -> None:
        if is_outage(error):
            self._reach.api.doubt()

    def note_interaction(self, interaction: discord.Interaction) -> None:
        """The bot calls this itself, since a listener would cost each press a task."""
        shard = Scope.shard_of(interaction.guild_id, self._reach.shard_count)
        if gateway := self._reach.gateways.get(shard):
            gateway.heard()

    async def on_shard_disconnect(self, shard: int) -> None:
        guilds = _guilds_of(self._bot, shard)
        self._servers_at_disconnect[shard] = {guild.id: guild for guild in guilds}
        self._reach.gateways[shard].doubt()
        with suppress(AttributeError):  # discord.py has no setting for it
            self._bot.get_shard(shard)._parent._backoff._max = MOST_DOUBLINGS  # type: ignore[union-attr]

    async def on_shard_resumed(self, shard: int) -> None:
        self._reach.gateways[shard].heard()

    async def on_shard_ready(self, shard: int) -> None:
        before = self._servers_at_disconnect.pop(shard, {})
        for guild in _guilds_of(self._bot, shard):
            # A new session creates a new object for each server that the bot is still in.
            if has_left := before.get(guild.id) is guild:
                self._probes.former_servers.add(guild.id)
            self._reach.note_server(guild.id, available=has_left or not guild.unavailable)
        self._reach.gateways[shard].heard()

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self._reach.note_server(guild.id, available=False)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self._probes.former_servers.discard(guild.id)
        self._reach.note_server(guild.id, available=True)


def _guilds_of(bot: commands.AutoShardedBot, shard: int) -> list[discord.Guild]:
    return [guild for guild in bot.guilds if guild.shard_id == shard]


async def _is_answered(question: Awaitable[object]) -> bool:
    try:
        await with_timeout(question, PATIENCE)
    except DISCORD_ERRORS as error:
        return not is_outage(error)
    return True
