"""The Discord client without any feature: its options, its database, connecting and stopping."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, contextmanager
from typing import Any

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from cogs.core.connection.buckets import forget_idle_buckets_sooner
from cogs.core.connection.identifying import await_allowance, await_turn
from data.storage import named_values
from data.storage.guards import database_for_bot
from data.storage.location import describe
from service.scheduler.tasks import Tasks
from service.settings import Settings
from service.status.vitals import Vitals

log = logging.getLogger(__name__)


class BaseBot(commands.AutoShardedBot):
    def __init__(
        self,
        settings: Settings,
        now: Callable[[], float],
        tree_cls: type[app_commands.CommandTree[Any]],
    ) -> None:
        shards: dict[str, Any] = {
            "shard_count": settings.shard_count or 1,
            "shard_ids": settings.shard_ids and list(settings.shard_ids),
        }
        self.vitals = Vitals()
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=tree_cls,
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            guild_ready_timeout=1.0,
            http_trace=request_counter(self.vitals),
            **shards,
        )
        forget_idle_buckets_sooner(self.http)
        self.settings = settings
        self._now = now
        self._resources = AsyncExitStack()  # closed in reverse order when the bot stops
        self._tasks = Tasks()
        self._stopping = False

    async def open_database(self, *, afresh: bool = False) -> None:
        """Logging in does this too, if it has not been done."""
        settings = self.settings
        self.db = await self._resources.enter_async_context(
            database_for_bot(settings.database, settings.kept_copies, self._now(), afresh=afresh)
        )

    async def setup_hook(self) -> None:
        if not hasattr(self, "db"):
            await self.open_database()
        self._resources.enter_context(_counting_errors(self.vitals))

    async def log_if_database_is_new(self) -> None:
        if not await named_values.starting_with(self.db, ""):  # a first start stores some
            log.info("Starting with a new, empty database: %s", describe(self.settings.database))

    async def connect(self, *, reconnect: bool = True) -> None:
        await await_allowance(self)  # it may take long, so wait before a socket is open
        await super().connect(reconnect=reconnect)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await await_turn(self, self.db, self._now, shard_id or 0)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no commands with a prefix to look for."""

    def _schedule_event(self, coro: Any, event_name: str, *args: Any, **kwargs: Any) -> Any:
        """discord.py runs each listener in a task, and none of those may outlive the database."""
        if self._stopping and event_name != "on_interaction":  # which gets a note to try again
            return None
        task: asyncio.Task[None] = super()._schedule_event(coro, event_name, *args, **kwargs)
        self._tasks.add(task)
        return task

    async def close(self) -> None:
        self._stopping = True
        await self._resources.aclose()
        await super().close()


def request_counter(vitals: Vitals) -> aiohttp.TraceConfig:
    """Counts the 429s and 5xx that discord.py retries by itself, and so hides from us."""

    async def answered(_: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
        vitals.rate_limited += request.response.status == 429
        vitals.discord_failures += request.response.status >= 500

    async def unanswered(*_: object) -> None:
        vitals.discord_failures += 1

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(answered)
    trace.on_request_exception.append(unanswered)
    return trace


class _ErrorCounter(logging.Handler):
    def __init__(self, vitals: Vitals) -> None:
        super().__init__(logging.WARNING)
        self._vitals = vitals

    def emit(self, record: logging.LogRecord) -> None:
        self._vitals.errors += record.levelno >= logging.ERROR
        # Python prints a warning by itself only while there is no handler at all.
        if logging.getLogger().handlers == [self] and logging.lastResort:
            logging.lastResort.handle(record)


@contextmanager
def _counting_errors(vitals: Vitals) -> Iterator[None]:
    counter = _ErrorCounter(vitals)
    logging.getLogger().addHandler(counter)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(counter)
