"""Discord, the clock and the bot's processes, all in the hands of one parent."""

import asyncio
import math
import re
import signal
from contextlib import asynccontextmanager
from functools import partial
from random import Random

from data.storage.connect import open_as_it_is
from tests.reliability.bot_process import PATIENCE, BotProcess, with_seeded_deals
from tests.reliability.child_clock import Tick
from tests.strict_discord.server import StrictDiscord
from tests.support.templates import migrated_file

GRAIN = 1 / 16  # timers fire at the next multiple of this
LONGEST_START = 600


@asynccontextmanager
async def open_world(folder, *, seed=1, database=None, shards=1, changes=(), settings=None):
    """`settings` are the bots', by their names in the environment, less the prefix."""
    if database is None:
        path = folder / "games.db"
        database = str(path if path.exists() else migrated_file(path))
    world = World(folder, seed, database, shards, changes, settings or {})
    with (folder / "discord.log").open("w") as journal:
        world.discord.on_effect = partial(_note_effect, journal, world.discord)
        async with world.discord.serving():
            try:
                yield world
            finally:
                for shard in list(world.bots):
                    await world.kill(shard)
                await world.close_database()


def _note_effect(journal, discord, call, answer):
    """What Discord did, for finding out how a fault came about."""
    data = answer.data if isinstance(answer.data, dict) else {}
    message = data.get("resource", {}).get("message", data)
    result = answer.status, message.get("id", data.get("code")), message.get("content")
    print(f"{discord.now:.2f}", call.method, call.path, *map(repr, result), file=journal)


class World:
    def __init__(self, folder, seed, database, shards, changes, settings):
        self.chance = Random(seed)
        self.database = database
        self.log = folder / "bot.log"
        self.bots = {}  # by shard
        self.db = None  # the parent's own connection, for looking
        self._changed = asyncio.Event()
        self.discord = StrictDiscord(shard_count=shards, seed=seed, on_change=self._changed.set)
        self._settings = settings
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
            **self._settings,
        }
        tick = Tick(self._ticks, self.now)
        self.bots[shard] = BotProcess(
            self.discord.address, tick, self.log, environment, changes, self._changed.set
        )
        await self.wait(LONGEST_START, until=lambda: self.discord.gateway.is_connected(shard))
        assert self.discord.gateway.is_connected(shard), self.log.read_text()[-3000:]
        await self.wait(1)
        self.db = self.db or await open_as_it_is(self.database)

    async def kill(self, shard=0):
        await self.bots.pop(shard).stop(signal.SIGKILL)
        self.discord.gateway.end_session(shard)

    async def stop(self, shard=0):
        """SIGTERM, and the time that the bot then waits for. Gives its exit code."""
        return await self.see_out(self.bots[shard].stop(signal.SIGTERM), shard)

    async def see_out(self, exit_code, shard=0):
        """Give a stopping bot the time that it waits for."""
        bot, stopping = self.bots[shard], asyncio.create_task(exit_code)
        while not (await asyncio.wait([stopping], timeout=0.1))[0]:
            if self.is_quiet(bot):
                self.tick(1)
        del self.bots[shard]
        return stopping.result()

    async def close_database(self):
        if self.db is not None:
            await self.db.close()
            self.db = None

    def step_wall_clock(self, shard, seconds):
        """Set one bot's `utcnow` forward or back. Its `loop.time()` and Discord's clock stay."""
        self.bots[shard].wall_clock_ahead += seconds
        self.tick(0)

    def tick(self, seconds):
        """Move the clock in one jump, without waiting for what that sets off."""
        self._ticks += 1
        self.discord.timeline.advance(seconds)
        for bot in self.bots.values():
            bot.tell_time(Tick(self._ticks, self.now))

    async def settle(self, after=0):
        """Wait until the bots have done all that they can do without more time passing."""
        self.tick(after)
        await self._until(lambda: all(map(self.is_quiet, self.bots.values())))

    async def wait(self, seconds, until=lambda: False):
        """Let time pass from timer to timer, the bots' and Discord's."""
        end = self.now + seconds
        await self.settle()
        while end - self.now > 1e-5 and not until():
            timers = [bot.idle.next_timer for bot in self.bots.values()]
            soonest = min(filter(None, (*timers, self.discord.timeline.next_timer, end)))
            grains = max(math.ceil((soonest - self.now) / GRAIN), 1)
            await self.settle(after=min(grains * GRAIN, end - self.now))

    def is_quiet(self, bot):
        """Whether all that it waits for is itself waiting for time to pass."""
        if bot.idle is None or bot.idle.tick != self._ticks:
            return False
        for tag, socket in bot.idle.sockets.items():
            theirs = self.discord.gateway.connections.get(tag)
            if theirs and theirs.received != socket.sent:
                return False
            if socket.listening and not (theirs and theirs.sent == socket.received):
                return False
        return bot.idle.requests <= self.discord.timeline.waiting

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
