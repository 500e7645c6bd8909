import json
import pickle
import subprocess
import sys
from collections import Counter
from hashlib import sha256
from pathlib import Path
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from benchmarks import puzzle_ratings
from benchmarks.brute_force import Meeting, Plain
from benchmarks.puzzle_check import Differs, check
from engine.chromawerks import cards as werks
from engine.chromeld.cards import DECK
from engine.puzzles.generating import generate
from engine.puzzles.kinds import KINDS
from engine.puzzles.model import Puzzle

LENGTHS = [(kind, actions) for kind, spec in KINDS.items() for actions in spec.lengths]


def test_every_length_agrees_with_a_brute_force_through_the_rules():
    for kind, actions in LENGTHS:  # in one test, so that the table of slides is built once
        for seed in range(1 if kind == "finish" else 3):
            puzzle = generate(kind, seed, actions=actions, compiled=False)
            assert puzzle.actions == actions
            check(puzzle, Random(seed))
    state = generate("finish", 5, actions=2, compiled=False).record.start()
    meeting, plain = Meeting(state), Plain(puzzle.record.rules)
    assert (meeting.fewest, meeting.right(state, 2)) == (2, plain.right(state, 2))


@pytest.mark.parametrize("kind", KINDS)
def test_the_check_notices_a_missing_first_move(kind):
    puzzle = generate(kind, 0, actions=min(KINDS[kind].lengths), compiled=False)
    with pytest.raises(Differs, match=r"first moves|hidden"):
        check(replace(puzzle, first_moves=puzzle.first_moves[1:]), Random(0))


def test_a_seed_gives_the_same_puzzles_on_any_python_with_or_without_numba():
    for compiled in (False, True):
        made = [generate(kind, 1, actions=actions, compiled=compiled) for kind, actions in LENGTHS]
        written = json.dumps(msgspec.to_builtins(made))
        assert sha256(written.encode()).hexdigest()[:16] == "5e9b688f1c2d612a"


@pytest.mark.parametrize("kind", KINDS)
def test_a_puzzle_survives_storage_and_the_trip_from_a_worker(kind):
    puzzle = generate(kind, 2, compiled=False)
    assert msgspec.json.decode(msgspec.json.encode(puzzle), type=Puzzle) == puzzle
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle


@pytest.mark.parametrize("kind", KINDS)
def test_puzzles_differ_and_use_the_cards_of_one_deck(kind):
    positions = [generate(kind, seed, compiled=False).record.position for seed in range(8)]
    assert len(set(map(str, positions))) == 8
    for position in positions:
        if kind == "go-out":
            own, theirs = position["hands"]
            assert Counter(own + theirs + position["draw"] + position["discard"]) <= Counter(DECK)
        else:
            laid = [set(werks.ways_to_lie(card)) for grid in position["grids"] for card in grid]
            assert len({card for ways in laid for card in ways.intersection(werks.DECK)}) == len(
                laid
            )


@pytest.mark.parametrize(
    ("kind", "wanted"), [("finish", 700), ("finish", 1600), ("win", 900), ("go-out", 1300)]
)
def test_a_wanted_difficulty_is_nearly_met(kind, wanted):
    for seed in range(4):
        assert abs(generate(kind, seed, wanted, compiled=False).difficulty - wanted) <= 200


def test_a_difficulty_off_the_scale_gives_the_nearest_length():
    assert [generate("go-out", 0, wanted).actions for wanted in (-500, 9000)] == [2, 8]


@pytest.mark.parametrize("asked", [{"theme": "slides"}, {"actions": 3}])
def test_what_a_kind_lacks_is_refused_and_not_sought_for_ever(asked):
    with pytest.raises(ValueError, match="win has no puzzle"):
        generate("win", 0, **asked)


def test_scripted_solvers_fail_the_puzzles_that_are_rated_higher():
    assert puzzle_ratings.order(puzzle_ratings.tries(8, strengths=(32, 256))) > 0.75


def test_a_kind_that_needs_no_worker_loads_no_numpy():
    program = """
import sys
from engine.puzzles import generating, judging, kinds, mistakes
for kind, spec in kinds.KINDS.items():
    if not spec.needs_worker:
        assert judging.solution(generating.generate(kind, 0))
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], cwd=Path(__file__).parents[3], check=True)
