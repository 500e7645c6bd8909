"""Wires leaderboards, profiles and past games, and resumes unfinished recounts."""

from discord.ext import commands

from cogs.core.answering import Answering
from cogs.core.routing import Feature
from cogs.rankings.board_export import BoardExport
from cogs.rankings.history import History
from cogs.rankings.leaderboard import Leaderboard
from cogs.rankings.member_checks import MemberChecks
from cogs.rankings.stats import Stats
from data.rankings import month_upgrade, recount
from service.scheduler.scheduler import Scheduler
from service.scheduler.tasks import Tasks
from service.scheduler.work import HOURLY, Routine
from service.tables.table_changes import Tables
from service.workers.pool import Workers


def setup(
    answering: Answering,
    client: commands.AutoShardedBot,
    tables: Tables,
    members: MemberChecks,
    workers: Workers,
    scheduler: Scheduler,
    tasks: Tasks,
) -> list[Feature]:
    db = tables.db

    async def resume_recounts() -> None:
        await tasks.until_stop(recount.resume(db))

    async def upgrade_months() -> None:
        if await month_upgrade.begin(db, tables.now()):
            await tasks.until_stop(month_upgrade.finish(db))

    scheduler.serve(Routine(resume_recounts, HOURLY))
    scheduler.serve(Routine(upgrade_months, HOURLY))
    export = BoardExport(db, members, workers)
    return [
        Leaderboard(answering, members, client, db, tables.now, tables.today, workers, export),
        Stats(answering, db, tables.today, workers),
        History(answering, db, tables, workers),
    ]
