"""In a casual game, a seat passes from a person to the computer, or from the computer to a person.

Whoever has seen one seat's hand never gets another. They may come back to their own.
"""

from dataclasses import replace

from data.tables.model import Handover, Seat, Status, Table, TableKind
from engine.errors import Refusal
from service.tables import line, play
from service.tournaments import series

MOST_HANDOVERS = 20  # each is stored with the table; after these, people can still leave


def applies_to(table: Table) -> bool:
    if not table.rules.allows_stand_ins or table.status is not Status.RUNNING:
        return False
    return has_spectators(table) and not (table.in_tournament or table.rated)


def has_spectators(table: Table) -> bool:
    return table.kind in (TableKind.SERVER, TableKind.CHAT)


def computer_seats(table: Table) -> list[int]:
    gone = table.rules.resigned(table.state)
    return [number for number, seat in enumerate(table.seats) if seat.level and number not in gone]


def former_seat(table: Table, user_id: int) -> int | None:
    return next((each.seat for each in table.handovers if each.former.user_id == user_id), None)


def hand_over(table: Table, user_id: int) -> Table:
    """A series is between the same people, so it stops after this game."""
    seat = play.seat_in_game(table, user_id)
    _check_game(table)
    if len(table.people()) == 1:
        raise Refusal("hand-over-last")
    return _with_holder(series.walk_out(table, user_id), seat, Seat(None, level=table.level))


def take_over(table: Table, person: Seat, seat: int) -> Table:
    assert person.user_id is not None
    check_take_over(table, person.user_id, seat)
    own = (e.former.wins for e in table.handovers if e.former.user_id == person.user_id)
    table = _with_holder(table, seat, person._replace(wins=max(own, default=0)))
    return line.without(table, person.user_id)


def check_take_over(table: Table, user_id: int, seat: int) -> None:
    line.check_spectator(table, user_id)
    _check_game(table)
    own = former_seat(table, user_id)
    if own not in (None, seat):
        raise Refusal("take-over-seen-a-hand")
    if seat not in computer_seats(table):
        raise Refusal("take-over-seat-taken")
    if table.best_of > 1 and not table.sequel:
        raise Refusal("take-over-in-series")
    if len(table.handovers) >= MOST_HANDOVERS or (own is None and _has_unknown_holder(table)):
        raise Refusal("take-over-closed")


def _has_unknown_holder(table: Table) -> bool:
    """Someone erased their data. We keep nothing to know them by, so any newcomer may be them."""
    holders = (*table.seats, *(each.former for each in table.handovers))
    return any(holder.user_id is None and holder.level is None for holder in holders)


def _check_game(table: Table) -> None:
    if not applies_to(table):
        raise Refusal("stand-ins-casual-only")
    if table.paused:
        raise Refusal("table-paused")


def _with_holder(table: Table, seat: int, holder: Seat) -> Table:
    """The table stays casual even if its last computer goes."""
    change = Handover(seat, table.move_count, table.seats[seat])
    seats = (*table.seats[:seat], holder, *table.seats[seat + 1 :])
    changed = replace(table, seats=seats, handovers=(*table.handovers, change), casual=True)
    return replace(changed, deadline=None) if seat == table.turn else changed  # a fresh clock
