"""What a tournament is told of its table, in the transaction that changes the table."""

from data.storage.database import Transaction
from data.tables.model import Status, Table
from data.tournaments import tournament_queries, tournament_schedule
from data.tournaments.model import SERIES, LiveMatch, Stage, Tournament

_FOR_A_PRESS = 5.0  # whoever settled a sequel acts on it at once, unless they die


def makes_event_due(old: Table, new: Table) -> bool:
    """The table has ended, or someone has left a tournament's."""
    if new.fixture is None:
        return False
    return not new.is_open or (new.in_tournament and len(new.people()) < len(old.people()))


async def tell(tx: Transaction, old: Table, new: Table) -> None:
    """Last in its transaction: a tournament's row is locked after all others."""
    fixture, now = new.fixture, new.changed_at
    if fixture is None:
        return
    if not old.is_open:
        if old.sequel != new.sequel:
            await tournament_schedule.mark_due(tx, fixture.event_id, now + _FOR_A_PRESS)
    elif new.is_open:
        if old.held and not new.held and fixture.cap:
            await tournament_schedule.restart_round(tx, fixture.event_id, fixture.cap, now)
        if makes_event_due(old, new):
            await tournament_schedule.interrupt(tx, fixture.event_id, now)
    elif new.is_assigned:
        await tournament_schedule.mark_due(tx, fixture.event_id, now)
    elif new.status is Status.FINISHED:
        await tournament_queries.insert(tx, _series_after(new, fixture.event_id), now, None)


def _series_after(first: Table, tournament_id: int) -> Tournament:
    """Its players and score stay on its tables, so it only knows the latest of those."""
    return Tournament(
        tournament_id,
        first.guild_id,
        first.channel_id,
        SERIES,
        first.game,
        stage=Stage.RUNNING,
        live=(LiveMatch(0, first.id),),
        opened_at=first.changed_at,
        changed_at=first.changed_at,
    )
