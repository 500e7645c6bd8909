"""Wires /status."""

from cogs.core.answering import Answering
from cogs.core.routing import Feature
from cogs.status.readings import Monitor
from cogs.status.status import StatusCommand
from service.tables.table_changes import Tables
from service.workers.pool import Workers


def setup(
    answering: Answering, tables: Tables, workers: Workers, monitor: Monitor
) -> list[Feature]:
    return [StatusCommand(answering, monitor.client, monitor, tables.db, tables, workers)]
