"""Where a tournament's tables are: a thread for each table number, and each table's message."""

from typing import NamedTuple

from data.storage.database import Reader, Transaction


class TableMessage(NamedTuple):
    channel_id: int
    message_id: int


async def of_number(reader: Reader, tournament_id: int, number: int) -> int | None:
    sql = "SELECT thread_id FROM event_threads WHERE event_id = ? AND number = ?"
    return next((thread_id for (thread_id,) in await reader.rows(sql, tournament_id, number)), None)


async def count_newer(reader: Reader, tournament_id: int, message_id: int) -> int:
    """How many threads were made after a message was sent. Discord's ids grow with time."""
    sql = "SELECT COUNT(*) FROM event_threads WHERE event_id = ? AND thread_id > ?"
    return int((await reader.rows(sql, tournament_id, message_id))[0][0])


async def keep(
    tx: Transaction, tournament_id: int, number: int, thread_id: int, instead_of: int | None
) -> int:
    """Stores a thread and returns its id, or that of one which another process stored first."""
    await tx.execute(
        "INSERT INTO event_threads (event_id, number, thread_id) VALUES (?, ?, ?)"
        " ON CONFLICT (event_id, number) DO UPDATE SET thread_id = excluded.thread_id"
        " WHERE event_threads.thread_id = ?",
        *(tournament_id, number, thread_id, instead_of or 0),
    )
    return await of_number(tx, tournament_id, number) or thread_id


async def shown_tables(reader: Reader, tournament_id: int) -> dict[int, TableMessage]:
    """By their ids, the open tables that have a message."""
    rows = await reader.rows(
        "SELECT id, posts.channel_id, message_id FROM tables JOIN posts ON table_id = id"
        " WHERE is_open = 1 AND event_id = ? AND kind = 'table' AND message_id IS NOT NULL",
        tournament_id,
    )
    return {table_id: TableMessage(*where) for table_id, *where in rows}
