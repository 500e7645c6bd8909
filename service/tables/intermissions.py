"""The Pause button: five minutes in which no clock runs and nobody moves.

In the code it is an intermission, since a `paused` table is one whose channel the bot has lost.
Each function returns a changed copy of the table, or raises a `Refusal`.
"""

from dataclasses import replace

from data.tables.model import Intermission, Table
from engine.errors import Refusal
from service.tables import play
from service.tables.pacing import PACES, turn_length

_LEAST_TIME_LEFT = 5.0  # so that the turn can be shown again before it runs out


def why_not_here(table: Table) -> str | None:
    """The refusal's key, if nobody can pause this running game."""
    if table.in_tournament:
        return "pause-in-tournament"
    if table.is_daily or table.waits_without_clock:
        return "pause-alone"
    if not PACES[table.pace].is_live:
        return "pause-slow-pace"
    if table.paused:
        return "table-paused"
    return "not-started" if table.held else None


def needs_agreement(table: Table) -> bool:
    return table.rated and table.seat_counts[-1] == 2


def pause(table: Table, user_id: int, now: float) -> Table:
    """In a rated duel this asks the opponent, or agrees if the opponent has asked already."""
    seat = _seat_that_may_pause(table, user_id)
    if table.pause_asked_by not in (None, seat):
        return agree(table, user_id, now)
    if seat in table.pauses_used:
        raise Refusal("pause-used")
    if table.pause_asked_by == seat:
        raise Refusal("pause-already-asked")
    if needs_agreement(table):
        return replace(table, pause_asked_by=seat)
    return _begin(table, seat, now)


def agree(table: Table, user_id: int, now: float) -> Table:
    """It uses up the pause of the player who asked."""
    seat = _seat_that_may_pause(table, user_id)
    if table.pause_asked_by is None:
        raise Refusal("pause-not-asked")
    if table.pause_asked_by == seat:
        raise Refusal("pause-already-asked")
    return _begin(table, table.pause_asked_by, now)


def resume(table: Table, user_id: int) -> Table:
    seat = play.seat_in_game(table, user_id)
    if table.intermission is None:
        raise Refusal("pause-over")
    if table.intermission.seat != seat:
        raise Refusal("pause-not-yours", seat=table.intermission.seat)
    return end(table)


def end(table: Table) -> Table:
    return replace(table, intermission=None)


def end_if_pointless(table: Table) -> Table:
    """The game is over, has no clock to stop, or has lost the player who paused it."""
    if table.intermission is None:
        return table
    goes_on = table.is_open and table.intermission.seat in table.people()
    return table if goes_on and not why_not_here(table) else end(table)


def _seat_that_may_pause(table: Table, user_id: int) -> int:
    seat = play.seat_in_game(table, user_id)
    if reason := why_not_here(table):
        raise Refusal(reason)
    if table.intermission is not None:
        raise Refusal("pause-under-way", seat=table.intermission.seat)
    return seat


def _begin(table: Table, seat: int, now: float) -> Table:
    assert table.deadline is not None
    time_left = min(max(table.deadline - now, _LEAST_TIME_LEFT), turn_length(table))
    return replace(
        table,
        intermission=Intermission(seat, table.turn, time_left),
        pauses_used=(*table.pauses_used, seat),
        pause_asked_by=None,
        unseen=False,
    )
