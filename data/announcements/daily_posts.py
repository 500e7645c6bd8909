"""Each server's latest daily post, and when it next needs an edit."""

from collections.abc import Iterable
from typing import NamedTuple

from data.scheduler.due_rows import DueRows
from data.scheduler.scope import Scope
from data.storage.database import Reader, Transaction

_FIRST_GAP, _LONGEST_GAP, _EDITS_PER_GAP = 15.0, 900.0, 8
_NEEDS_EDIT = (
    "UPDATE daily_posts SET changes = changes + 1, edit_at = COALESCE(edit_at, not_before)"
)
_THIS_POST = "guild_id = ? AND message_id = ?"
_QUEUE = DueRows("daily_posts", "guild_id", "edit_at")


class DailyPost(NamedTuple):
    guild_id: int
    channel_id: int
    message_id: int
    day: int
    last_day: int
    changes: int = 0
    edits: int = 0

    @property
    def gap(self) -> float:
        """Between edits. It doubles after every eight, so a day has fewer than 150."""
        return min(_FIRST_GAP * 2.0 ** min(self.edits // _EDITS_PER_GAP, 10), _LONGEST_GAP)


async def replace(tx: Transaction, post: DailyPost, now: float, *, is_stale: bool) -> None:
    await tx.execute("DELETE FROM daily_posts WHERE guild_id = ?", post.guild_id)
    await tx.execute(
        "INSERT INTO daily_posts (guild_id, channel_id, message_id, day, last_day, changes, edits,"
        " not_before, edit_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(*post, now, now if is_stale else None),
    )


async def note_board_changes(tx: Transaction, boards: Iterable[tuple[int, int]]) -> None:
    """Servers and days whose solvers changed. A post also shows the day before its own."""
    days: dict[int, list[int]] = {}
    for guild_id, day in sorted(boards):
        days.setdefault(guild_id, []).append(day)
    for guild_id, in_order in days.items():
        await tx.execute(
            f"{_NEEDS_EDIT} WHERE guild_id = ? AND day <= ? AND last_day >= ?",
            *(guild_id, in_order[-1] + 1, in_order[0]),
        )


async def note_change(tx: Transaction, guild_id: int) -> None:
    await tx.execute(f"{_NEEDS_EDIT} WHERE guild_id = ?", guild_id)


async def next_due(reader: Reader, scope: Scope) -> float | None:
    return await _QUEUE.next_due(reader, scope)


async def claim(
    tx: Transaction, now: float, until: float, most: int, scope: Scope
) -> list[DailyPost]:
    columns = "guild_id, channel_id, message_id, day, last_day, changes, edits"
    rows = await _QUEUE.claim(tx, now, until, most, scope, returning=columns)
    return [DailyPost(*row) for row in rows]


async def note_edit(tx: Transaction, post: DailyPost, now: float, *, retry: bool = False) -> None:
    """Another edit follows the gap if something has changed since the claim."""
    await tx.execute(
        "UPDATE daily_posts SET edits = edits + 1, not_before = ?,"
        " edit_at = CASE WHEN changes = ? THEN NULL ELSE CAST(? AS DOUBLE PRECISION) END"
        f" WHERE {_THIS_POST}",
        *(now + post.gap, -1 if retry else post.changes, now + post.gap),
        *(post.guild_id, post.message_id),
    )


async def forget(tx: Transaction, post: DailyPost) -> None:
    await tx.execute(f"DELETE FROM daily_posts WHERE {_THIS_POST}", post.guild_id, post.message_id)
