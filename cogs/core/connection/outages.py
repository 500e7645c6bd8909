"""What Discord's events, errors and answers say about whether players can reach us."""

import random
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial

import discord
from discord.ext import commands

from cogs.core.connection.errors import DISCORD_ERRORS, is_outage
from cogs.core.connection.requests import in_time
from data.scheduler.schedule import Scope
from service.scheduler.reach import HealthCheck, Reach
from service.scheduler.tasks import Tasks

PATIENCE = 8.0  # then the scheduler's next beat asks again
MOST_DOUBLINGS = 6  # of the pause before reconnecting: 64 s, where discord.py's reaches 17 minutes


class Connection:
    def __init__(self, bot: commands.AutoShardedBot, tasks: Tasks) -> None:
        self._bot = bot
        self._shard_count = bot.shard_count or 1
        self._asks_for_user = True
        self.api = HealthCheck(self._ask_api, tasks)
        self._gateways = {
            shard: HealthCheck(partial(self._ask_gateway, shard), tasks)
            for shard in bot.shard_ids or range(self._shard_count)
        }
        # discord.py keeps a server that we were removed from between two sessions.
        self._before_the_break: dict[int, dict[int, discord.Guild]] = {}
        self._left_unannounced: set[int] = set()
        lines = {shard: (gateway, self.api) for shard, gateway in self._gateways.items()}
        self.reach = Reach(self._shard_count, lines)
        for listener in (
            *(self.on_shard_disconnect, self.on_shard_resumed, self.on_shard_ready),
            *(self.on_guild_unavailable, self.on_guild_available),
        ):
            bot.add_listener(listener)
        for event in ("on_guild_join", "on_guild_remove"):
            bot.add_listener(self.on_guild_available, event)

    def note_error(self, error: Exception) -> None:
        if is_outage(error):
            self.api.doubt()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """The bot calls this itself, since a listener would cost each press a task."""
        if gateway := self._gateways.get(Scope.shard_of(interaction.guild_id, self._shard_count)):
            gateway.heard()

    async def on_shard_disconnect(self, shard: int) -> None:
        self._before_the_break[shard] = {guild.id: guild for guild in self._guilds_of(shard)}
        self._gateways[shard].doubt()
        with suppress(AttributeError):  # discord.py has no setting for it
            self._bot.get_shard(shard)._parent._backoff._max = MOST_DOUBLINGS  # type: ignore[union-attr]

    async def on_shard_resumed(self, shard: int) -> None:
        self._gateways[shard].heard()

    async def on_shard_ready(self, shard: int) -> None:
        before = self._before_the_break.pop(shard, {})
        for guild in self._guilds_of(shard):
            # A new session makes each of its servers anew.
            if has_left := before.get(guild.id) is guild:
                self._left_unannounced.add(guild.id)
            self.reach.note_server(guild.id, available=has_left or not guild.unavailable)
        self._gateways[shard].heard()

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.reach.note_server(guild.id, available=False)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self._left_unannounced.discard(guild.id)
        self.reach.note_server(guild.id, available=True)

    async def _ask_api(self) -> bool:
        """By another route after a failure, so that one route's 429 stops no clock."""
        bot = self._bot
        assert bot.user is not None
        question = bot.fetch_user(bot.user.id) if self._asks_for_user else bot.application_info()
        if not (answered := await _answers(question)):
            self._asks_for_user = not self._asks_for_user
        return answered

    async def _ask_gateway(self, shard: int) -> bool:
        """discord.py takes a minute to notice a silent gateway, so we ask it for our own member."""
        assert self._bot.user is not None
        connection = self._bot.get_shard(shard)
        if connection is None or connection.is_closed():
            return False
        guilds = [
            guild
            for guild in self._guilds_of(shard)
            if not guild.unavailable and guild.id not in self._left_unannounced
        ]
        if not guilds:
            return True
        # Any of them, so that one server's trouble cannot stop a whole shard's clocks.
        guild = random.choice(guilds)
        return await _answers(guild.query_members(user_ids=[self._bot.user.id], cache=False))

    def _guilds_of(self, shard: int) -> list[discord.Guild]:
        return [guild for guild in self._bot.guilds if guild.shard_id == shard]


async def _answers(question: Awaitable[object]) -> bool:
    try:
        await in_time(question, PATIENCE)
    except DISCORD_ERRORS as error:
        return not is_outage(error)
    return True
