"""Which tables are rated, and who left one early."""

import json
from dataclasses import replace

import pytest

from data.rankings.finished_game import Departure
from data.tables.bodies import with_body, write_body
from data.tables.model import Status
from service.tables import play
from tests.service.tables.setups import ANN, BEN, lobby_of, moved, running

HANDS = "R1 R2 R3 R4 R1 R2", "R6 R7 R8 R9 R6 R7"


@pytest.mark.parametrize(("limit", "rated"), [(0, True), (1, False), (9, False), (10, True)])
def test_a_duel_with_a_limit_of_1_to_9_is_casual(limit, rated):
    assert lobby_of(2, {"limit": limit}, "chromawerks").rated == rated


def test_a_game_outside_a_server_is_casual():
    assert not replace(running(*HANDS), guild_id=None).rated


@pytest.mark.parametrize(
    ("moves", "departure"),
    [(0, Departure.NO_SHOW), (1, Departure.QUICK_FORFEIT), (4, Departure.QUICK_FORFEIT), (5, None)],
)
def test_giving_up_is_early_before_the_fifth_own_move(moves, departure):
    table = running(*HANDS)
    for mine, theirs in list(zip(*map(str.split, HANDS), strict=True))[:moves]:
        table = moved(moved(table, ANN, f"play {mine}"), BEN, f"play {theirs}")
    for ended in (play.give_up(table, ANN.id), moved(table, ANN, "resign")):
        assert ended.departures == ({0: departure} if departure else {})


def test_missed_turns_and_automatic_draws_are_no_moves_of_ones_own():
    for made_for_her in (play.auto_draw, play.run_out_of_time):
        table = made_for_her(running("G1 G2", HANDS[1]))
        assert play.give_up(table, ANN.id).departures == {0: Departure.NO_SHOW}


def test_nobody_is_a_no_show_at_a_table_that_was_running_at_the_upgrade():
    def upgraded(table):
        body = json.loads(write_body(table))
        del body["own_moves"]
        return with_body(table, json.dumps(body))

    table = moved(upgraded(moved(running(*HANDS), ANN, "play R1")), BEN, "play R6")
    table = with_body(table, write_body(table))
    assert play.give_up(table, ANN.id).departures == {}
    assert upgraded(lobby_of(2)).own_moves == ()


@pytest.mark.parametrize(("misses", "status"), [(1, Status.FINISHED), (2, Status.CLOSED)])
def test_a_game_is_abandoned_only_if_everyone_missed_their_last_two_turns(misses, status):
    table = replace(running("R1", HANDS[1]), own_moves=(3, 3)).with_seat(1, misses=misses)
    for own in (1, 2):  # her last card is played for her, or she is resigned
        assert play.run_out_of_time(table.with_seat(0, misses=own)).status is status
