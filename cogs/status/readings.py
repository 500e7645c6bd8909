"""The health of this process. /status and the metrics show the same readings."""

import asyncio
import math
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from discord.ext import commands

from cogs.delivery.courier import Courier
from cogs.delivery.publisher import Publisher
from data.storage import named_values
from data.storage.database import Database, StoreError
from data.storage.location import size_in_bytes
from data.tables import table_queries
from service.backups.daily_backups import DailyBackups, LatestBackup
from service.status.vitals import Vitals
from service.workers.pool import WorkerCounts, Workers

_PATIENCE = 2.0


class Stored(NamedTuple):
    open_tables: int
    size: int  # in bytes
    backup: LatestBackup | None  # None without daily backups


class Readings(NamedTuple):
    vitals: Vitals
    servers: int
    gateway_latency: float | None
    showing: int  # subjects whose messages are being brought up to date
    requests_waiting: int  # for their channel's turn, or for the global limit
    workers: WorkerCounts
    stored: Stored | None  # None while the database does not answer


@dataclass(frozen=True)
class Monitor:
    client: commands.AutoShardedBot
    db: Database
    location: str
    vitals: Vitals
    publisher: Publisher
    courier: Courier
    workers: Workers
    daily_backups: DailyBackups | None

    async def readings(self) -> Readings:
        stored = None
        with suppress(StoreError, TimeoutError):
            async with asyncio.timeout(_PATIENCE):
                stored = Stored(
                    await table_queries.count_open(self.db),
                    await size_in_bytes(self.db, self.location),
                    await self.daily_backups.latest() if self.daily_backups else None,
                )
        return Readings(
            self.vitals,
            len(self.client.guilds),
            self.client.latency if math.isfinite(self.client.latency) else None,
            self.publisher.backlog,
            self.courier.waiting,
            self.workers.counts,
            stored,
        )

    async def problem(self) -> str | None:
        """Why nobody could play through this process now, if so."""
        if not self.client.is_ready() or any(
            shard.is_closed() for shard in self.client.shards.values()
        ):
            return "not connected to Discord"
        try:
            async with asyncio.timeout(_PATIENCE):
                await named_values.load(self.db, "anything")
        except (StoreError, TimeoutError):
            return "the database does not answer"
        return None
