"""What a move, a resignation or a timeout does to a running table.

Each function returns a changed copy of the table, or raises a `Refusal`. The game's own rules are
in `engine/`, which `_apply` calls. `Tables.change` stores the result.
"""

from dataclasses import replace

from data.tables.model import Status, Table, Turn, TurnClock
from engine.errors import Refusal
from service.limits import MOVES_PER_GAME
from service.tables import lobby, short_turns
from service.tables.pacing import drawing_rules, forced_draw

RECENT_TURNS = 4
MOST_TURNS_KEPT = 40
MISSES_TO_ABANDON = 2


def move(table: Table, user_id: int, chosen: object, moves_seen: int) -> Table:
    """A person's move. It is stale, and refused, unless `moves_seen` is the `move_stamp`."""
    seat = seat_in_game(table, user_id)
    check_not_paused(table)
    if moves_seen != table.move_stamp:
        if _was_drawn_for(table, seat, table.move_stamp - moves_seen):
            return table  # they tapped Draw just as it was made for them, which is no error
        raise Refusal("stale-move", seat=table.turn)
    if chosen != table.rules.giving_up(table.state):
        table = _count_own_move(table, seat)
    if table.pause_asked_by not in (None, seat):  # playing on declines it
        table = replace(table, pause_asked_by=None)
    table = _mark_present(table, seat)
    return _unless_an_absentee_wins(table, _finish_if_over(_apply(table, seat, chosen)))


def _was_drawn_for(table: Table, seat: int, moves_ago: int) -> bool:
    turn = table.recent[-moves_ago] if 0 < moves_ago <= len(table.recent) else None
    return turn is not None and turn.automatic and turn.events[0].seat == seat


def seat_in_game(table: Table, user_id: int) -> int:
    """The seat of someone who may act at this table."""
    if not table.is_open:
        raise Refusal("game-over")
    if table.status is Status.LOBBY:
        raise Refusal("not-started")
    seat = table.seat_of(user_id)
    if seat is None and any(each.former.user_id == user_id for each in table.handovers):
        raise Refusal("seat-handed-over")
    if seat is None:
        raise Refusal("no-seat", game=table.game)
    if seat not in table.people():
        raise Refusal("already-resigned")
    return seat


def seat_to_act(table: Table, user_id: int) -> int:
    """The seat of someone who has a move to make."""
    seat = seat_in_game(table, user_id)
    check_not_paused(table)
    if not table.rules.legal_moves(table.state, seat):
        raise Refusal("not-your-turn", seat=table.turn)
    return seat


def check_not_paused(table: Table) -> None:
    if table.paused:
        raise Refusal("table-paused")
    if table.intermission is not None:
        raise Refusal("pause-under-way", seat=table.intermission.seat)


def computer_move(table: Table, seat: int, text: str) -> Table:
    return _finish_if_over(_apply(table, seat, table.rules.read_move(text)))


def auto_draw(table: Table) -> Table:
    """Make a forced draw for the player. It counts neither as a miss nor as their own move."""
    seat, draw = table.turn, forced_draw(table)
    assert draw is not None
    table = table.with_seat(seat, auto_draws=table.seats[seat].auto_draws + 1)
    return _finish_if_over(_apply(table, seat, draw, automatic=True))


def allow_auto_draw(table: Table, user_id: int) -> Table:
    seat = table.seat_of(user_id)
    if seat is None or table.status is not Status.RUNNING:
        return table
    return table.with_seat(seat, draws_by_hand=False)


def give_up(table: Table, user_id: int) -> Table:
    """Leave a lobby, resign a game or stop a solitaire."""
    if table.status is Status.LOBBY:
        return lobby.leave(table, user_id)
    return send_off(table, seat_in_game(table, user_id))


def send_off(table: Table, seat: int) -> Table:
    """Resign a seat, if it is still playing. Its misses are cleared, as this is no timeout."""
    if not table.is_open or seat in table.rules.resigned(table.state):
        return table
    table = table.with_seat(seat, misses=0)
    return _finish_if_over(_apply(table, seat, table.rules.giving_up(table.state)))


def walk_out(table: Table, user_id: int) -> Table:
    """Resign for a player who is gone. If everyone left together, the game is abandoned."""
    seat = seat_in_game(table, user_id)
    if not table.seats[seat].others_moved_while_absent and (
        len(table.people()) == 1 or _all_walked_away(table)
    ):
        return lobby.close(table, "abandoned")
    table = table.with_seat(seat, misses=max(table.seats[seat].misses, 1))
    return _finish_if_over(_apply(table, seat, table.rules.giving_up(table.state), missed=True))


