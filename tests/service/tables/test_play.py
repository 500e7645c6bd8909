from dataclasses import replace

from data.tables.model import Status
from service.limits import MOVES_PER_GAME
from service.tables import play
from tests.service.tables.setups import ANN, BEN, CAT, moved, refused, running

HANDS = "R1 R2 R3 R4", "R6 R7 R8 R9"


def test_a_move_is_counted_and_kept_for_the_store():
    table = moved(running(*HANDS), ANN, "play R1")
    assert (table.move_count, table.unsaved_moves, table.turn) == (1, ((0, "play R1"),), 1)


def test_a_move_meant_for_an_earlier_position_is_refused():
    table = moved(running(*HANDS), ANN, "play R1")
    with refused("stale-move"):
        play.move(table, BEN.id, table.rules.read_move("play R6"), moves_seen=0)


def test_nobody_moves_without_a_seat_or_during_a_pause():
    with refused("no-seat"):
        moved(running(*HANDS), CAT, "play R1")
    with refused("table-paused"):
        moved(play.set_paused(running(*HANDS), True), ANN, "play R1")


def test_the_third_missed_turn_in_a_row_resigns():
    table = running(*HANDS)
    for card in ("R6", "R7"):
        table = moved(play.run_out_of_time(table), BEN, f"play {card}")
    table = play.run_out_of_time(table)
    assert (table.status, table.outcome.winner) == (Status.FINISHED, 1)


def test_a_move_of_their_own_forgives_missed_turns():
    table = moved(running(*HANDS).with_seat(0, misses=2), ANN, "play R1")
    assert table.seats[0].misses == 0


def test_a_game_that_everyone_left_has_no_result():
    table = running(*HANDS)
    for _ in range(5):
        table = play.run_out_of_time(table)
    assert (table.status, table.closed_because) == (Status.CLOSED, "abandoned")


def test_the_computers_finish_at_once_when_the_last_person_gives_up():
    table = play.give_up(running("G1", *HANDS, computers=2), ANN.id)
    assert (table.status, table.outcome.winner) == (Status.FINISHED, 1)


def test_draws_are_made_for_a_player_three_times_in_a_row_and_not_after_a_miss():
    table = running("G1", "G2")
    third = table.with_seat(0, auto_draws=2)
    assert str(play.forced_draw(third)) == "draw"
    assert play.auto_draw(third).seats[0].auto_draws == 3
    assert play.forced_draw(table.with_seat(0, auto_draws=3)) is None
    assert play.forced_draw(table.with_seat(0, misses=1)) is None


def test_a_game_closes_at_the_limit_on_moves():
    table = replace(running(*HANDS), move_count=MOVES_PER_GAME - 1)
    assert moved(table, ANN, "play R1").closed_because == "too-long"
