"""What a moderator's void of a game, or its undoing, does to the game's tournament."""

from dataclasses import replace

from data.storage.database import Transaction
from data.tables import table_queries
from data.tournaments import notices, tournament_queries
from data.tournaments.model import NOBODY_SCORED, Stage


async def tell(tx: Transaction, table_id: int, voided: bool, now: float) -> None:
    """Call it last in its transaction: a tournament's row is locked after all others."""
    table = await table_queries.load(tx, table_id)
    if table is None or table.fixture is None or not table.in_tournament:
        return
    old = await tournament_queries.lock(tx, table.fixture.event_id)
    found = old.match_at(table_id, table.fixture.round) if old else None
    if old is None or found is None or old.matches[found[0]].voided == voided:
        return
    new = replace(old.with_match(found[0], voided=voided), version=old.version + 1)
    if new.stage is Stage.FINISHED or new.cancelled_because == NOBODY_SCORED:
        new = new.with_podium()  # `changed_at` stays, since it tells when an arena ended
    elif new.is_open:
        new = replace(new, changed_at=now)
    await tournament_queries.update(tx, old, new, now, now)
    moved = (number for number, _ in set(old.podium) ^ set(new.podium))
    await notices.add(tx, new, {notices.News.PODIUM: notices.users_among(new, moved)}, now)
