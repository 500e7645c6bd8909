"""Finished games. Hands and the seed are never given out for a game that is still running."""

from data.storage.database import Reader
from data.tables import table_queries
from data.tables.model import Status, Table
from engine.errors import Refusal
from engine.record import Bookmarks, Record
from service.limits import REPLAYED_MOVES_KEPT


def check_may_see(table: Table, user_id: int, guild_id: int | None, today: int) -> None:
    """Its players may see a finished game anywhere, and others in its own server."""
    holders = (*table.seats, *(each.former for each in table.handovers))
    played = any(holder.user_id == user_id for holder in holders)
    if not played and (guild_id is None or guild_id != table.guild_id):
        raise Refusal("for-its-players" if table.token_only else "table-unknown")
    if table.is_set_aside:
        raise Refusal("closed-damaged")
    if table.status is not Status.FINISHED:
        raise Refusal("game-not-finished")
    # It would spoil the puzzle, and yesterday's may still be under way.
    if not played and table.day is not None and table.day >= today - 1:
        raise Refusal("daily-is-private")


async def record(
    db: Reader, table: Table, user_id: int, guild_id: int | None, today: int
) -> Record:
    check_may_see(table, user_id, guild_id, today)
    return await table_queries.record_of(db, table)


class Replays:
    """An LRU cache of replayed games, so that a step in the viewer replays nothing."""

    def __init__(self, db: Reader) -> None:
        self._db = db
        self._kept: dict[int, Bookmarks] = {}  # least recently used first

    async def of(self, table: Table, user_id: int, guild_id: int | None, today: int) -> Bookmarks:
        check_may_see(table, user_id, guild_id, today)
        if table.id not in self._kept:
            loaded = Bookmarks(await table_queries.record_of(self._db, table))
            self._kept.setdefault(table.id, loaded)
        found = self._kept[table.id] = self._kept.pop(table.id)
        while len(self._kept) > 1 and self._weight() > REPLAYED_MOVES_KEPT:
            del self._kept[next(iter(self._kept))]
        return found

    def _weight(self) -> int:
        """The cache's size in moves. Even a game without moves holds one state."""
        return sum(len(each.record.moves) + each.SPACING for each in self._kept.values())
