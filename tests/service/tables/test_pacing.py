from dataclasses import replace

import pytest

from data.durations import DAY, HOUR
from data.tables.model import TableKind, TurnClock
from service.tables import pacing, play
from service.tables.pacing import Clock
from tests.service.tables.setups import ANN, BEN, CAT, lobby_of, moved, running, solitaire

HANDS = "R1 R2", "R3 R4", "R6 R7"


def clock(old, new, now=0):
    return pacing.clock_for(old, new, now, computer_pause=2)


def timed(table):
    return replace(table, **clock(None, table)._asdict())


@pytest.mark.parametrize(("pace", "turn", "nudge"), [("fast", 30, 15), ("normal", 120, 40)])
def test_each_move_starts_a_whole_turn_at_the_tables_pace(pace, turn, nudge):
    table = timed(running(*HANDS, pace=pace))
    assert clock(table, moved(table, ANN, "play R1"), 10) == Clock(10 + turn, 10 + nudge)


def test_a_waiting_players_resignation_buys_the_mover_no_time():
    table = timed(running(*HANDS))
    assert clock(table, play.give_up(table, CAT.id), 10) == Clock(120, 40)


def test_any_change_to_a_lobby_keeps_it_open_longer():
    assert clock(timed(lobby_of(1)), lobby_of(2), 10) == Clock(10 + 15 * 60)


def test_a_pause_stops_the_turn_and_its_end_gives_a_whole_one():
    table = timed(running(*HANDS))
    paused = play.set_paused(table, True)
    assert clock(table, paused, 10) == Clock(10 + HOUR)
    assert clock(paused, table, 500) == Clock(620, 540)


@pytest.mark.parametrize(("jump_in", "pause"), [(False, 2), (True, 5)])
def test_a_computer_is_not_nudged_and_waits_longer_where_people_may_jump_in(jump_in, pause):
    table = running(*HANDS, computers=1, jump_in=jump_in)
    table = moved(moved(table, ANN, "play R1"), BEN, "play R3")
    assert clock(None, table) == Clock(120, computer_at=pause)


@pytest.mark.parametrize("bens_hand", ["R1 G2", "G1 G2"])
@pytest.mark.parametrize(("card", "pause"), [("R1", 3.75), ("R0", 0.6), ("R5", 0.6), ("W G", 0.6)])
def test_by_default_a_computer_waits_only_if_a_twin_is_unseen(bens_hand, card, pause):
    table = running("R1 R0 R5 W", bens_hand, "B8 B9", computers=1, jump_in=True)
    table = replace(table, state=table.state._replace(direction=-1))
    after = moved(table, ANN, f"play {card}")
    assert pacing.clock_for(table, after, 0, None).computer_at == pause


@pytest.mark.parametrize(("free_draw", "draws_at"), [(False, 2), (True, None)])
def test_no_draw_is_automatic_where_its_speed_would_show_that_it_was_forced(free_draw, draws_at):
    assert clock(None, running("G1 G2", "R3", free_draw=free_draw)).computer_at == draws_at


def test_a_computer_that_can_jump_in_goes_before_the_one_whose_turn_it_is():
    table = running("R1 R2", "R3 R4", "R1 G7", computers=2, jump_in=True)
    assert pacing.computer_to_act(moved(table, ANN, "play R1")) == 2


def test_a_solitaire_may_idle_for_a_week_and_the_daily_for_a_day():
    assert clock(None, solitaire()) == Clock(7 * DAY, turn_clock=TurnClock.NONE)
    assert clock(None, replace(solitaire(), day=1, kind=TableKind.DAILY)) == Clock(DAY)


def test_nothing_falls_due_after_a_game():
    table = timed(running("R1", "R2"))
    assert clock(table, moved(table, ANN, "play R1")) == Clock()


def test_a_slow_turn_has_two_reminders_counted_from_its_start():
    once = pacing.remind(timed(running(*HANDS, pace="slow")))
    assert (once.remind_at, pacing.remind(once).remind_at) == (20 * HOUR, None)
