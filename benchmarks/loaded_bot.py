"""A bot in a process of its own, with 10,000 open tables and a crowd that plays at 60 more."""

import asyncio
import gc
import json
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from discord import Intents

from benchmarks.bot_process import BotProcess
from benchmarks.crowd import Crowd
from benchmarks.filling import TABLES_PER_SERVER
from benchmarks.light_discord import LightDiscord
from benchmarks.seating import as_regulars, make_spots
from data.storage.connect import open_database

OPEN_TABLES = 10_000
TABLES_IN_PLAY = 60
WARM_UP_MOVES = 300  # a new process has yet to draw its sprites
_QUIET = 0.5  # seconds without a request, after which every message is taken to be current


class LoadedBot(BotProcess):
    def __init__(self, folder: Path, database: str) -> None:
        self.discord = LightDiscord()
        super().__init__(folder, database, self.discord)
        servers = range((OPEN_TABLES + TABLES_IN_PLAY) // TABLES_PER_SERVER)
        spots = [s for _ in servers for s in make_spots(self.discord.backend, TABLES_PER_SERVER)]
        self.discord.gateway.write_guilds_now(Intents(guilds=True))
        self.crowd = Crowd(self.discord, spots[:TABLES_IN_PLAY])
        self._playing = [each for spot in spots[:TABLES_IN_PLAY] for each in spot.user_ids]
        self._waiting = spots[TABLES_IN_PLAY:]

    @asynccontextmanager
    async def prepared(self) -> AsyncIterator["LoadedBot"]:
        """Afterwards, sees that every move that was answered is in the database."""
        filling = await self._start("fill", self._database)
        await filling.communicate(json.dumps(self._waiting).encode())
        if filling.returncode:
            raise RuntimeError("The database could not be filled.")
        if (self._folder / "data/delivery/dm_channels.py").exists():  # an old commit has no pace
            db = await open_database(self._database)
            try:
                await as_regulars(db, self.discord.backend, self._playing)
            finally:
                await db.close()
        gc.freeze()  # or the simulator's pauses to look through all those servers would be timed
        try:
            async with self.discord.serving():
                yield self
        finally:
            gc.unfreeze()
        db = await open_database(self._database)
        try:
            [(stored,)] = await db.rows("SELECT COUNT(*) FROM moves")
        finally:
            await db.close()
        if stored != self.crowd.moves:
            raise AssertionError(f"{self.crowd.moves} moves were answered, and {stored} stored.")

    async def warm_up(self) -> None:
        await self.crowd.play_flat_out(WARM_UP_MOVES, at_once=8)
        await self.catch_up()

    async def catch_up(self) -> None:
        await asyncio.sleep(_QUIET)
        while time.perf_counter() < self.discord.last_heard + _QUIET:
            await asyncio.sleep(_QUIET)
