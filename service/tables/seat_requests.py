"""A spectator asks for a computer's seat, or for one in the next game.

A table that was opened for several people takes them at once, as its lobby did. Someone who plays
the computer alone is asked first, and so is someone who was left alone and has since gone.
"""

from dataclasses import replace

from data.durations import MINUTE
from data.tables.model import Seat, SeatRequest, Table, TurnClock
from engine.errors import Refusal
from service.tables import admission, line, play, stand_ins
from service.tables.pacing import LONE_WAIT
from service.tables.table_changes import Tables

LONGEST_LINE = 8
_GONE_AFTER = 5 * MINUTE  # without a move, at a table that has no clock
_CANNOT_SIT = ("too-many-tables", "seated-in-this-channel", "barred-here", "seat-unavailable")


def applies_to(table: Table) -> bool:
    return stand_ins.has_spectators(table) and not table.solitaire


def check(table: Table, user_id: int) -> None:
    line.check_spectator(table, user_id)
    if table.in_tournament:
        raise Refusal("seat-in-tournament")
    if not applies_to(table):
        raise Refusal("seat-unavailable")


async def ask(tables: Tables, table: Table, person: Seat, seat: int | None) -> Table:
    """`seat` is a computer's, or None for the next game."""
    assert person.user_id is not None
    now = tables.now()
    _asked(table, person, seat, now)  # ordinary refusals come first, so that they hide a block
    await admission.check_latecomer(tables.db, table, person.user_id, now)
    return await tables.change(table, _asked, person, seat, now)


def _asked(table: Table, person: Seat, seat: int | None, now: float) -> Table:
    assert person.user_id is not None
    check(table, person.user_id)
    is_open_to_all = bool(table.handovers) or sum(not each.level for each in table.seats) > 1
    if seat is not None:
        stand_ins.check_take_over(table, person.user_id, seat)
        is_open_to_all = is_open_to_all and not _is_left_waiting(table, now)
        if is_open_to_all:
            return stand_ins.take_over(table, person, seat)
    earlier = line.request_of(table, person.user_id)
    if earlier and earlier.seat == seat:
        return table
    others = line.without(table, person.user_id).seat_requests
    if len(others) >= LONGEST_LINE:
        raise Refusal("seat-line-full", limit=LONGEST_LINE)
    return replace(table, seat_requests=(*others, SeatRequest(person, seat, is_open_to_all)))


def _is_left_waiting(table: Table, now: float) -> bool:
    """A second person would start the clock of someone who was told that there is none."""
    if table.turn_clock is not TurnClock.NONE or table.deadline is None:
        return False
    return now >= table.deadline - LONE_WAIT + _GONE_AFTER


def to_answer(table: Table, user_id: int, asker_id: int | None = None) -> SeatRequest:
    """That spectator's request, or else the first that awaits an answer."""
    play.seat_in_game(table, user_id)
    for request in line.unanswered(table):
        if asker_id in (None, request.person.user_id):
            return request
    raise Refusal("seat-request-gone")


def turn_away(table: Table, user_id: int, asker_id: int) -> Table:
    """They cannot ask again in this game."""
    to_answer(table, user_id, asker_id)
    return replace(line.without(table, asker_id), barred=(*table.barred, asker_id))


async def let_in(tables: Tables, table: Table, user_id: int, asker_id: int) -> Table:
    """The spectator is checked again, since they may have asked long ago."""
    to_answer(table, user_id, asker_id)
    try:
        await admission.check_latecomer(tables.db, table, asker_id, tables.now())
        if not await tables.unable_to_play(table.guild_id, table.channel_id, [asker_id]):
            return await tables.change(table, _let_in, user_id, asker_id)
    except Refusal as refusal:
        if refusal.key not in _CANNOT_SIT and not refusal.key.startswith("take-over-"):
            raise
    await tables.change(table, line.without, asker_id)
    raise Refusal("seat-guest-unable")


def _let_in(table: Table, user_id: int, asker_id: int) -> Table:
    request = to_answer(table, user_id, asker_id)
    if request.seat is not None:
        return stand_ins.take_over(table, request.person, request.seat)
    requests = (e._replace(agreed=True) if e == request else e for e in table.seat_requests)
    return replace(table, seat_requests=tuple(requests))


def withdraw(table: Table, user_id: int) -> Table:
    """After the game, its rematch may have a copy of the line. They can decline that."""
    if not table.is_open:
        raise Refusal("game-over")
    if line.request_of(table, user_id) is None:
        raise Refusal("seat-request-gone")
    return line.without(table, user_id)
