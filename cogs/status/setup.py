"""Wires /status."""

from collections.abc import Callable

from cogs.core.answering import Answering
from cogs.core.routing import Feature
from cogs.status.command import StatusCommand
from cogs.status.readings import Monitor
from service.workers.pool import Workers


def setup(
    answering: Answering, now: Callable[[], float], workers: Workers, monitor: Monitor
) -> list[Feature]:
    return [StatusCommand(answering, monitor.client, monitor, monitor.db, now, workers, now())]
