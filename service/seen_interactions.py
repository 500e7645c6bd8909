"""A command or press is handled once, even if Discord delivers it twice, or to two processes."""

from collections import OrderedDict
from collections.abc import Callable

from data.storage.database import Database, Transaction

_REMEMBERED = 20_000  # by one process: minutes' worth, even under full load
_STORED_FOR = 15 * 60.0  # as long as an interaction can be answered
_PRUNE_EVERY = 60.0


class SeenInteractions:
    def __init__(self, db: Database, now: Callable[[], float]) -> None:
        self._db, self._now = db, now
        self._recent = OrderedDict[int, None]()
        self._pruned_at = 0.0

    def is_new_here(self, interaction_id: int) -> bool:
        if interaction_id in self._recent:
            return False
        self._recent[interaction_id] = None
        if len(self._recent) > _REMEMBERED:
            self._recent.popitem(last=False)
        return True

    async def claim(self, interaction_id: int) -> bool:
        """False if another process has it. On SQLite there is only one process."""
        if not self._db.shared:
            return True
        now = self._now()
        if prunes := abs(now - self._pruned_at) > _PRUNE_EVERY:
            self._pruned_at = now

        async def store(tx: Transaction) -> bool:
            if prunes:
                await tx.execute("DELETE FROM interactions WHERE seen_at < ?", now - _STORED_FOR)
            sql = "INSERT INTO interactions (id, seen_at) VALUES (?, ?) ON CONFLICT DO NOTHING"
            return bool(await tx.execute(sql, interaction_id, now))

        return await self._db.write(store)
