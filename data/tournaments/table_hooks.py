"""Updates a tournament or series in the transaction that changes or voids one of its tables."""

from dataclasses import replace

from data.storage.database import Transaction
from data.tables import table_queries
from data.tables.model import Table
from data.tournaments import notices, settled_matches, tournament_queries, tournament_schedule
from data.tournaments.model import NOBODY_SCORED, SERIES, LiveMatch, Stage, Tournament

_CRASH_FALLBACK_DELAY = (
    5.0  # the process that took the press acts at once; this delay is for a crash
)


def makes_tournament_due(old: Table, new: Table) -> bool:
    """The table has ended, or someone has left a tournament's."""
    if new.fixture is None:
        return False
    return not new.is_open or (new.in_tournament and len(new.people()) < len(old.people()))


async def on_table_changed(tx: Transaction, old: Table, new: Table) -> None:
    """Of any change but the table's end. Call it last: a tournament's row is locked last."""
    fixture, now = new.fixture, new.changed_at
    if fixture is None:
        return
    if not old.is_open:
        if old.sequel != new.sequel:
            await tournament_schedule.mark_due(
                tx, fixture.tournament_id, now + _CRASH_FALLBACK_DELAY
            )
        return
    if old.held and not new.held and fixture.cap:
        await tournament_schedule.restart_round(tx, fixture.tournament_id, fixture.cap, now)
    if makes_tournament_due(old, new):
        await tournament_schedule.interrupt(tx, fixture.tournament_id, now)


async def wake_tournament(tx: Transaction, ended: Table) -> None:
    assert ended.fixture is not None
    await tournament_schedule.mark_due(tx, ended.fixture.tournament_id, ended.changed_at)


async def start_series(tx: Transaction, first: Table) -> None:
    assert first.fixture is not None
    series = _series_after(first, first.fixture.tournament_id)
    await tournament_queries.insert(tx, series, first.changed_at, None)


def _series_after(first: Table, tournament_id: int) -> Tournament:
    """Players and score stay on the tables, so a series stores only its latest table."""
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


async def on_void_changed(tx: Transaction, table_id: int, voided: bool, now: float) -> None:
    """Call it last in its transaction: a tournament's row is locked after all others."""
    table = await table_queries.load(tx, table_id)
    if table is None or table.fixture is None or not table.in_tournament:
        return
    old = await tournament_queries.lock(tx, table.fixture.tournament_id)
    if old is None:
        return
    new = await settled_matches.rewritten(tx, old, table_id, table.fixture.round, voided=voided)
    if new == old:
        return
    new = replace(new, version=old.version + 1)
    if new.stage is Stage.FINISHED or new.cancelled_because == NOBODY_SCORED:
        new = new.with_podium()  # `changed_at` stays, since it tells when an arena ended
    elif new.is_open:
        new = replace(new, changed_at=now)
    await tournament_queries.update(tx, old, new, now, now)
    moved = (number for number, _ in set(old.podium) ^ set(new.podium))
    await notices.add(tx, new, {notices.News.PODIUM: notices.users_among(new, moved)}, now)