def run_out_of_time(table: Table) -> Table:
    if table.paused:
        return lobby.close(table, "no-access")
    if table.held:
        return lobby.close(table, "not-shown")
    if table.unseen:
        return lobby.close(table, "unseen")
    if table.status is Status.LOBBY:
        return lobby.close(table, "expired")
    if table.solitaire:
        return _finish_if_over(_apply(table, 0, table.rules.giving_up(table.state), missed=True))
    if table.turn_clock is TurnClock.NONE:
        return lobby.close(table, "left-waiting")
    seat = table.turn
    if (user_id := table.seats[seat].user_id) is not None and short_turns.loses_seat(table):
        return walk_out(table, user_id)
    table = before = short_turns.count_miss(table)
    # A draw and its follow-up, or a Skip that returns the turn, count as one miss.
    while table.outcome is None and table.turn == seat:
        table = replace(table, clock_moves=(*table.clock_moves, table.move_count))
        table = _apply_plain_move(table, missed=True)
    if table.outcome and not table.has_computer and _all_walked_away(table):
        return lobby.close(table, "abandoned")
    return _unless_an_absentee_wins(before, _finish_if_over(table))


def _unless_an_absentee_wins(before: Table, after: Table) -> Table:
    """`after`, unless its winner is not there: the clock can play a whole game for someone.

    Only playing the last move shows who wins by it. If that is an absentee, the move is dropped,
    and they resign at `before` instead.
    """
    outcome = after.outcome if after.status is Status.FINISHED else None
    if outcome is None or outcome.winner is None:
        return after
    winner = before.seats[outcome.winner]
    is_last_left = len(after.rules.resigned(after.state)) == len(after.seats) - 1
    if winner.user_id is None or is_last_left:
        return after
    is_no_show = winner.misses and _never_moved(before, outcome.winner)
    has_gone = after.seats[outcome.winner].misses >= short_turns.MISSES_TO_RESIGN
    return walk_out(before, winner.user_id) if is_no_show or has_gone else after


def start_clock(table: Table) -> Table:
    """Release a held table, now that its message has been shown."""
    return replace(table, held=False) if table.held and table.is_open else table


def set_paused(table: Table, paused: bool) -> Table:
    return replace(table, paused=paused) if table.is_open and table.paused != paused else table


def _all_walked_away(table: Table) -> bool:
    """Each missed their last two turns, or the only one that they had."""
    return all(
        table.seats[seat].misses >= (1 if _never_moved(table, seat) else MISSES_TO_ABANDON)
        for seat in table.people()
    )


def _never_moved(table: Table, seat: int) -> bool:
    return table.own_moves is not None and not any(table.own_moves[seat : seat + 1])


def _count_own_move(table: Table, mover: int) -> Table:
    if table.own_moves is None:
        return table
    counts = table.own_moves or (0,) * len(table.seats)
    return replace(table, own_moves=tuple(n + (seat == mover) for seat, n in enumerate(counts)))


def _mark_present(table: Table, present: int) -> Table:
    """Clear the mover's misses, and note who was absent while the mover was here."""
    if not any(seat.misses or seat.auto_draws for seat in table.seats):
        return table
    seats = [seat._replace(others_moved_while_absent=seat.misses > 0) for seat in table.seats]
    seats[present] = seats[present]._replace(
        misses=0, others_moved_while_absent=False, auto_draws=0
    )
    return replace(table, seats=tuple(seats))


def _apply(
    table: Table, seat: int, chosen: object, *, missed: bool = False, automatic: bool = False
) -> Table:
    rules = table.rules
    state, events = rules.apply(table.state, seat, chosen)
    drawing = drawing_rules(rules)
    drawn = drawing.cards_drawn(state, events) if drawing else ()
    # Keep enough turns to tell every player what happened since their own last move.
    untold = max((len(table.since_own_move(each)) for each in table.people()), default=0)
    kept = min(max(untold + 1, RECENT_TURNS), MOST_TURNS_KEPT)
    return replace(
        table,
        state=state,
        unseen=False,
        move_count=table.move_count + 1,
        recent=(*table.recent, Turn(tuple(events), missed, automatic, drawn))[-kept:],
        unsaved_moves=(*table.unsaved_moves, (seat, str(chosen))),
    )


def _apply_plain_move(table: Table, *, missed: bool) -> Table:
    plain = table.rules.plain_move(table.rules.view(table.state, table.turn))
    return _apply(table, table.turn, plain, missed=missed)


def _finish_if_over(table: Table) -> Table:
    # Once the last person has left, nobody is waiting: the computers finish at once.
    rushed = not table.people() and not all(seat.level for seat in table.seats)
    while rushed and table.outcome is None and table.move_count < MOVES_PER_GAME:
        table = _apply_plain_move(table, missed=False)
    if table.outcome is not None:
        return replace(table, status=Status.FINISHED, paused=False, barred=())
    if table.move_count >= MOVES_PER_GAME:
        return lobby.close(table, "too-long")
    return table
