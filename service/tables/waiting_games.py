"""A game that waits for its one player holds their seat for a week, yet must lock nobody out."""

from collections.abc import Iterable

from data.durations import DAY, HOUR
from data.storage.database import Reader
from data.tables import table_queries
from data.tables.model import Table
from engine.errors import Refusal

_IDLE = HOUR  # a game that has waited this long gives way to a new one in a full server
_NO_TURN = 2 * DAY  # only a waiting game's deadline is this far from its last change


class WaitingGameInTheWay(Refusal):
    """Its note offers to resume that game, or to end it."""

    def __init__(self, key: str, table: Table, **details: int) -> None:
        super().__init__(key, **details)
        self.table = table


async def seat_taken(reader: Reader, table: Table, newcomers: Iterable[int]) -> Refusal:
    """For someone who already sits in this table's channel."""
    for user_id in newcomers:
        for other in await _of_player(reader, user_id):
            if other.channel_id == table.channel_id and other.id != table.id:
                return WaitingGameInTheWay("seated-in-this-channel", other)
    return Refusal("seated-in-this-channel")


async def too_many_tables(reader: Reader, user_id: int, limit: int) -> Refusal:
    if waiting := await _of_player(reader, user_id):
        return WaitingGameInTheWay("too-many-tables", waiting[-1], limit=limit)
    return Refusal("too-many-tables", limit=limit)


async def longest_idle(reader: Reader, guild_id: int, now: float) -> list[Table]:
    """The one, if any, that a server at its limit can best spare."""
    found = await table_queries.select(
        reader,
        "WHERE is_open = 1 AND guild_id = ? AND channel_id IS NOT NULL AND event_id IS NULL"
        " AND changed_at < ? AND deadline >= changed_at + ? ORDER BY changed_at LIMIT 1",
        *(guild_id, now - _IDLE, _NO_TURN),
    )
    return [table for table in found if table.waits_without_clock]


async def _of_player(reader: Reader, user_id: int) -> list[Table]:
    """The one that has waited longest comes last."""
    return [t for t in await table_queries.of_player(reader, user_id) if t.waits_without_clock]
