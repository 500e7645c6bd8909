"""Blocks someone, and separates the two players in any lobby that they share."""

from collections.abc import Callable
from dataclasses import replace

from data.people import blocks
from data.tables import table_queries
from data.tables.model import Status, Table
from engine.errors import Refusal
from service.tables import hosting, lobby
from service.tables.table_changes import Tables


async def block(
    tables: Tables, show: Callable[[int], None], user_id: int, blocked_id: int, stranger: str | None
) -> bool:
    """Whether they shared a lobby. `stranger` is the name of someone whose id they may not see."""
    if not await tables.db.write(lambda tx: blocks.add(tx, user_id, blocked_id, stranger)):
        raise Refusal("block-full", limit=blocks.BLOCKS_PER_PLAYER)
    shared = {
        table.id: table
        for each in (user_id, blocked_id)  # either may be only invited
        for table in await table_queries.of_player(tables.db, each)
        if _both_wait_in(table, user_id, blocked_id)
    }
    for table in shared.values():
        await tables.change(table, _parted, user_id, blocked_id)
        show(table.id)
    return bool(shared)


def _both_wait_in(table: Table, *user_ids: int) -> bool:
    return table.status is Status.LOBBY and None not in map(table.seat_of, user_ids)


def _parted(table: Table, blocker_id: int, blocked_id: int) -> Table:
    if not _both_wait_in(table, blocker_id, blocked_id):
        return table
    if table.host_id != blocker_id or table.is_private:
        return lobby.leave(table, blocker_id)
    # Do not add them to `barred`: the block keeps them out, and unblocking must let them back.
    return replace(hosting.remove(table, blocker_id, blocked_id), barred=table.barred)
