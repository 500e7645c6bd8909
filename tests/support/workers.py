"""The bot's workers without their processes, each of which takes a second or two to start."""

import asyncio
import pickle

from service.workers.pool import Workers
from service.workers.processes import Processes


def do_without_processes(monkeypatch):
    """The first compile never ends, so no result depends on how soon it would have."""
    monkeypatch.setattr(Processes, "compile", lambda self: None)
    monkeypatch.setattr(Workers, "plain", _plain_in_a_thread)


async def _plain_in_a_thread(workers, work):
    return _sent(await asyncio.to_thread(_sent(work)))


def _sent(value):
    """What could not pass between processes fails here too."""
    return pickle.loads(pickle.dumps(value))
