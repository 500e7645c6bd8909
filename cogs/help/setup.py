"""Wires /help."""

from cogs.core.answering import Answering
from cogs.core.routing import Feature
from cogs.help.commands import Help
from service.workers.pool import Workers


def setup(answering: Answering, workers: Workers) -> list[Feature]:
    return [Help(answering, workers)]
