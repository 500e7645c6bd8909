"""A table's clock: deadlines, reminders, and when the bot moves. All times are in seconds."""

from dataclasses import replace
from typing import NamedTuple, cast

from data.tables.model import Status, Table
from engine.game import AnyGame, DrawsCards

MINUTE, HOUR, DAY = 60, 3600, 86400


class Pace(NamedTuple):
    turn: int
    reminders: tuple[int, ...]  # from the turn's start: the nudge, then the reminder by DM
    lobby: int
    paused: int

    @property
    def is_live(self) -> bool:
        """Its players stay at their screens."""
        return self.turn < HOUR


PACES = {
    "fast": Pace(turn=30, reminders=(15,), lobby=15 * MINUTE, paused=HOUR),
    "normal": Pace(turn=2 * MINUTE, reminders=(40,), lobby=15 * MINUTE, paused=HOUR),
    "relaxed": Pace(turn=HOUR, reminders=(2 * MINUTE, 45 * MINUTE), lobby=HOUR, paused=DAY),
    "slow": Pace(turn=DAY, reminders=(2 * MINUTE, 20 * HOUR), lobby=DAY, paused=DAY),
}
SOLITAIRE_IDLE = HOUR
DAILY_IDLE = DAY
_LONGEST_HOLD = HOUR  # for a tournament's or series' table to be shown
UNSEEN_WAIT = 7 * DAY  # for a press, at a table whose turn could not be shown
# Where a move may come out of turn, computers wait longer, so that people get their chance.
OUT_OF_TURN_PAUSE_FACTOR = 2.5
AUTO_DRAWS_IN_A_ROW = 3


class Clock(NamedTuple):
    """The fields of a table that say when something falls due."""

    deadline: float | None = None
    remind_at: float | None = None
    computer_at: float | None = None
    reminders: int = 0


def clock_for(old: Table | None, new: Table, now: float, computer_pause: float) -> Clock:
    """The clock after a change. It restarts, unless it is still the same turn."""
    is_a_race = new.state is not None and new.rules.allows_moves_out_of_turn(new.state)
    pause = computer_pause * (OUT_OF_TURN_PAUSE_FACTOR if is_a_race else 1)
    if old is not None and new.status is not Status.LOBBY and _is_same_turn(old, new):
        computer_at = new.computer_at
        if new.is_open and not (new.paused or new.held):
            computer_at = (computer_at or now + pause) if _bot_may_move(new) else None
        return Clock(new.deadline, new.remind_at, computer_at, new.reminders)
    pace = PACES[new.pace]
    if not new.is_open:
        needs_par = new.status is Status.FINISHED and new.solitaire and new.par is None
        return Clock(computer_at=now if needs_par and new.rules.par_finder else None)
    if new.paused:
        return Clock(now + pace.paused)
    if new.held:
        return Clock(now + _LONGEST_HOLD)
    if new.unseen:
        return Clock(now + UNSEEN_WAIT)
    if new.status is Status.LOBBY:
        return Clock(now + pace.lobby)
    if new.solitaire:
        return Clock(now + (SOLITAIRE_IDLE if new.day is None else DAILY_IDLE))
    return Clock(
        deadline=now + pace.turn,
        remind_at=None if new.seats[new.turn].level else now + pace.reminders[0],
        computer_at=now + pause if _bot_may_move(new) else None,
    )


def _is_same_turn(old: Table, new: Table) -> bool:
    """Nobody has moved, except that a waiting player may have resigned."""
    if (old.status, old.paused, old.held) != (new.status, new.paused, new.held):
        return False
    if old.deadline is not None and new.deadline is None:  # the change asks for a fresh clock
        return False
    moves = new.move_count - old.move_count
    if not moves:
        return True
    resignations = len(new.rules.resigned(new.state)) - len(old.rules.resigned(old.state))
    return moves == resignations and new.turn == old.turn


def _bot_may_move(table: Table) -> bool:
    return computer_to_act(table) is not None or forced_draw(table) is not None


def computer_to_act(table: Table) -> int | None:
    """A computer that can move out of turn, or else the computer whose turn it is."""
    able = [
        number
        for number, seat in enumerate(table.seats)
        if seat.level and table.rules.legal_moves(table.state, number)
    ]
    return min(able, key=lambda number: number == table.turn, default=None)


def remind(table: Table) -> Table:
    """Count a reminder as due, and set the time of the next."""
    assert table.deadline is not None
    pace, count = PACES[table.pace], table.reminders + 1
    began = table.deadline - pace.turn
    later = began + pace.reminders[count] if count < len(pace.reminders) else None
    return replace(table, reminders=count, remind_at=later)


def drawing_rules(rules: AnyGame) -> DrawsCards | None:
    # Before Python 3.12, `isinstance` with a protocol costs as much as a move.
    return cast(DrawsCards, rules) if issubclass(type(rules), DrawsCards) else None


def forced_draw(table: Table) -> object | None:
    """The draw that may be made for the person to move, if they prefer that.

    None for a player who may be absent: only a turn that runs out shows whether they are.
    """
    rules, seat = drawing_rules(table.rules), table.seats[table.turn]
    if seat.user_id is None or seat.draws_by_hand or rules is None:
        return None
    if seat.misses or seat.auto_draws >= AUTO_DRAWS_IN_A_ROW:
        return None
    return rules.forced_draw(table.state)
