"""The bot without its worker processes, which are slow to start, or its database threads."""

import asyncio
import pickle

from data.storage.sqlite_file import _Connection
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


def do_without_database_threads(monkeypatch):
    """The trip to a connection's thread costs more than most statements."""
    monkeypatch.setattr(_Connection, "_execute", _on_the_loop)


async def _on_the_loop(connection, run, *arguments, **options):
    if not connection._running or not connection._connection:
        raise ValueError("Connection closed")
    try:
        return run(*arguments, **options)
    finally:
        await asyncio.sleep(0)  # other tasks still get their turn at each statement
