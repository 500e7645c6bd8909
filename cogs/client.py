"""The bot: it wires the service to Discord, and takes it apart again."""

import asyncio
import logging
from contextlib import AsyncExitStack
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cogs.announcements.announcer import Announcer
from cogs.core.answering import Answering
from cogs.core.connection.command_sync import sync_if_changed
from cogs.core.connection.identifying import await_allowance, await_turn
from cogs.core.connection.outages import Connection
from cogs.core.kit import Kit
from cogs.core.reply import Reply
from cogs.core.routing import ButtonRouter
from cogs.delivery.courier import Courier
from cogs.delivery.outbox import Outbox
from cogs.delivery.presenter import Presenter
from cogs.delivery.publisher import Publisher
from cogs.delivery.subject import Loader
from cogs.features import features
from cogs.matchmaking.subject import SearchLoader
from cogs.status.counting import counting_errors, request_counter
from cogs.tables.presenter import TablePresenter
from cogs.tables.subject import TableLoader
from cogs.tables.tokens import renew_token
from cogs.tournaments.subject import TournamentLoader
from cogs.tournaments.threads import TournamentThreads
from data.catalogue import catalogue
from data.storage import named_values
from data.storage.guards import database_for_bot
from data.storage.location import describe
from engine.errors import Refusal
from service.backups.daily_backups import DailyBackups
from service.backups.tidying import Tidying
from service.matchmaking.queue import SearchQueue
from service.people.forgetter import Forgetter
from service.scheduler.chores import HOURLY, Routine
from service.scheduler.scheduler import Scheduler
from service.scheduler.tasks import Tasks
from service.settings import Settings
from service.status.vitals import Vitals
from service.tables import damaged_tables
from service.tables.deadlines import Deadlines
from service.tables.pruner import Pruner
from service.tables.table_changes import Tables
from service.tournaments.tournament_changes import Tournaments
from service.workers.pool import Workers

log = logging.getLogger(__name__)

SHUTDOWN_PATIENCE = 10.0


def now() -> float:
    """The bot's one clock. The simulator moves discord.py's, but not `time.time`."""
    return discord.utils.utcnow().timestamp()


class Tree(app_commands.CommandTree["ChromatableBot"]):
    async def on_error(
        self,
        interaction: discord.Interaction["ChromatableBot"],
        error: app_commands.AppCommandError,
    ) -> None:
        """Commands handle their own errors, so this one never reached its command."""
        log.warning("A command could not be read: %s", type(error).__name__)

        async def refuse(reply: Reply) -> None:
            raise Refusal("command-outdated")

        if interaction.type is discord.InteractionType.application_command:
            await self.client.answering.run(interaction, refuse)


