"""The bot: it wires the service to Discord, and takes it apart again."""

import asyncio
import logging
from contextlib import AsyncExitStack
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cogs.announcements.setup import setup as set_up_announcements
from cogs.coaching.coach import Coach
from cogs.coaching.setup import setup as set_up_coaching
from cogs.core.answering import Answering
from cogs.core.connection.command_sync import sync_if_changed
from cogs.core.connection.identifying import await_allowance, await_turn
from cogs.core.connection.outages import Connection
from cogs.core.reply import Reply
from cogs.core.routing import ButtonRouter, Feature
from cogs.delivery.courier import Courier
from cogs.delivery.outbox import Outbox
from cogs.delivery.presenter import Presenter
from cogs.delivery.publisher import Publisher
from cogs.delivery.subject import Loader
from cogs.games.setup import setup as set_up_games
from cogs.help.setup import setup as set_up_help
from cogs.matchmaking.setup import setup as set_up_matchmaking
from cogs.matchmaking.subject import SearchLoader
from cogs.moderation.setup import setup as set_up_moderation
from cogs.people.naming import Noticing
from cogs.people.setup import setup as set_up_people
from cogs.puzzles.daily import DailyPuzzle
from cogs.puzzles.setup import setup as set_up_puzzles
from cogs.rankings.members import MemberChecks
from cogs.rankings.setup import setup as set_up_rankings
from cogs.servers.setup import setup as set_up_servers
from cogs.status.counting import counting_errors, request_counter
from cogs.status.readings import Monitor
from cogs.status.setup import setup as set_up_status
from cogs.tables.presence import unable_to_play
from cogs.tables.presenter import TablePresenter
from cogs.tables.setup import setup as set_up_tables
from cogs.tables.subject import TableLoader
from cogs.tables.tokens import renew_token
from cogs.tournaments.setup import setup as set_up_tournaments
from cogs.tournaments.subject import TournamentLoader
from cogs.tournaments.threads import TournamentThreads
from data.catalogue import catalogue
from data.storage import named_values
from data.storage.guards import database_for_bot
from data.storage.location import describe
from engine.errors import Refusal
from service.backups.setup import setup as set_up_backups
from service.coaching.coaching_desk import CoachingDesk
from service.matchmaking.queue import SearchQueue
from service.people.names import Names
from service.puzzles.daily import DailyPuzzles
from service.rankings.membership import Membership
from service.scheduler.scheduler import Scheduler
from service.scheduler.tasks import Tasks
from service.settings import Settings
from service.status.vitals import Vitals
from service.tables import damaged_tables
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
        self._build_core()
        self._resources.push_async_callback(self._finish_work)
        await damaged_tables.bring_back(self.tables)
        for cog in self._features():
            await self.add_cog(cog)
            self._buttons.add(cog)
        if (port := self.settings.metrics_port) is not None:
            from cogs.status.metrics import serving_metrics  # others need not keep it in memory

            await self._resources.enter_async_context(
                serving_metrics(self.monitor, self.settings.metrics_host, port)
            )
        await sync_if_changed(self.tree, self.db)

    def _build_core(self) -> None:
        """What features share: the scheduler, the services, delivery, and the path of a press."""
        db, settings, tasks = self.db, self.settings, self._tasks
        self._connection_watch = line = Connection(self, tasks)
        self.scheduler = scheduler = Scheduler(db, now, tasks, line.reach)
        self.courier = courier = Courier(
            self,
            db,
            now,
            settings.requests_per_second,
            line.api,
            on_late=lambda post: self.publisher.landed_late(post),
        )
        self.tables = tables = Tables(
            db,
            now,
            settings.computer_pause,
            self.vitals,
            on_due=scheduler.expect,
            on_strong_computer=self.workers.wake,
            unable_to_play=partial(unable_to_play, self, courier),
        )
        self.tournaments, self.queue = Tournaments(tables), SearchQueue(tables)
        threads = TournamentThreads(self, tables, courier, tasks)
        loaders: list[Loader] = [
            TableLoader(self, tables, courier, line.reach, threads.place),
            TournamentLoader(self, tables, self.tournaments, courier, self.workers),
            SearchLoader(self, tables, self.queue, courier, lambda: self.publisher),
        ]
        outbox = Outbox(db, now, on_due=scheduler.expect)
        self.publisher = Publisher(self, courier, outbox, loaders, tasks, line.reach, now)
        membership = Membership(db, now)
        self.members = MemberChecks(self, membership, tasks)
        self.answering = Answering(
            db,
            now,
            tasks,
            scheduler.note_outage,
            line.note_error,
            self.vitals,
            partial(renew_token, tables, self.publisher),
            Noticing(Names(tables), membership, self.publisher, courier).around_work,
        )

    def _features(self) -> list[Feature]:
        """Every feature. Each one's `setup` adds its scheduled work, and gives its cogs."""
        answering, settings, tasks, scheduler = (
            self.answering,
            self.settings,
            self._tasks,
            self.scheduler,
        )
        tables, workers, publisher, courier = (
            self.tables,
            self.workers,
            self.publisher,
            self.courier,
        )
        messages = Presenter(publisher, now)
        presenter = TablePresenter(tables, publisher, messages)
        self.coach = coach = Coach(CoachingDesk(tables, workers), tables, workers, presenter)
        daily = DailyPuzzle(DailyPuzzles(tables, workers), tables, presenter)
        self.daily_backups = set_up_backups(self.db, now, settings, scheduler, tasks)
        self.monitor = Monitor(
            self,
            self.db,
            settings.database,
            self.vitals,
            publisher,
            courier,
            workers,
            self.daily_backups,
        )
        set_up_announcements(self, tables, self.members, courier, scheduler)
        return [
            *set_up_tables(
                answering, tables, presenter, publisher, courier, workers, scheduler, tasks
            ),
            *set_up_games(answering, tables, presenter, coach, daily),
            *set_up_coaching(answering, presenter, coach),
            *set_up_puzzles(answering, tables, daily),
            *set_up_tournaments(
                answering,
                self,
                tables,
                self.tournaments,
                presenter,
                messages,
                publisher,
                courier,
                workers,
                scheduler,
            ),
            *set_up_matchmaking(
                answering,
                self,
                tables,
                self.queue,
                presenter,
                messages,
                publisher,
                courier,
                scheduler,
            ),
            *set_up_rankings(answering, self, tables, self.members, workers),
            *set_up_moderation(answering, self, tables, publisher, courier, scheduler),
            *set_up_people(
                answering, self, settings, tables, presenter, publisher, courier, workers, scheduler
            ),
            *set_up_servers(
                answering, self, settings, tables, publisher, courier, scheduler, tasks
            ),
            *set_up_status(answering, tables, workers, self.monitor),
            *set_up_help(answering, workers),
        ]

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
            self.scheduler.start()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self._connection_watch.on_interaction(interaction)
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
        self.scheduler.stop()
        await self._tasks.close(SHUTDOWN_PATIENCE)
        for name in list(self.cogs):
            await self.remove_cog(name)
