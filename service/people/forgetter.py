"""Removes, when their time is over, the hashes that were kept of erased players."""

from collections.abc import Callable
from functools import partial

from data.puzzles import erased_tries
from data.rankings import recent_erasures
from data.storage.database import Database
from service.scheduler.chores import DailyChore
from service.tables.pacing import DAY

_RETRY = 30.0  # soon, since players are promised midnight


class Forgetter(DailyChore):
    def __init__(self, db: Database, today: Callable[[], int]) -> None:
        super().__init__("forgetting-due", _RETRY)
        self._db, self._today = db, today

    async def handle(self, began_at: float, /) -> None:
        today = self._today()
        await erased_tries.remove_before(self._db, today)
        midnight = (today + 1) * DAY
        week_ends_at = await recent_erasures.remove_ended(self._db, began_at) or midnight
        await self._db.write(partial(self._put_off, until=min(midnight, week_ends_at)))
