"""Removes, when a day is over, what was kept of erased players' tries at its puzzle."""

from collections.abc import Callable
from functools import partial

from data.game_tables import erased_tries
from data.storage.database import Database
from service.clocks.pacing import DAY
from service.upkeep.daily_chore import DailyChore

_RETRY = 30.0  # soon, since players are promised midnight


class Forgetter(DailyChore):
    def __init__(self, db: Database, today: Callable[[], int]) -> None:
        super().__init__("forgetting-due", _RETRY)
        self._db, self._today = db, today

    async def handle(self, began_at: float, /) -> None:
        today = self._today()
        await erased_tries.remove_before(self._db, today)
        await self._db.write(partial(self._put_off, until=(today + 1) * DAY))
