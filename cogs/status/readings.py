"""How this process stands now. /status and the metrics show the same readings."""

import asyncio
import math
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from data.storage.database import StoreError
from data.storage.size import size_in_bytes
from data.tables import table_queries
from service.backups.daily_backups import LatestBackup
from service.status.vitals import Vitals
from service.workers.pool import WorkerCounts

if TYPE_CHECKING:
    from cogs.client import ChromatableBot

_PATIENCE = 2.0


class Stored(NamedTuple):
    open_tables: int
    size: int  # in bytes
    backup: LatestBackup | None  # None without daily backups


class Readings(NamedTuple):
    vitals: Vitals
    servers: int
    gateway_latency: float | None
    showing: int  # tables and events whose messages are being brought up to date
    requests_waiting: int  # for their channel's turn, or for the global limit
    workers: WorkerCounts
    stored: Stored | None  # None while the database does not answer


async def take(bot: "ChromatableBot") -> Readings:
    stored = None
    with suppress(StoreError, TimeoutError):
        async with asyncio.timeout(_PATIENCE):
            stored = Stored(
                await table_queries.count_open(bot.db),
                await size_in_bytes(bot.db, bot.settings.database),
                await bot.daily_backups.latest() if bot.daily_backups else None,
            )
    return Readings(
        bot.vitals,
        len(bot.guilds),
        bot.latency if math.isfinite(bot.latency) else None,
        bot.publisher.backlog,
        bot.publisher.courier.waiting,
        bot.workers.counts,
        stored,
    )


async def ailment(bot: "ChromatableBot") -> str | None:
    """Why nobody could play through this process now, if so."""
    if not bot.is_ready() or any(shard.is_closed() for shard in bot.shards.values()):
        return "not connected to Discord"
    try:
        async with asyncio.timeout(_PATIENCE):
            await bot.db.rows("SELECT 1 FROM facts LIMIT 1")
    except (StoreError, TimeoutError):
        return "the database does not answer"
    return None
