import pytest

from engine.game import Event
from engine.players import LEVELS
from tests.support.computer import choices_of
from tests.support.positions import chromeld

SEVEN_CARDS = "B1 B2 B3 G4 G6 Y8 Y9"


def test_random_takes_any_legal_move():
    match = chromeld("R1 W G9", "B7", rules="free_draw")
    assert choices_of("random", match, seeds=100) == match.legal()


@pytest.mark.parametrize("name", ["random", "greedy", "easy", "normal"])
def test_a_playable_card_just_drawn_is_played(name):
    assert choices_of(name, chromeld("G1 G2", "B7", draw="R9").play("draw")) == {"play R9"}


def test_greedy_plays_its_longest_colour_with_ties_at_random():
    assert choices_of("greedy", chromeld("R1 G5 G1 W", "B7")) == {"play G5"}
    assert choices_of("greedy", chromeld("R1 G5 B2 B3 W", "B7")) == {"play R1", "play G5"}


@pytest.mark.parametrize("name", ["greedy", "easy"])
def test_a_wild_card_names_the_longest_colour(name):
    assert choices_of(name, chromeld("W G1 B2 B3", "B7")) == {"play W B"}


def test_normal_keeps_its_wild_cards():
    assert choices_of("normal", chromeld("W4 W R1 G2 B3", SEVEN_CARDS)) == {"play R1"}


def test_normal_spends_its_wild_draw_4_on_a_player_with_one_card():
    assert choices_of("normal", chromeld("W4 R1 G2 G3 B3", "B7")) == {"play W4 G"}


def test_normal_does_not_always_name_the_same_of_two_long_colours():
    match = chromeld("W G1 G2 B3 B4", SEVEN_CARDS)
    assert choices_of("normal", match) == {"play W G", "play W B"}


@pytest.mark.parametrize("name", ["normal", "expert"])
def test_a_player_who_is_nearly_out_is_attacked(name):
    match = chromeld("R1 RD G2 G3 B4", "B7", SEVEN_CARDS)
    assert choices_of(name, match, seeds=3) == {"play RD"}


@pytest.mark.parametrize("name", ["normal", "expert"])
def test_a_run_that_plays_out_the_hand_is_found(name):
    assert choices_of(name, chromeld("R1 RS W4 GS", "B7"), seeds=3) <= {"play RS", "play W4 G"}


@pytest.mark.parametrize("name", ["normal", "expert"])
def test_the_colour_that_the_other_drew_on_is_kept(name):
    match = chromeld("R1 G5 G2 R3 R5", "B7", discard="R9", draw="Y1 " * 50)
    history = [event for move in ("play R5", "draw") for event in match.play(move).events]
    assert history[-1] == Event("drew", 1, amount=1)
    assert choices_of(name, match, history, seeds=3) <= {"play R1", "play R3"}


@pytest.mark.parametrize("name", LEVELS)
def test_a_seven_takes_the_smallest_hand(name):
    match = chromeld("R7 G1 G2 B3 B4 Y6", SEVEN_CARDS, "B7", rules="seven_zero")
    assert choices_of(name, match, seeds=3) == {"play R7 2"}
