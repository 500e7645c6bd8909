"""Wires leaderboards, profiles and past games."""

from discord.ext import commands

from cogs.core.answering import Answering
from cogs.core.routing import Feature
from cogs.rankings.history import History
from cogs.rankings.leaderboard import Leaderboard
from cogs.rankings.members import MemberChecks
from cogs.rankings.recounts import Recounts
from cogs.rankings.stats import Stats
from service.tables.table_changes import Tables
from service.workers.pool import Workers


def setup(
    answering: Answering,
    client: commands.AutoShardedBot,
    tables: Tables,
    members: MemberChecks,
    workers: Workers,
) -> list[Feature]:
    db = tables.db
    return [
        Leaderboard(answering, members, client, db, tables, workers),
        Stats(answering, db, tables, workers),
        History(answering, db, tables, workers),
        Recounts(answering, db, tables),
    ]
