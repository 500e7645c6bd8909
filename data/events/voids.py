"""What a moderator's void of a game, or its undoing, does to the game's tournament."""

from dataclasses import replace

from data.events import event_queries
from data.events.model import MOST_REPLAYS, NOBODY_SCORED, Event, Stage, table_id_for
from data.game_tables import table_queries
from data.storage.database import Transaction


async def tell(tx: Transaction, table_id: int, voided: bool, now: float) -> None:
    """Last in its transaction: an event's row is locked after all others."""
    table = await table_queries.load(tx, table_id)
    if table is None or table.fixture is None or not table.in_tournament:
        return
    old = await event_queries.lock(tx, table.fixture.event_id)
    index = old and _match_at(old, table_id, table.fixture.round)
    if old is None or index is None or old.matches[index].voided == voided:
        return
    new = replace(old.with_match(index, voided=voided), version=old.version + 1)
    if new.stage is Stage.FINISHED or new.cancelled_because == NOBODY_SCORED:
        new = new.with_podium()  # `changed_at` stays, since it tells when an arena ended
    elif new.is_open:
        new = replace(new, changed_at=now)
    await event_queries.update(tx, old, new, now, now)


def _match_at(event: Event, table_id: int, round_number: int) -> int | None:
    for index, match in enumerate(event.matches):
        tries = range(MOST_REPLAYS + 1) if match.round == round_number else ()
        if any(table_id_for(event, index, replays) == table_id for replays in tries):
            return index
    return None
