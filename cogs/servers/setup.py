"""Wires /settings, and what follows when a server or its channels change."""

from discord.ext import commands

from cogs.core.answering import Answering
from cogs.core.routing import Feature
from cogs.delivery.courier import Courier
from cogs.delivery.publisher import Publisher
from cogs.servers.leftover_commands import LeftoverCommands
from cogs.servers.server_events import ServerEvents
from cogs.servers.settings import SettingsCommand
from cogs.servers.setup_form import SetupForm
from data import form_drafts
from service.scheduler.scheduler import Scheduler
from service.scheduler.tasks import Tasks
from service.scheduler.work import HOURLY, Routine
from service.servers.deletion import RemovedServerDeletion
from service.settings import Settings
from service.tables.table_changes import Tables


def setup(
    answering: Answering,
    client: commands.AutoShardedBot,
    settings: Settings,
    tables: Tables,
    publisher: Publisher,
    courier: Courier,
    scheduler: Scheduler,
    tasks: Tasks,
) -> list[Feature]:
    db = tables.db
    events = ServerEvents(answering, client, db, tables, publisher)
    scheduler.serve(Routine(events.note_returns, HOURLY))

    async def remove_old_drafts() -> None:
        await form_drafts.remove_old(db, tables.now())

    scheduler.serve(Routine(remove_old_drafts, HOURLY))
    if days := settings.removed_server_days:
        scheduler.serve(
            RemovedServerDeletion(
                db, tables.now, days, has_bot=events.has_bot, is_stopping=lambda: tasks.closing
            )
        )
    scheduler.serve(Routine(LeftoverCommands(client, tasks, db, courier).remove_leftovers))
    return [SettingsCommand(answering, tables), SetupForm(answering, tables), events]
