"""Deleting what nobody can need any more, a batch at a time. Games and results stay."""

from collections.abc import Sequence

from data.durations import DAY
from data.people.players import placeholders
from data.storage import named_values
from data.storage.database import Reader, Transaction
from data.tables import table_queries
from data.tables.model import Table
from data.tournaments.model import Stage

KEPT_FOR = 30 * DAY  # after a table's end
_TOKEN_SLACK = DAY  # for a clock that is set back
_BOOKMARK = "lobbies-pruned-to"
_LONG_OVER = "is_open = 0 AND show_at IS NULL AND changed_at < ?"


def is_long_over(table: Table, now: float) -> bool:
    """Its posts may have been pruned, so a missing one is not to be sent anew."""
    return not table.is_open and table.changed_at < now - KEPT_FOR


async def prune_posts(tx: Transaction, after_id: int, now: float, most: int) -> int | None:
    """Delete old posts and expired tokens of the next tables by id. Returns the last id.

    A tournament keeps its post, so that its message can be edited when a player erases their data.
    """
    sql = "SELECT table_id FROM posts WHERE table_id > ? ORDER BY table_id LIMIT ?"
    if not (rows := await tx.rows(sql, after_id, most)):
        return None
    span = after_id, int(rows[-1][0])
    await tx.execute(
        "DELETE FROM posts WHERE table_id > ? AND table_id <= ?"
        f" AND EXISTS (SELECT 1 FROM tables WHERE id = table_id AND {_LONG_OVER})",
        *span,
        now - KEPT_FOR,
    )
    # What is left of searches that were deleted along with a server, or by a restore.
    await tx.execute(
        "DELETE FROM posts WHERE table_id > ? AND table_id <= ?"
        " AND kind IN ('search', 'open-seat', 'leftover')"
        " AND NOT EXISTS (SELECT 1 FROM seekers WHERE ticket = posts.table_id)"
        " AND NOT EXISTS (SELECT 1 FROM tables WHERE id = posts.table_id)"
        " AND NOT EXISTS (SELECT 1 FROM events WHERE id = posts.table_id)",
        *span,
    )
    # A post without a message holds a nonce there instead.
    await tx.execute(
        "UPDATE posts SET token = NULL WHERE table_id > ? AND table_id <= ?"
        " AND token IS NOT NULL AND message_id IS NOT NULL AND token_until < ?",
        *span,
        now - _TOKEN_SLACK,
    )
    return span[1]


async def prune_threads(tx: Transaction, now: float, most: int) -> bool:
    """Forget some threads of tournaments that open no more tables. False if none was left."""
    return bool(
        await tx.execute(
            "DELETE FROM event_threads WHERE (event_id, number) IN"
            " (SELECT event_id, number FROM event_threads JOIN events ON id = event_id"
            " WHERE status IN (?, ?) AND changed_at < ? LIMIT ?)",
            *(Stage.FINISHED.value, Stage.CANCELLED.value, now - KEPT_FOR, most),
        )
    )


async def prune_lobbies(tx: Transaction, now: float, most: int) -> bool:
    """Delete the next batch of old lobbies that never started. False if none was left."""
    time, _, last_id = (await named_values.load(tx, _BOOKMARK) or "0 0").partition(" ")
    rows = await tx.rows(
        "SELECT changed_at, id, EXISTS (SELECT 1 FROM moves WHERE table_id = id) FROM tables"
        f" WHERE {_LONG_OVER} AND (changed_at, id) > (?, ?) ORDER BY changed_at, id LIMIT ?",
        now - KEPT_FOR,
        float(time),
        int(last_id),
        most,
    )
    if not rows:
        return False
    await named_values.exchange(tx, _BOOKMARK, f"{rows[-1][0]!r} {rows[-1][1]}")
    unplayed = [await table_queries.load(tx, row[1]) for row in rows if not row[2]]
    await _delete(tx, [table.id for table in unplayed if table and _is_spent_lobby(table)])
    return True


def _is_spent_lobby(table: Table) -> bool:
    """Keep one that a tournament or the moderators' log refers to, or that may be repaired."""
    is_named = table.fixture is not None or table.closed_because == "moderator"
    return table.state is None and not is_named and not table.is_set_aside


async def _delete(tx: Transaction, table_ids: Sequence[int]) -> None:
    if not table_ids:
        return
    for name, key in (("posts", "table_id"), ("seats", "table_id"), ("tables", "id")):
        await tx.execute(
            f"DELETE FROM {name} WHERE {key} IN ({placeholders(table_ids)})", *table_ids
        )
    await tx.execute_many(
        "INSERT INTO pruned_lobbies (id) VALUES (?) ON CONFLICT DO NOTHING",
        [(table_id,) for table_id in table_ids],
    )


async def was_pruned(reader: Reader, table_id: int) -> bool:
    return bool(await reader.rows("SELECT 1 FROM pruned_lobbies WHERE id = ?", table_id))
