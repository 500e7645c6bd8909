"""Pruning once a day. It can be repeated, so processes need not agree on who does it."""

from collections.abc import Callable
from functools import partial

from data.game_tables import pruning
from data.game_tables.schedule import Scope
from data.storage.database import Database, Reader, Transaction
from service.clocks.pacing import DAY
from service.clocks.queues import Queue

_FIRST_AFTER = 3600.0  # a start has enough to do
_BATCH = 100  # rows in a transaction; other people's moves are stored between two


class Pruner(Queue[float]):
    at_once = 1

    def __init__(self, db: Database, now: Callable[[], float]) -> None:
        self._db, self._now = db, now
        self._due_at = now() + _FIRST_AFTER
        self._stopping = False

    def stop(self) -> None:
        self._stopping = True

    async def next_due(self, reader: Reader, scope: Scope) -> float:
        return self._due_at

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[float]:
        self._due_at = now + DAY
        return [now]

    async def handle(self, now: float) -> None:
        for prune in (pruning.prune_lobbies, pruning.prune_threads):
            while not self._stopping and await self._db.write(partial(prune, now=now, most=_BATCH)):
                pass
        after_id: int | None = -1
        while not self._stopping and after_id is not None:
            posts = partial(pruning.prune_posts, after_id=after_id, now=now, most=_BATCH)
            after_id = await self._db.write(posts)
