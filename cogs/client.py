"""The bot's table of contents: the parts that all features share, and then each feature."""

import logging
from functools import partial

import discord
from discord import app_commands

from cogs.announcements.setup import setup as set_up_announcements
from cogs.coaching.coach import Coach
from cogs.coaching.setup import setup as set_up_coaching
from cogs.core.answering import Answering
from cogs.core.connection.base_bot import BaseBot
from cogs.core.connection.command_sync import sync_if_changed
from cogs.core.connection.outages import DiscordProbes, OutageListener
from cogs.core.reply import Reply
from cogs.core.routing import ButtonRouter, Feature
from cogs.delivery.presenter import Presenter
from cogs.delivery.publisher import Publisher
from cogs.games.setup import setup as set_up_games
from cogs.help.setup import setup as set_up_help
from cogs.matchmaking.setup import setup as set_up_matchmaking
from cogs.matchmaking.subject import SearchLoader
from cogs.menu.setup import setup as set_up_menu
from cogs.moderation.setup import setup as set_up_moderation
from cogs.next_steps.refusals import refusal_screen
from cogs.people.observer import InteractionObserver
from cogs.people.setup import setup as set_up_people
from cogs.puzzles.daily import PuzzleOpener
from cogs.puzzles.setup import setup as set_up_puzzles
from cogs.rankings.member_checks import MemberChecks
from cogs.rankings.setup import setup as set_up_rankings
from cogs.servers.setup import setup as set_up_servers
from cogs.status.readings import Monitor
from cogs.status.setup import setup as set_up_status
from cogs.tables.absentees import unable_to_play
from cogs.tables.presenter import TablePresenter
from cogs.tables.setup import setup as set_up_tables
from cogs.tables.subject import TableLoader
from cogs.tables.thread_archiver import ThreadArchiver
from cogs.tournaments.setup import setup as set_up_tournaments
from cogs.tournaments.subject import TournamentLoader
from cogs.tournaments.threads import TournamentThreads
from data.catalogue import catalogue
from engine.errors import Refusal
from service.backups.setup import setup as set_up_backups
from service.coaching.coaching_desk import CoachingDesk
from service.matchmaking.queue import SearchQueue
from service.people.names import NameUpdater
from service.puzzles.daily import DailyPuzzles
from service.rankings.membership import Membership
from service.scheduler.scheduler import Scheduler
from service.settings import Settings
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
        """Commands handle their own errors, so this one failed before reaching its handler."""
        log.warning("A command could not be read: %s", type(error).__name__)

        async def refuse(reply: Reply) -> None:
            raise Refusal("command-outdated")

        if interaction.type is discord.InteractionType.application_command:
            await self.client.answering.run(interaction, refuse)


class ChromatableBot(BaseBot):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings, now, Tree)
        self.workers = Workers(settings.workers)
        self._resources.callback(self.workers.close)
        self._buttons = ButtonRouter()

    async def setup_hook(self) -> None:
        await super().setup_hook()
        self._build_shared_parts()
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
        await self.log_if_database_is_new()  # this late, so that a failed start is one line
        await sync_if_changed(self.tree, self.db)

    def _build_shared_parts(self) -> None:
        db, settings, tasks = self.db, self.settings, self._tasks

        # One timer for all work that is due. It pauses the clocks while Discord is down.
        probes = DiscordProbes(self)
        self.scheduler = scheduler = Scheduler(db, now, tasks, probes)
        self._outages = OutageListener(self, scheduler.reach, probes)

        # One loop that keeps messages current.
        self.publisher = publisher = Publisher(
            self, db, now, tasks, scheduler.reach, settings.requests_per_second, scheduler.expect
        )
        courier = publisher.courier

        # The three things that have such messages: tables, tournaments and searches.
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
        publisher.serve(TableLoader(self, tables, courier, scheduler.reach, threads.place))
        publisher.serve(TournamentLoader(self, tables, self.tournaments, courier, self.workers))
        publisher.serve(SearchLoader(self, tables, self.queue, courier, publisher))

        # The path of every command and press.
        membership = Membership(db, now)
        self.members = MemberChecks(self, membership, tasks)
        self.answering = Answering(
            db,
            now,
            tasks,
            scheduler.note_outage,
            self._outages.note_error,
            self.vitals,
            InteractionObserver(NameUpdater(tables), membership, publisher, courier).around_work,
            refusal_screen,
        )

    def _features(self) -> list[Feature]:
        """Every feature. Each one's `setup` adds its scheduled work, and gives its cogs."""
        answering, settings, tasks = self.answering, self.settings, self._tasks
        tables, workers, scheduler = self.tables, self.workers, self.scheduler
        publisher, courier = self.publisher, self.publisher.courier
        messages = Presenter(publisher, now)
        presenter = TablePresenter(tables, publisher, messages)
        self.coach = coach = Coach(CoachingDesk(tables, workers), tables, workers, presenter)
        daily = PuzzleOpener(DailyPuzzles(tables, workers), tables, presenter)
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
        scheduler.serve(ThreadArchiver(self, self.db, now, courier))
        set_up_announcements(self, tables, self.members, courier, scheduler, tasks)
        return [
            *set_up_tables(
                answering, tables, presenter, publisher, courier, workers, scheduler, tasks
            ),
            *set_up_games(answering, tables, presenter, coach, daily),
            *set_up_coaching(answering, presenter, coach),
            *set_up_puzzles(answering, tables, daily, courier, workers, scheduler, tasks),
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
            *set_up_rankings(answering, self, tables, self.members, workers, scheduler, tasks),
            *set_up_moderation(answering, self, tables, publisher, courier, scheduler),
            *set_up_people(
                answering, self, settings, tables, presenter, publisher, courier, workers, scheduler
            ),
            *set_up_servers(
                answering, self, settings, tables, publisher, courier, scheduler, tasks
            ),
            *set_up_status(answering, now, workers, self.monitor),
            *set_up_menu(answering, self, tables, presenter, publisher, workers),
            *set_up_help(answering, workers),
        ]

    def warm_up(self) -> None:
        """Compile the computer players and parse the English text now, not at a first press."""
        catalogue()("computer")
        self.workers.warm_up()

    async def on_ready(self) -> None:
        log.info("Ready as %s in %d servers", self.user, len(self.guilds))
        if not self._stopping:
            self.scheduler.start()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self._outages.note_interaction(interaction)
        if interaction.type is discord.InteractionType.component:
            await self.answering.run(interaction, self._buttons.dispatch)
        elif interaction.type is discord.InteractionType.modal_submit:
            await self.answering.run(interaction, self._buttons.dispatch_form)

    async def _finish_work(self) -> None:
        self.scheduler.stop()
        await self._tasks.close(SHUTDOWN_PATIENCE)
        for name in list(self.cogs):
            await self.remove_cog(name)
