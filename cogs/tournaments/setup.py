"""Wires tournaments and series."""

from discord.ext import commands

from cogs.core.answering import Answering
from cogs.core.routing import Feature
from cogs.delivery.courier import Courier
from cogs.delivery.presenter import Presenter
from cogs.delivery.publisher import Publisher
from cogs.tables.presenter import TablePresenter
from cogs.tournaments.calls.call_buttons import CallButtons
from cogs.tournaments.calls.scheduled_events import ScheduledEvents
from cogs.tournaments.channel_changes import ChannelChanges
from cogs.tournaments.commands import TournamentCommands
from cogs.tournaments.correction_buttons import CorrectionButtons
from cogs.tournaments.entrant_buttons import EntrantButtons
from cogs.tournaments.nights.night_buttons import NightButtons
from cogs.tournaments.nights.night_keeper import NightKeeper
from cogs.tournaments.nights.reminder_buttons import NightReminderButtons
from cogs.tournaments.notice_sender import NoticeSender
from cogs.tournaments.organiser_buttons import OrganiserButtons
from cogs.tournaments.presenter import TournamentPresenter
from cogs.tournaments.readmit_buttons import ReadmitButtons
from cogs.tournaments.seasons.buttons import SeasonButtons
from cogs.tournaments.seasons.crowner import SeasonCrowner
from cogs.tournaments.series_buttons import SeriesButtons
from cogs.tournaments.settings.edit_forms import EditForms
from cogs.tournaments.starts.start_questions import StartQuestions
from cogs.tournaments.teams import Teams
from data.tournaments.tournament_schedule import TournamentClocks
from service.scheduler.scheduler import Scheduler
from service.tables.table_changes import Tables
from service.tournaments.director import Director
from service.tournaments.recurring import GameNights
from service.tournaments.tournament_changes import Tournaments
from service.workers.pool import Workers


def setup(
    answering: Answering,
    client: commands.AutoShardedBot,
    tables: Tables,
    tournaments: Tournaments,
    presenter: TablePresenter,
    messages: Presenter,
    publisher: Publisher,
    courier: Courier,
    workers: Workers,
    scheduler: Scheduler,
) -> list[Feature]:
    db = tables.db
    own_presenter = TournamentPresenter(db, workers, publisher, tournaments, messages)
    scheduler.serve(Director(tournaments, publisher.show), TournamentClocks())
    scheduler.serve(ScheduledEvents(client, db, tables.now, courier))
    scheduler.serve(SeasonCrowner(client, db, tables.now, courier, workers))
    scheduler.serve(NoticeSender(client, db, tables.now, courier))
    nights = GameNights(tournaments)
    keeper = NightKeeper(client, nights, courier, publisher.show)
    scheduler.serve(keeper)
    game_nights = NightButtons(answering, nights, keeper, own_presenter)
    questions = StartQuestions(answering, tables)
    return [
        questions,
        game_nights,
        TournamentCommands(
            answering, db, tables.now, workers, tournaments, own_presenter, questions, game_nights
        ),
        EntrantButtons(answering, presenter, tournaments, own_presenter),
        CallButtons(answering, tournaments, own_presenter),
        NightReminderButtons(answering, tournaments, own_presenter),
        OrganiserButtons(answering, publisher, tournaments, own_presenter),
        EditForms(answering, tournaments, own_presenter, questions, courier),
        ReadmitButtons(answering, tournaments, own_presenter),
        CorrectionButtons(answering, tournaments, own_presenter),
        SeasonButtons(answering, db, workers, own_presenter),
        SeriesButtons(answering, tables, presenter, publisher, tournaments),
        Teams(answering, tournaments, own_presenter),
        ChannelChanges(answering, db, publisher, tournaments),
    ]
