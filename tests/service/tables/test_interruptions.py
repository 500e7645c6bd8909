"""Pauses, short turns and waiting games, with the clock in the test's hands."""

from dataclasses import replace
from operator import itemgetter
from random import Random

import pytest

from data.durations import DAY
from data.rankings.finished_game import Departure
from data.tables.model import Fixture, Status, TurnClock
from service.tables import intermissions, lobby, play, short_turns, timekeeping
from service.tables.pacing import PACES
from tests.service.tables.setups import ANN, BEN, CAT, lobby_of, moved, refused, running, solitaire

LONG_HAND = " ".join(f"R{n}" for n in (1, 2, 3, 4, 6, 7, 8, 9) * 12)
IN_A_TOURNAMENT = Fixture(1, 1, 1)


def stored(old, new, now):
    return timekeeping.next_version(old, new, now, None)


def dealt(seats=3, **settings):
    return stored(None, running(*[LONG_HAND] * seats, **settings), 0)


def next_turn(table, thinking, away=(0,), choose=itemgetter(0)):
    if table.turn in away:
        return stored(table, play.run_out_of_time(table), table.deadline)
    chosen = choose(table.rules.legal_moves(table.state, table.turn))
    after = play.move(table, table.people()[table.turn], chosen, table.move_stamp)
    return stored(table, after, table.changed_at + thinking)


@pytest.mark.parametrize("pace", PACES)
@pytest.mark.parametrize("thinking", [1, 25])
@pytest.mark.parametrize("away", [(0,), (0, 1)])
def test_a_seat_is_kept_as_long_as_three_whole_turns_would_keep_it(pace, thinking, away):
    table, (turn, short, *_) = dealt(4, pace=pace), PACES[pace]
    whole_round = len(away) * turn + (4 - len(away)) * thinking
    promised = 0
    while 0 in table.people():
        assert table.turn_clock is (
            TurnClock.SHORT if table.seats[table.turn].misses else TurnClock.FULL
        )
        if table.seats[0].misses:
            promised = max(promised, short_turns.seat_kept_until(table, 0))
        table = next_turn(table, thinking, away)
    short_round = len(away) * short + (4 - len(away)) * thinking
    assert 0 <= table.changed_at - (turn + 2 * whole_round) < short_round
    assert promised <= table.changed_at


def test_if_everyone_is_away_turns_are_whole_and_the_game_is_abandoned_as_late():
    table = dealt(2)
    while table.is_open:
        table = next_turn(table, 0, away=(0, 1))
    assert (table.closed_because, table.changed_at) == ("abandoned", 5 * 120)


def test_coming_back_buys_one_whole_turn_and_forgives_no_miss():
    table = next_turn(next_turn(dealt(2), 0), 1)
    back = stored(table, short_turns.come_back(table, ANN.id), 123)
    assert (back.deadline, short_turns.come_back(back, ANN.id)) == (243, back)
    again = next_turn(next_turn(back, 0), 1)
    assert (again.seats[0].misses, again.turn_clock) == (2, TurnClock.SHORT)


def test_a_pause_costs_an_absent_player_none_of_their_time():
    table = dealt(2)
    while table.seats[0].misses < 3:
        table = next_turn(table, 1)
    paused = stored(table, intermissions.pause(table, BEN.id, table.changed_at), table.changed_at)
    resumed = stored(paused, intermissions.end(paused), paused.deadline)
    assert next_turn(resumed, 10).seats[0].grace == table.seats[0].grace - 10


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        (dealt(pace="relaxed"), "pause-slow-pace"),
        (replace(dealt(), fixture=IN_A_TOURNAMENT), "pause-in-tournament"),
        (dealt(2, computers=1), "pause-alone"),
        (play.set_paused(dealt(), True), "table-paused"),
    ],
)
def test_where_nobody_can_pause_the_refusal_says_why(table, reason):
    with refused(reason):
        intermissions.pause(table, ANN.id, 0)


def test_a_pause_ends_when_its_player_leaves_and_outlasts_anyone_elses_leaving():
    table = dealt()
    table = stored(table, intermissions.pause(table, BEN.id, 100), 100)
    assert stored(table, play.give_up(table, BEN.id), 110).deadline == 110 + 20
    without_the_mover = stored(table, play.give_up(table, ANN.id), 110)
    assert without_the_mover.deadline == 400
    assert stored(without_the_mover, intermissions.end(without_the_mover), 400).deadline == 520


def test_the_last_person_left_has_no_clock_except_in_a_tournament():
    table = dealt(computers=1)
    assert stored(table, play.give_up(table, BEN.id), 10).due_at == 10 + 7 * DAY
    table = replace(table, fixture=IN_A_TOURNAMENT)
    assert stored(table, play.give_up(table, BEN.id), 10).deadline == 120


def test_after_its_week_a_game_closes_without_a_result_and_a_solitaire_stops():
    assert play.run_out_of_time(dealt(2, computers=1)).closed_because == "left-waiting"
    assert play.run_out_of_time(stored(None, solitaire(), 0)).status is Status.FINISHED


@pytest.mark.parametrize(("pace", "usual"), [("fast", 15), ("normal", 40)])
def test_whoever_has_not_moved_for_a_minute_is_nudged_early(pace, usual):
    table = dealt(pace=pace)
    for person, at in ((ANN, 1), (BEN, 29), (CAT, 58), (ANN, 87), (BEN, 115), (CAT, 147)):
        table = stored(table, moved(table, person, "play R1"), at)
        assert table.remind_at - at == (8 if at == 147 else usual)


@pytest.mark.parametrize(
    ("game", "people", "options"),
    [("chromeld", 2, {}), ("chromeld", 4, {}), ("chromawerks", 2, {"limit": 10})],
)
def test_the_clock_wins_no_game_for_someone_who_never_came(game, people, options):
    dice = Random(1)
    for seed in range(8):
        table = stored(None, lobby.deal(lobby_of(people, options, game), seed), 0)
        while table.is_open:
            table = next_turn(table, 1, choose=dice.choice)
        assert table.outcome.winner != 0
        assert table.departures == {0: Departure.NO_SHOW}
        assert table.is_aborted == (people == 2)


def test_the_clocks_win_stands_for_someone_who_has_played():
    table = stored(None, running("R1 R2", "R3 R4 R6"), 0)
    table = next_turn(next_turn(next_turn(table, 1, away=()), 1), 1)
    assert (table.outcome.winner, table.departures) == (0, {})


def test_the_clock_wins_no_game_for_someone_who_has_missed_three_turns():
    table = stored(None, running("R1 R2 R3 R4 R6", LONG_HAND), 0)
    table = next_turn(table, 1, away=())
    while table.is_open:
        table = next_turn(table, 1)
    assert (table.outcome.winner, list(table.rules.resigned(table.state))) == (1, [0])
