"""What follows, in the same transaction, when a tournament or series is stored as over."""

from data.storage.database import Transaction
from data.tables import finished_threads
from data.tournaments import seasons
from data.tournaments.model import Tournament


async def on_stored(tx: Transaction, old: Tournament, new: Tournament) -> None:
    """A void, a correction or an erasure stores it again."""
    if new.is_open:
        return
    if new.recurrence_id is not None:
        await seasons.count_night(tx, new)
    if old.is_open:
        await finished_threads.on_event_end(tx, new)
