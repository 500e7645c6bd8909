"""Wires /play, alerts and challenges."""

from discord.ext import commands

from cogs.core.answering import Answering
from cogs.core.routing import Feature
from cogs.delivery.courier import Courier
from cogs.delivery.presenter import Presenter
from cogs.delivery.publisher import Publisher
from cogs.matchmaking.alert_rounds import AlertRounds
from cogs.matchmaking.alerts import Alerts
from cogs.matchmaking.challenges import Challenges
from cogs.matchmaking.play import Play
from cogs.matchmaking.presenter import SearchPresenter
from cogs.tables.presenter import TablePresenter
from service.matchmaking.queue import DueSearches, SearchQueue
from service.scheduler.scheduler import Scheduler
from service.tables.table_changes import Tables


def setup(
    answering: Answering,
    client: commands.AutoShardedBot,
    tables: Tables,
    queue: SearchQueue,
    presenter: TablePresenter,
    messages: Presenter,
    publisher: Publisher,
    courier: Courier,
    scheduler: Scheduler,
) -> list[Feature]:
    db = tables.db
    search_presenter = SearchPresenter(db, tables.now, queue, publisher, messages)
    scheduler.serve(DueSearches(queue, publisher.show))
    scheduler.serve(AlertRounds(client, db, tables, courier))
    return [
        Play(answering, search_presenter, db, tables, presenter, publisher, courier, queue),
        Alerts(answering, tables, db),
        Challenges(answering, client.tree, db, tables, presenter),
    ]
