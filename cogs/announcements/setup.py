"""Wires the daily post and the month's winners. /settings turns them on."""

from discord.ext import commands

from cogs.announcements.announcer import Announcer
from cogs.announcements.paced_checks import PacedChecks
from cogs.announcements.post_editor import PostEditor
from cogs.delivery.courier import Courier
from cogs.rankings.member_checks import MemberChecks
from service.scheduler.scheduler import Scheduler
from service.scheduler.tasks import Tasks
from service.tables.table_changes import Tables


def setup(
    client: commands.AutoShardedBot,
    tables: Tables,
    members: MemberChecks,
    courier: Courier,
    scheduler: Scheduler,
    tasks: Tasks,
) -> None:
    checks = PacedChecks(members, courier, tasks, tables.now, scheduler.expect)
    scheduler.serve(Announcer(client, tables.db, tables.now, courier, checks))
    scheduler.serve(PostEditor(client, tables.db, tables.now, courier))
