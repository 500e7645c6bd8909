"""Undo: someone who plays alone takes back their last move, and the computer's reply with it.

The moves are deleted, so the record stays a plain list of legal moves.
"""

import asyncio
from collections import deque
from dataclasses import replace
from typing import NamedTuple

from data.tables import table_queries
from data.tables.model import Status, Table, Turn
from engine.errors import Refusal
from engine.record import BadMove, Record
from service.tables import play
from service.tables.table_changes import Tables


class Target(NamedTuple):
    """The move that an Undo button takes back. The computer's reply does not change it."""

    undone: int  # the table's, so that a move made again is another target
    number: int  # in the record, from 0


def applies_to(table: Table) -> bool:
    """Whether this game has Undo at all, even if there is nothing to take back yet."""
    if not table.rules.has_undo or table.status is not Status.RUNNING or table.in_tournament:
        return False
    return sum(seat.level is None for seat in table.seats) == 1


def target(table: Table, seat: int) -> Target | None:
    """None if the seat has yet to move, or a hidden card has been shown since."""
    turns = table.since_own_move(seat)
    if not (turns and turns[0].chosen_by(seat)):
        return None
    if any(table.rules.shows_hidden_card(turn.events) for turn in turns):
        return None
    return Target(table.undone, table.move_count - len(turns))


def check(table: Table, user_id: int, seen: Target) -> None:
    seat = play.seat_in_game(table, user_id)
    if not applies_to(table):
        raise Refusal("undo-not-here")
    play.check_not_paused(table)
    if seen.undone != table.undone:
        raise Refusal("undo-stale")
    if (found := target(table, seat)) is None:
        has_moved = any(turn.chosen_by(seat) for turn in table.recent)
        raise Refusal("undo-card-shown" if has_moved else "undo-nothing")
    if found != seen:
        raise Refusal("undo-stale")


async def take_back(tables: Tables, table: Table, user_id: int, seen: Target) -> Table:
    """A computer that is still thinking loses the race for the table's version."""
    while True:
        check(table, user_id, seen)
        moves = await table_queries.moves_of(tables.db, table.id, seen.number)
        try:
            earlier = await asyncio.to_thread(
                _rewound, table, table_queries.as_record(table, moves)
            )
        except BadMove:
            if (await tables.get(table.id)).version == table.version:
                raise  # otherwise the moves changed while they were read
        else:
            if stored := await tables.save(table, earlier):
                return stored
        table = await tables.get(table.id)


def _rewound(table: Table, record: Record) -> Table:
    count = len(record.moves)
    steps = deque(enumerate(record.steps(), -1), maxlen=play.MOST_TURNS_KEPT)
    recent = [Turn(tuple(s.events), n in table.clock_moves) for n, s in steps if s.events]
    return replace(
        table,
        state=steps[-1][1].state,
        move_count=count,
        undone=table.undone + table.move_count - count + 1,
        recent=tuple(recent),
        clock_moves=tuple(index for index in table.clock_moves if index < count),
        seats=tuple(seat._replace(misses=0) for seat in table.seats),
        unseen=False,
    )
