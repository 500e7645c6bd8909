"""Panels: ephemeral hands and pads, which we can edit only while an interaction's token lasts.

Just before it expires, a panel is retired: a last edit says that it no longer updates.
"""

from data.scheduler.scope import Scope
from data.storage.database import Brief, Reader, Transaction

TOKEN_LIFE = 14 * 60  # Discord's 15 minutes, less a margin
RETIRE_EARLY = 20.0  # so that no move finds a panel that is neither live nor retired
_MARGIN_SPENT = 50.0  # the last edit may use most of that margin

_PANEL = "table_id = ? AND user_id = ? AND kind = 'private' AND token_until = ?"


async def next_retirement(reader: Reader) -> float | None:
    sql = Brief("SELECT MIN(token_until) FROM posts WHERE kind = 'private'")
    [(first,)] = await reader.rows(sql)
    return None if first is None else float(first) - RETIRE_EARLY


async def retire_due(tx: Transaction, now: float, most: int) -> None:
    """Mark panels for their last edit. One that shows a finished game needs none."""
    sql = Brief(
        "SELECT table_id, user_id, token_until, is_open = 1 OR posts.version < tables.version"
        " FROM posts LEFT JOIN tables ON id = table_id"
        " WHERE kind = 'private' AND token_until <= ? ORDER BY token_until LIMIT ?"
    )
    due = await tx.rows(sql, now + RETIRE_EARLY, most)
    for table_id, user_id, token_until, may_change in due:
        panel = table_id, user_id, token_until
        if not may_change or token_until + _MARGIN_SPENT <= now:
            await tx.execute(f"DELETE FROM posts WHERE {_PANEL}", *panel)
            continue
        await tx.execute(
            "DELETE FROM posts WHERE table_id = ? AND user_id = ? AND kind = 'retired'"
            f" AND EXISTS (SELECT 1 FROM posts WHERE {_PANEL})",
            table_id,
            user_id,
            *panel,
        )
        await tx.execute(
            "UPDATE posts SET kind = 'retired', channel_id = NULL, token_until = token_until + ?"
            f" WHERE {_PANEL}",
            _MARGIN_SPENT,
            *panel,
        )
        await tx.execute("UPDATE tables SET show_at = ? WHERE id = ?", now, table_id)


async def follow_step(tx: Transaction, step: float, now: float, scope: Scope) -> None:
    """The wall clock jumped by `step`, so move the expiry of live tokens with it."""
    await tx.execute(
        "UPDATE posts SET token_until = token_until + ? WHERE kind = 'private'"
        " AND token_until > ? AND token_until <= ? AND EXISTS"
        f" (SELECT 1 FROM tables WHERE id = table_id AND {scope.condition})",
        step,
        now - step - TOKEN_LIFE,
        now - step + TOKEN_LIFE,
    )
