import hashlib
import json

import pytest

from engine.computer_matches import ComputerMatch
from engine.computers import LEVELS
from engine.game import GameEvent
from tests.support.computer import HOUSE_RULES, choices_of, played
from tests.support.positions import chromeld

SEVEN_CARDS = "B1 B2 B3 G4 G6 Y8 Y9"


def test_random_takes_any_legal_move():
    match = chromeld("R1 W G9", "B7", rules="free_draw")
    assert choices_of("random", match, seeds=100) == match.legal()


@pytest.mark.parametrize("name", ["random", "greedy", "easy", "normal", "hard"])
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


@pytest.mark.parametrize("name", ["normal", "hard", "expert"])
def test_a_player_who_is_nearly_out_is_attacked(name):
    match = chromeld("R1 RD G2 G3 B4", "B7", SEVEN_CARDS)
    assert choices_of(name, match, seeds=3) == {"play RD"}


@pytest.mark.parametrize("name", ["normal", "hard", "expert"])
def test_a_run_that_plays_out_the_hand_is_found(name):
    assert choices_of(name, chromeld("R1 RS W4 GS", "B7"), seeds=3) <= {"play RS", "play W4 G"}


@pytest.mark.parametrize("name", ["normal", "hard", "expert"])
def test_the_colour_that_the_other_drew_on_is_kept(name):
    match = chromeld("R1 G5 G2 R3 R5", "B7", discard="R9", draw="Y1 " * 50)
    history = [event for move in ("play R5", "draw") for event in match.play(move).events]
    assert history[-1] == GameEvent("drew", 1, amount=1)
    assert choices_of(name, match, history, seeds=3) <= {"play R1", "play R3"}


@pytest.mark.parametrize("name", LEVELS)
def test_a_seven_takes_the_smallest_hand(name):
    match = chromeld("R7 G1 G2 B3 B4 Y6", SEVEN_CARDS, "B7", rules="seven_zero")
    assert choices_of(name, match, seeds=3) == {"play R7 2"}


@pytest.mark.parametrize(
    ("level", "games", "digest"),
    [
        ("easy", 32, "0d6779ae1ee3fc53"),
        ("normal", 32, "272082541173d8dc"),
        ("expert", 6, "5f3bf0fe711110a6"),
    ],
)
def test_the_released_levels_play_move_for_move_as_they_did(level, games, digest):
    """The digests are of the games that commit e5b1409 plays."""
    moves = [
        played("chromeld", [level] * (2 + seed % 3), seed, 60, **HOUSE_RULES[seed * 13 % 32]).moves
        for seed in range(games)
    ]
    assert hashlib.sha256(json.dumps(moves).encode()).hexdigest().startswith(digest)


def test_hard_beats_normal():
    match = ComputerMatch("chromeld", ("hard", "normal"), 5, {})
    assert sum(match.winner(number) == 0 for number in range(1200)) > 630
