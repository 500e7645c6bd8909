"""The daily job that prunes old rows. It is idempotent, so after a crash it just runs again."""

from collections.abc import Callable
from functools import partial

from data.durations import DAY
from data.storage.database import Database
from data.tables import pruning
from service.scheduler.tasks import Tasks
from service.scheduler.work import DailyChore

_BATCH = 100  # rows in a transaction; other people's moves are stored between two


class Pruner(DailyChore):
    def __init__(self, db: Database, now: Callable[[], float], tasks: Tasks) -> None:
        super().__init__("pruning-due")
        self._db, self._now = db, now
        self._tasks = tasks

    async def handle(self, now: float) -> None:
        for prune in (pruning.prune_lobbies, pruning.prune_threads):
            while not self._tasks.closing and await self._db.write(
                partial(prune, now=now, most=_BATCH)
            ):
                pass
        after_id: int | None = -1
        while not self._tasks.closing and after_id is not None:
            posts = partial(pruning.prune_posts, after_id=after_id, now=now, most=_BATCH)
            after_id = await self._db.write(posts)
        if not self._tasks.closing:
            await self._db.write(partial(self._put_off, until=now + DAY))
