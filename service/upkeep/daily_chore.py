"""Work for one process, once a day. Its time is stored, so no restart puts it off."""

from data.game_tables.schedule import Scope
from data.storage import named_values
from data.storage.database import Reader, Transaction
from service.clocks.pacing import DAY
from service.clocks.queues import Queue

RETRY = 3600.0  # after a failure, or the death of the process that had claimed it


class DailyChore(Queue[float]):
    """A job is the time at which it began. It comes back after `retry`, unless it is put off."""

    at_once = 1

    def __init__(self, stored_as: str, retry: float = RETRY) -> None:
        self._stored_as, self._retry = stored_as, retry
        self._due_at = 0.0  # as last read; a claim finds out if another process has moved it

    async def next_due(self, reader: Reader, scope: Scope) -> float:
        return self._due_at

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[float]:
        again_at = now + self._retry
        due_at = float(await named_values.exchange(tx, self._stored_as, repr(again_at)) or 0)
        if now < due_at <= now + DAY:  # any later, and the clock has been set back
            await self._put_off(tx, due_at)
            return []
        self._due_at = again_at
        return [now]

    async def _put_off(self, tx: Transaction, until: float) -> None:
        self._due_at = until
        await named_values.exchange(tx, self._stored_as, repr(until))
