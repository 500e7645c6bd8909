"""Bring back tables that were set aside, once an owner or a new release has made them readable."""

import logging
from dataclasses import replace
from functools import partial

from data.rankings import results
from data.tables import set_aside, table_queries
from data.tables.bodies import with_body
from data.tables.model import Status, Table
from data.tables.model_checks import check
from engine.errors import Refusal
from engine.record import MAX_MOVES
from service.tables import line
from service.tables.table_changes import Tables

log = logging.getLogger(__name__)


async def bring_back(tables: Tables) -> None:
    """A body from any backup since the deal will do: the stored moves bring it up to date."""
    for table_id, body in await set_aside.bodies(tables.db):
        stand_in = await tables.get(table_id)
        if stand_in.is_set_aside and (table := await _mended(tables, stand_in, body)):
            try:
                if await tables.save(stand_in, table):
                    await tables.db.write(partial(set_aside.release, table_id=table_id))
                    log.info("Table %d was set aside, and is back", table_id)
            except Refusal:
                log.warning("Table %d stays aside: a player sits at another table there", table_id)


async def _mended(tables: Tables, stand_in: Table, body: str) -> Table | None:
    moves = await table_queries.moves_of(tables.db, stand_in.id)
    try:
        table = with_body(stand_in, body)
        if _was_undone_since(table, moves):
            # How many moves were taken back is lost, so every button must count as stale.
            table = _caught_up(replace(table, undone=table.undone + MAX_MOVES), moves)
        elif table.move_count != len(moves):
            table = _caught_up(table, moves)
        if table.status is Status.RUNNING and await results.players_at(tables.db, table.id):
            table = replace(table, status=Status.FINISHED, agreed_draw=True)  # no move ended it
        check(table)
    except Exception:
        return None
    named = {seat.user_id for seat in table.seats if seat.user_id is not None}
    named.update(table.others_named())
    known = {seat.user_id for seat in stand_in.seats if seat.user_id is not None}
    if not named <= known:
        return None  # someone has left since, or erased their data
    if table.is_open and table.is_daily:
        return None  # its player was given a new try
    if table.status is Status.RUNNING:  # whoever held no seat then may have seen a hand since
        holders = (*table.seats, *(each.former for each in table.handovers))
        others = known - {holder.user_id for holder in holders}
        return replace(table, barred=tuple(sorted(others)), seat_requests=line.waiting(table))
    return table


def _was_undone_since(table: Table, moves: tuple[tuple[int, str], ...]) -> bool:
    if table.state is None or not table.rules.has_undo:
        return False
    then = table_queries.as_record(table, moves[: table.move_count])
    return len(moves) < table.move_count or bool(then.replay().state != table.state)


def _caught_up(table: Table, moves: tuple[tuple[int, str], ...]) -> Table:
    state = table_queries.as_record(table, moves).replay().state
    status = Status.RUNNING if table.rules.outcome(state) is None else Status.FINISHED
    return replace(table, state=state, status=status, move_count=len(moves), recent=())