class ChromatableBot(commands.AutoShardedBot):
    def __init__(self, settings: Settings) -> None:
        shards: dict[str, Any] = {
            "shard_count": settings.shard_count or 1,
            "shard_ids": settings.shard_ids and list(settings.shard_ids),
        }
        self.vitals = Vitals()
        self.daily_backups: DailyBackups | None = None
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            guild_ready_timeout=1.0,
            http_trace=request_counter(self.vitals),
            **shards,
        )
        self.settings = settings
        self.workers = Workers(settings.workers)
        self._buttons = ButtonRouter()
        self._resources = AsyncExitStack()
        self._resources.callback(self.workers.close)
        self._tasks = Tasks()
        self._stopping = False

    async def open_database(self, *, afresh: bool = False) -> None:
        """Logging in does this too, if it has not been done."""
        settings = self.settings
        self.db = await self._resources.enter_async_context(
            database_for_bot(settings.database, settings.kept_copies, now(), afresh=afresh)
        )

    async def setup_hook(self) -> None:
        if not hasattr(self, "db"):
            await self.open_database()
        if not await named_values.starting_with(self.db, ""):  # a first start stores some
            log.info("Starting with a new, empty database: %s", describe(self.settings.database))
        self._resources.enter_context(counting_errors(self.vitals))
        tasks = self._tasks
        self.tables = Tables(self.db, now, self.settings.computer_pause, self.vitals)
        connection = self._line = Connection(self, tasks)
        events, queue = Tournaments(self.tables), SearchQueue(self.tables)
        self.publisher = self._make_publisher(events, queue)
        messages = Presenter(self.publisher, now)
        self.presenter = TablePresenter(self.tables, self.publisher, messages)
        announcer = Announcer(self.publisher.courier, now)
        self.timekeeper = Scheduler(
            self.tables,
            Deadlines(self.tables, self.workers),
            tasks,
            show=self.publisher.show,
            reach=connection.reach,
            announce=lambda due: announcer.handle(self.kit, due),
        )
        self.answering = Answering(
            self.db,
            now,
            tasks,
            self.timekeeper.note_outage,
            connection.note_error,
            self.vitals,
            partial(renew_token, self.tables, self.publisher),
        )
        self._resources.push_async_callback(self._finish_work)
        self.kit = Kit(
            self,
            self.db,
            self.tables,
            self.workers,
            self.answering,
            self.presenter,
            self.publisher,
            events,
            queue,
            messages,
        )
        await self._start_upkeep()
        await damaged_tables.bring_back(self.tables)
        for feature in features():
            cog = feature(self)
            await self.add_cog(cog)
            self._buttons.add(cog)
        await sync_if_changed(self.tree, self.db)

    def _make_publisher(self, events: Tournaments, queue: SearchQueue) -> Publisher:
        tables, tasks, line = self.tables, self._tasks, self._line
        courier = Courier(
            self,
            self.db,
            now,
            self.settings.requests_per_second,
            line.api,
            on_late=lambda post: self.publisher.landed_late(post),
        )
        threads = TournamentThreads(self, tables, courier, tasks)
        loaders: list[Loader] = [
            TableLoader(self, tables, courier, line.reach, threads.place),
            TournamentLoader(self, tables, events, courier, self.workers),
            SearchLoader(self, tables, queue, courier, lambda: self.publisher),
        ]
        outbox = Outbox(self.db, now, on_due=lambda time: self.timekeeper.expect(time))
        return Publisher(self, courier, outbox, loaders, tasks, line.reach, now)

    async def _start_upkeep(self) -> None:
        settings, pruner = self.settings, Pruner(self.db, now)
        self.timekeeper.serve(pruner)
        self._resources.callback(pruner.stop)
        self.timekeeper.serve(Forgetter(self.db, self.tables.today))
        tidying = Tidying(self.db, now, settings)
        self.timekeeper.serve(Routine(tidying.run, HOURLY))
        self._resources.callback(tidying.stop)
        if settings.makes_daily_backups:
            self.daily_backups = DailyBackups(self.db, now, settings)
            self.timekeeper.serve(self.daily_backups)
        if settings.metrics_port is not None:
            from cogs.status.metrics import serving_metrics  # others need not keep it in memory

            await self._resources.enter_async_context(
                serving_metrics(self, settings.metrics_host, settings.metrics_port)
            )

    def warm_up(self) -> None:
        """Compile the computer players and parse the English text now, not at a first press."""
        catalogue()("computer")
        self.workers.warm_up()

    async def connect(self, *, reconnect: bool = True) -> None:
        await await_allowance(self)  # here no open socket waits with us
        await super().connect(reconnect=reconnect)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await await_turn(self, self.db, now, shard_id or 0)

    async def on_ready(self) -> None:
        log.info("Ready as %s in %d servers", self.user, len(self.guilds))
        if not self._stopping:
            self.timekeeper.start()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self._line.on_interaction(interaction)
        if interaction.type is discord.InteractionType.component:
            await self.answering.run(interaction, self._buttons.dispatch)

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

    async def _finish_work(self) -> None:
        self.answering.closing = True
        self.timekeeper.stop()
        await self._tasks.close(SHUTDOWN_PATIENCE)
        for name in list(self.cogs):
            await self.remove_cog(name)
