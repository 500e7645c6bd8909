"""After a missed turn, a seat's turns are short until its player is back.

The third miss in a row resigns a seat. Short turns would bring that about sooner, so what they
save is the player's `grace`: it runs from the third miss, and the seat is theirs until it is spent.
Like every clock, it stands still during a pause or an outage.
"""

from dataclasses import replace

from data.tables.model import Status, Table, TurnClock
from service.tables.pacing import PACES, is_away, turn_length

MISSES_TO_RESIGN = 3


def come_back(table: Table, user_id: int) -> Table:
    """Their next turn is a whole one. Only a move of their own clears their misses."""
    seat = table.seat_of(user_id)
    if seat is None or not is_away(table, seat):
        return table
    if table.status is not Status.RUNNING or seat not in table.people():
        return table
    table = table.with_seat(seat, is_back=True)
    is_their_short_turn = seat == table.turn and table.turn_clock is TurnClock.SHORT
    return replace(table, deadline=None) if is_their_short_turn else table


def count_miss(table: Table) -> Table:
    """The turn has run out."""
    saved = PACES[table.pace].turn - turn_length(table)
    seats = [
        seat._replace(grace=seat.grace + saved) if 0 < seat.misses < MISSES_TO_RESIGN else seat
        for seat in table.seats
    ]
    seat = seats[table.turn]
    grace = seat.grace if seat.misses else 0.0
    seats[table.turn] = seat._replace(misses=seat.misses + 1, is_back=False, grace=grace)
    return replace(table, seats=tuple(seats))


def loses_seat(table: Table) -> bool:
    """Whether the player to move does, if this turn runs out."""
    seat = table.seats[table.turn]
    if seat.misses >= MISSES_TO_RESIGN:
        return seat.grace <= turn_length(table)
    is_the_last = seat.misses + 1 == MISSES_TO_RESIGN
    return is_the_last and not seat.grace and table.turn_clock is not TurnClock.SHORT


def spend_grace(old: Table, new: Table, now: float) -> Table:
    """Take the time of the turn that has just ended from each grace that is running."""
    running = [n for n, s in enumerate(old.seats) if s.grace and s.misses >= MISSES_TO_RESIGN]
    if not running or old.deadline is None or old.intermission or old.paused or old.unseen:
        return new
    length = turn_length(old)
    spent = min(max(length - (old.deadline - now), 0), length)
    for seat in running:
        new = new.with_seat(seat, grace=max(new.seats[seat].grace - spent, 0.0))
    return new


def seat_kept_until(table: Table, number: int) -> float:
    """The earliest time at which a player who has missed a turn could lose their seat."""
    assert table.deadline is not None
    seat = table.seats[number]
    began = table.deadline - (0 if table.intermission else turn_length(table))
    turns_left = max(MISSES_TO_RESIGN - seat.misses, 0)
    pace = PACES[table.pace]
    next_turn_ends = table.deadline if number == table.turn else began + pace.short_turn
    return max(began + seat.grace + turns_left * pace.turn, next_turn_ends)
