"""Wires /preferences, /privacy and /block."""

from discord.ext import commands

from cogs.core.answering import Answering
from cogs.core.routing import Feature
from cogs.delivery.courier import Courier
from cogs.delivery.publisher import Publisher
from cogs.people.block import BlockCommand
from cogs.people.preferences import PlayerPreferences
from cogs.people.privacy import Privacy
from cogs.tables.presenter import TablePresenter
from service.people.privacy import ErasedHashExpiry
from service.scheduler.scheduler import Scheduler
from service.settings import Settings
from service.tables.table_changes import Tables
from service.workers.pool import Workers


def setup(
    answering: Answering,
    client: commands.AutoShardedBot,
    settings: Settings,
    tables: Tables,
    presenter: TablePresenter,
    publisher: Publisher,
    courier: Courier,
    workers: Workers,
    scheduler: Scheduler,
) -> list[Feature]:
    db = tables.db
    scheduler.serve(ErasedHashExpiry(db, tables.today))
    return [
        PlayerPreferences(answering, courier, db, tables, presenter, publisher),
        Privacy(
            answering, settings.erased_within_days, client, courier, db, tables, workers, publisher
        ),
        BlockCommand(answering, client, db, tables, publisher, courier),
    ]
