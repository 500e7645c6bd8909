from dataclasses import replace
from math import inf
from random import Random

import pytest

from benchmarks.brute_force import Plain
from benchmarks.puzzle_check import check
from engine.computer_matches import moves_from
from engine.computers import player
from engine.puzzles.generating import generate
from engine.puzzles.judging import judge
from engine.puzzles.mistakes import mistakes
from engine.puzzles.model import Status, Why
from engine.record import Record


def found(record, seat, most=3):
    return mistakes(record, seat, most, compiled=False)


def chromeld(*hands, moves, draw="Y1 " * 20, **options):
    position = {"hands": [hand.split() for hand in hands], "draw": draw.split(), "discard": ["R1"]}
    return Record("chromeld", len(hands), 9, options, position, tuple(moves))


def a_wrong_move(puzzle):
    legal = map(str, puzzle.record.rules.legal_moves(puzzle.record.start(), 0))
    return next(move for move in legal if move not in puzzle.first_moves)


@pytest.mark.parametrize(
    ("kind", "actions"), [("finish", 4), ("win", 1), ("win", 2), ("defend", 1), ("go-out", 5)]
)
def test_a_missed_chance_comes_back_and_a_taken_one_does_not(kind, actions):
    puzzle = generate(kind, 1, actions=actions, compiled=False)
    wrong = a_wrong_move(puzzle)
    assert (0, wrong, puzzle) in found(replace(puzzle.record, moves=((0, wrong),)), 0)
    taken = found(replace(puzzle.record, moves=((0, puzzle.first_moves[0]),)), 0)
    assert kind not in [mistake.puzzle.kind for mistake in taken]


def test_the_second_seats_mistake_is_put_in_the_first_seat():
    puzzle = generate("defend", 1)
    position = {"grids": puzzle.record.position["grids"][::-1], "turn": 1}
    record = replace(puzzle.record, position=position, moves=((1, a_wrong_move(puzzle)),))
    assert puzzle in [mistake.puzzle for mistake in found(record, 1)]
    assert found(record, 0) == []


def test_a_run_shows_nothing_of_the_real_pile_or_the_opponents_hand():
    games = [
        chromeld("RS RD R5", theirs, draw=draw, moves=[(0, "play R5")])
        for theirs, draw in (("B1 B2", "Y1 Y2"), ("W4 G7", "G3 W B8"))
    ]
    [first], [second] = (found(game, 0) for game in games)
    assert first == second
    assert first.puzzle.first_moves == ("play RD", "play RS")


def test_a_draw_card_is_no_sure_run_if_it_can_be_stacked():
    assert found(chromeld("RD R5", "B1", moves=[(0, "play R5")]), 0)
    assert not found(chromeld("RD R5", "B1", moves=[(0, "play R5")], stacking=True), 0)
    assert found(chromeld("RS R5", "B1", moves=[(0, "play R5")], stacking=True), 0)


def test_a_run_needs_a_single_opponent():
    hands = "RS R5", "B1", "B2"
    assert not found(chromeld(*hands, moves=[(0, "play R5")]), 0)
    assert found(chromeld(*hands, moves=[(1, "resign"), (0, "play R5")]), 0)


def mistakes_against_normal(level, seed, limit):
    record = Record("chromawerks", 2, seed, {"limit": limit})
    players = [player(record.game, each) for each in (level, "normal")]
    moves = moves_from(record.rules, record.start(), [], players, seed)
    return found(replace(record, moves=tuple((seat, str(move)) for seat, move, _ in moves)), 0)


def test_the_mistakes_of_real_duels_agree_with_a_brute_force():
    made = [each for seed in (1, 2) for each in mistakes_against_normal("easy", seed, 40)]
    assert {puzzle.kind for *_, puzzle in made} >= {"defend", "finish"}
    for _, played, puzzle in made:
        assert judge(puzzle, [played], compiled=False).status is Status.WRONG
        if puzzle.kind != "finish" or puzzle.actions < 3:  # longer ones are slow to check
            check(puzzle, Random(0), most_defences=inf)


def test_a_game_lost_on_blocks_gives_a_puzzle_with_the_actions_that_were_left():
    [(_, played, puzzle)] = mistakes_against_normal("random", 0, 3)
    assert (puzzle.kind, puzzle.record.options["limit"]) == ("defend", 1)
    assert set(puzzle.first_moves) == Plain(puzzle.record.rules).safe(puzzle.record.start())
    assert judge(puzzle, [played]).fault.why is Why.LOSES


def test_a_missed_defence_counts_however_many_there_were():
    made = [each.puzzle for seed in range(3) for each in mistakes_against_normal("easy", seed, 40)]
    assert max(len(puzzle.first_moves) for puzzle in made if puzzle.kind == "defend") > 3


def test_a_swap_in_a_duel_is_not_blamed_for_being_slow():
    grids = [generate("finish", 0, actions=3, compiled=False).record.position["grids"][0]]
    duel = Record("chromawerks", 2, 0, position={"grids": [*grids, ["XXXX/XXXX"] * 9]})
    legal = list(map(str, duel.rules.legal_moves(duel.start(), 0)))
    assert legal[-1].startswith("swap")
    assert found(replace(duel, moves=((0, legal[-1]),)), 0) == []
    assert any(found(replace(duel, moves=((0, move),)), 0) for move in legal[:9])
