"""Wires moderators' tools, and reports to the bot's owner."""

from discord.ext import commands

from cogs.core.answering import Answering
from cogs.core.routing import Feature
from cogs.delivery.courier import Courier
from cogs.delivery.publisher import Publisher
from cogs.moderation.end import EndCommand
from cogs.moderation.moderate import Moderate
from cogs.moderation.notices import BarNotices, ReportNotices
from cogs.moderation.reports import Reports
from service.moderation import reporting
from service.moderation.moderator_tools import ModeratorTools
from service.scheduler.scheduler import Scheduler
from service.scheduler.work import HOURLY, Routine
from service.tables.table_changes import Tables


def setup(
    answering: Answering,
    client: commands.AutoShardedBot,
    tables: Tables,
    publisher: Publisher,
    courier: Courier,
    scheduler: Scheduler,
) -> list[Feature]:
    db, measures = tables.db, ModeratorTools(tables, publisher.show)

    async def forget_old_reports() -> None:
        await reporting.forget_old(db, tables.now())

    scheduler.serve(Routine(measures.mend, HOURLY))
    scheduler.serve(Routine(forget_old_reports, HOURLY))
    scheduler.serve(BarNotices(client, db, tables.now, courier))
    scheduler.serve(ReportNotices(client, db, tables.now, courier))
    return [
        Moderate(answering, db, tables, measures),
        EndCommand(answering, client, db, tables, measures),
        Reports(answering, client, db, tables, measures),
    ]
