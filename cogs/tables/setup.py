"""Wires lobbies, running tables and their clocks."""

from cogs.core.answering import Answering
from cogs.core.routing import Feature
from cogs.delivery.courier import Courier
from cogs.delivery.publisher import Publisher
from cogs.tables.interruptions import Interruptions
from cogs.tables.lobby import Lobby
from cogs.tables.moves import MoveButtons
from cogs.tables.open_games import OpenGames
from cogs.tables.party import PartyButtons
from cogs.tables.presenter import TablePresenter
from cogs.tables.seats import SeatButtons
from cogs.tables.undo_and_draws import UndoAndDraws
from service.scheduler.scheduler import Scheduler
from service.scheduler.tasks import Tasks
from service.tables.deadlines import Deadlines
from service.tables.pruner import Pruner
from service.tables.table_changes import Tables
from service.workers.pool import Workers


def setup(
    answering: Answering,
    tables: Tables,
    presenter: TablePresenter,
    publisher: Publisher,
    courier: Courier,
    workers: Workers,
    scheduler: Scheduler,
    tasks: Tasks,
) -> list[Feature]:
    db = tables.db
    scheduler.serve_tables(Deadlines(tables, workers), publisher.show)
    scheduler.serve(Pruner(db, tables.now, tasks))
    return [
        Lobby(answering, courier, db, tables, presenter, publisher),
        MoveButtons(answering, db, tables, presenter),
        Interruptions(answering, tables, presenter),
        PartyButtons(answering, tables, presenter),
        SeatButtons(answering, tables, presenter),
        UndoAndDraws(answering, tables, presenter),
        OpenGames(answering, db, tables, presenter),
    ]
