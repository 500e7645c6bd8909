"""Discord, the clock and the bot's processes, all in the hands of one parent."""

import asyncio
import re
import signal
from contextlib import asynccontextmanager
from functools import partial
from random import Random

from data.connect import open_as_it_is
from tests.reliability.bot_process import PATIENCE, BotProcess, with_seeded_deals
from tests.reliability.discord_server import DiscordServer


@asynccontextmanager
async def open_world(folder, *, seed=1, database=None, shards=1, changes=()):
    world = World(folder, seed, database or str(folder / "games.db"), shards, changes)
    async with world.discord.serving():
        try:
            yield world
        finally:
            for shard in list(world.bots):
                await world.kill(shard)
            await world.close_database()


class World:
    def __init__(self, folder, seed, database, shards, changes):
        self.chance = Random(seed)
        self.database = database
        self.log = folder / "bot.log"
        self.bots = {}  # by shard
        self.db = None  # the parent's own connection, for looking
        self._changed = asyncio.Event()
        self.discord = DiscordServer(Random(seed), shards, self._changed.set)
        self._shards, self._changes, self._ticks = shards, changes, 0

    @property
    def now(self):
        return self.discord.now

    def create_guild(self, shard=0):
        backend = self.discord.backend
        return backend.create_guild("Club", shard_id=shard, shard_count=self._shards).id

    async def start(self, shard=0, *changes):
        """Start a bot, and give it the second that it waits for its servers."""
        changes = (partial(with_seeded_deals, self.chance.random()), *self._changes, *changes)
        environment = {
            "DATABASE": self.database,
            "SHARD_COUNT": self._shards,
            "SHARD_IDS": shard,
            "WORKERS": 1,
            "REQUESTS_PER_SECOND": 100_000,
            "LOG_LEVEL": "debug",
        }
        self.bots[shard] = BotProcess(
            self.discord.address, self.now, self.log, environment, changes, self._changed.set
        )
        await self._until(lambda: shard in self.discord.gateways)
        await self.settle()
        await self.wait(1)
        self.db = self.db or await open_as_it_is(self.database)

    async def kill(self, shard=0):
        await self.bots.pop(shard).stop(signal.SIGKILL)
        self.discord.gateways.pop(shard, None)

    async def close_database(self):
        if self.db is not None:
            await self.db.close()
            self.db = None

    async def tick(self, seconds):
        """Move the clock, without waiting for what that sets off."""
        self._ticks += 1
        self.discord.advance(seconds)
        for shard in self.bots:
            await self.discord.send(shard, "TICK", (self._ticks, self.now))

    async def settle(self, after=0):
        """Wait until the bots have done all that they can do without more time passing."""

        def quiet():
            reports = [bot.quiet_at or (None, 0) for bot in self.bots.values()]
            unanswered = sum(requests for _, requests in reports)
            finished = all(tick == self._ticks for tick, _ in reports)
            return finished and unanswered == len(self.discord.waiting)

        await self.tick(after)
        await self._until(quiet)

    async def wait(self, seconds):
        for _ in range(round(seconds)):
            await self.settle(after=1)

    def logged_errors(self):
        entries = re.split(r"\n(?=\d{4}-)", self.log.read_text())
        return [entry for entry in entries if re.search("ERROR|CRITICAL|Traceback", entry)]

    async def _until(self, done):
        async with asyncio.timeout(PATIENCE):
            while not done():
                if any(bot.ended.is_set() for bot in self.bots.values()):
                    raise AssertionError(f"The bot stopped:\n{self.log.read_text()[-3000:]}")
                self._changed.clear()
                await self._changed.wait()
