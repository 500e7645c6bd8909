"""The outbox of the messages that crown a season's winners."""

from typing import NamedTuple

from data.scheduler.due_rows import DueRows
from data.storage.database import Reader, Transaction

NEVER = 0  # as a message's id: none is to be sent
_QUEUE = DueRows("seasons", "id", "tell_at")


class Crowning(NamedTuple):
    season_id: int
    leased_until: float
    sent_at: float | None  # of a try that may have arrived
    message_id: int | None


async def next_due(reader: Reader) -> float | None:
    return await _QUEUE.next_due(reader)


async def claim(tx: Transaction, now: float, until: float, most: int) -> list[Crowning]:
    rows = await _QUEUE.claim(tx, now, until, most, returning="id, tell_at, sent_at, message_id")
    return list(map(Crowning._make, rows))


async def note_try(tx: Transaction, season_id: int, now: float) -> None:
    await tx.execute("UPDATE seasons SET sent_at = ? WHERE id = ?", now, season_id)


async def note_told(tx: Transaction, crowning: Crowning, message_id: int, stale: bool) -> None:
    """It stays due if the message may be `stale`, or the season has changed since the claim."""
    await tx.execute(
        "UPDATE seasons SET message_id = ?, tell_at = NULLIF(tell_at, ?) WHERE id = ?",
        *(message_id, 0.0 if stale else crowning.leased_until, crowning.season_id),
    )


async def skip_unsent(tx: Transaction) -> None:
    """After a restore: they may have gone out since the backup."""
    await tx.execute(
        "UPDATE seasons SET message_id = ?, tell_at = NULL"
        " WHERE tell_at IS NOT NULL AND message_id IS NULL",
        NEVER,
    )
