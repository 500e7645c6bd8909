"""A table's clock: deadlines, reminders, and when the bot moves. All times are in seconds."""

from dataclasses import replace
from typing import NamedTuple, cast

from data.durations import DAY, HOUR, MINUTE, WEEK
from data.tables.model import Status, Table, TurnClock
from engine.game import AnyGame, DrawsCards


class Pace(NamedTuple):
    turn: int
    short_turn: int  # of a player who is away
    reminders: tuple[int, ...]  # from the turn's start: the nudge, then the reminder by DM
    lobby: int
    paused: int

    @property
    def is_live(self) -> bool:
        """Its players stay at their screens."""
        return self.turn < HOUR


PACES = {
    "fast": Pace(30, short_turn=6, reminders=(15,), lobby=15 * MINUTE, paused=HOUR),
    "normal": Pace(2 * MINUTE, short_turn=6, reminders=(40,), lobby=15 * MINUTE, paused=HOUR),
    "relaxed": Pace(
        HOUR, short_turn=2 * MINUTE, reminders=(2 * MINUTE, 45 * MINUTE), lobby=HOUR, paused=DAY
    ),
    "slow": Pace(DAY, short_turn=HOUR, reminders=(2 * MINUTE, 20 * HOUR), lobby=DAY, paused=DAY),
}
LONE_WAIT = WEEK  # for the only person at a table
DAILY_IDLE = DAY
INTERMISSION = 5 * MINUTE
_LONGEST_HOLD = HOUR  # for a tournament's or series' table to be shown
UNSEEN_WAIT = WEEK  # for a press, at a table whose turn could not be shown
# Whoever has not moved for a minute has probably looked away, and is nudged sooner.
LOOKED_AWAY_AFTER, EARLY_NUDGE = MINUTE, 8
# The bot's waits before it moves, unless the owner has set one.
QUICK_PAUSE, OUT_OF_TURN_PAUSE = 0.6, 3.75
# Where a move may come out of turn, computers wait longer, so that people get their chance.
OUT_OF_TURN_PAUSE_FACTOR = 2.5
AUTO_DRAWS_IN_A_ROW = 3


class Clock(NamedTuple):
    """The fields of a table that say when something falls due."""

    deadline: float | None = None
    remind_at: float | None = None
    computer_at: float | None = None
    reminders: int = 0
    turn_clock: TurnClock = TurnClock.FULL


def clock_for(old: Table | None, new: Table, now: float, computer_pause: float | None) -> Clock:
    """The clock after a change. It restarts, unless it is still the same turn."""
    if new.intermission is not None:
        ends_at = old.deadline if old and old.intermission else now + INTERMISSION
        return Clock(ends_at, turn_clock=new.turn_clock)
    if old is not None and new.status is not Status.LOBBY and _is_same_turn(old, new):
        computer_at = new.computer_at
        if new.is_open and not (new.paused or new.held):
            moves_at = computer_at or now + _wait_of_bot(new, computer_pause)
            computer_at = moves_at if _bot_may_move(new) else None
        return Clock(new.deadline, new.remind_at, computer_at, new.reminders, new.turn_clock)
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
    if new.is_daily:
        return Clock(now + DAILY_IDLE)
    return _turn_clock(old, new, now, computer_pause)


def _turn_clock(old: Table | None, new: Table, now: float, computer_pause: float | None) -> Clock:
    kind = _kind_of_turn(new)
    seconds: float = turn_length(new, kind)
    if old and old.intermission and (old.intermission.turn, old.turn_clock) == (new.turn, kind):
        seconds = old.intermission.time_left
    nudge = _nudge_after(new, now) if kind is TurnClock.FULL else None
    return Clock(
        deadline=now + seconds,
        remind_at=now + nudge if nudge is not None and nudge < seconds else None,
        computer_at=now + _wait_of_bot(new, computer_pause) if _bot_may_move(new) else None,
        turn_clock=kind,
    )


def _kind_of_turn(table: Table) -> TurnClock:
    """If everyone is away, short turns would save nobody's time, and only use the game up."""
    if table.waits_without_clock:
        return TurnClock.NONE
    if is_away(table, table.turn) and not all(is_away(table, seat) for seat in table.people()):
        return TurnClock.SHORT
    return TurnClock.FULL


def is_away(table: Table, seat: int) -> bool:
    """They missed their last turn, and have pressed nothing since."""
    return table.seats[seat].misses > 0 and not table.seats[seat].is_back


def turn_length(table: Table, kind: TurnClock | None = None) -> int:
    """Of the present turn, or of another kind of turn at this table."""
    kind, pace = kind or table.turn_clock, PACES[table.pace]
    if kind is TurnClock.NONE:
        return LONE_WAIT
    return pace.short_turn if kind is TurnClock.SHORT else pace.turn


def _nudge_after(table: Table, now: float) -> int | None:
    pace, turn = PACES[table.pace], table.turn
    if table.seats[turn].level:
        return None
    has_looked_away = table.moved_at and now - table.moved_at[turn] >= LOOKED_AWAY_AFTER
    return EARLY_NUDGE if pace.is_live and has_looked_away else pace.reminders[0]


def _wait_of_bot(table: Table, computer_pause: float | None) -> float:
    """It depends on public facts alone, so that it gives no hidden card away."""
    is_a_race = table.rules.allows_moves_out_of_turn(table.state)
    if computer_pause is None:
        return OUT_OF_TURN_PAUSE if is_a_race else QUICK_PAUSE
    return computer_pause * (OUT_OF_TURN_PAUSE_FACTOR if is_a_race else 1)


def _is_same_turn(old: Table, new: Table) -> bool:
    """Nobody has moved, except that a waiting player may have resigned."""
    if (old.status, old.paused, old.held) != (new.status, new.paused, new.held):
        return False
    if old.intermission is not None:  # it has just ended
        return False
    if old.deadline is not None and new.deadline is None:  # the change asks for a fresh clock
        return False
    if moves := new.move_count - old.move_count:
        resignations = len(new.rules.resigned(new.state)) - len(old.rules.resigned(old.state))
        if moves != resignations or new.turn != old.turn:
            return False
    return not has_wrong_clock(new)


def has_wrong_clock(table: Table) -> bool:
    """Its player has just been left alone or joined, or an older release set its clock."""
    if table.paused or table.held or table.unseen:
        return False
    return table.is_open and table.waits_without_clock != (table.turn_clock is TurnClock.NONE)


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
