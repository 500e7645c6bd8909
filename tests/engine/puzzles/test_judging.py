from dataclasses import replace

import pytest

from benchmarks.brute_force import Plain
from engine.chromawerks.solver.exact import distance
from engine.errors import IllegalMove, UnreadableMove
from engine.puzzles.generating import generate, pose
from engine.puzzles.judging import hint, judge, solution
from engine.puzzles.kinds import KINDS, load
from engine.puzzles.model import Fault, Hint, Status, Why
from engine.record import Record


def run_puzzle(hand, top):
    position = {"hands": [hand.split(), ["B1"]], "draw": ["Y1"] * 20, "discard": [top]}
    record = Record("chromeld", 2, 0, position=position)
    return pose("go-out", load("go-out", False), record, len(hand.split()))


def wrong_moves(puzzle):
    legal = puzzle.record.rules.legal_moves(puzzle.record.start(), 0)
    return [str(move) for move in legal if str(move) not in puzzle.first_moves]


def after_reply(verdict):
    moves = (*verdict.record.moves, (1, verdict.fault.reply))
    return replace(verdict.record, moves=moves).replay().state


@pytest.mark.parametrize("kind", KINDS)
def test_following_the_hints_plays_the_solution(kind):
    puzzle, line = generate(kind, 3, actions=max(KINDS[kind].lengths), compiled=False), []
    while given := hint(puzzle, line, compiled=False):
        assert given.focus == given.move.split()[1]
        line.append(given.move)
    verdict = judge(puzzle, line, compiled=False)
    assert (verdict.status, verdict.left, len(line)) == (Status.SOLVED, 0, puzzle.actions)
    assert verdict.record.moves == solution(puzzle, compiled=False)
    assert solution(puzzle, line, compiled=False) == ()
    with pytest.raises(IllegalMove, match="game-over"):
        judge(puzzle, [*line, line[-1]], compiled=False)


def test_a_slow_action_is_told_how_many_it_now_needs():
    puzzle = generate("finish", 0, actions=3, compiled=False)
    verdicts = [judge(puzzle, [move], compiled=False) for move in wrong_moves(puzzle)]
    for verdict in verdicts:
        needs = distance(verdict.record.replay().state.grids[0], compiled=False)
        assert (verdict.status, verdict.fault) == (Status.WRONG, Fault(Why.TOO_SLOW, needs=needs))
    assert {verdict.fault.needs for verdict in verdicts} == {3, 4}


def test_a_failed_defence_is_shown_the_reply_that_wins():
    puzzle = generate("defend", 0)
    for move in wrong_moves(puzzle):
        verdict = judge(puzzle, [move])
        assert verdict.fault.why is Why.LOSES
        end = after_reply(verdict) if verdict.fault.reply else verdict.record.replay().state
        assert end.winner == 1


def test_a_failed_win_in_two_is_shown_the_reply_that_escapes():
    puzzle = generate("win", 0, actions=2)
    verdicts = [judge(puzzle, [move]) for move in wrong_moves(puzzle)]
    escapes = [after_reply(each) for each in verdicts if each.fault.why is Why.ESCAPES]
    assert len(escapes) > 40
    assert not any(Plain(puzzle.record.rules).wins_at_once(state, 0) for state in escapes)


def test_a_win_in_two_goes_on_with_the_opponents_reply():
    puzzle = generate("win", 0, actions=2)
    verdict = judge(puzzle, puzzle.first_moves[:1])
    assert (verdict.status, verdict.left) == (Status.GO_ON, 1)
    assert verdict.record.moves == ((0, puzzle.first_moves[0]), (1, verdict.reply))


def test_a_win_in_one_accepts_nothing_slower():
    puzzle = generate("win", 0, actions=1)
    whys = {judge(puzzle, [move]).fault.why for move in wrong_moves(puzzle)}
    assert Why.NO_WIN in whys and whys <= {Why.NO_WIN, Why.LOSES}


def test_a_run_says_which_cards_a_wrong_play_leaves():
    puzzle = run_puzzle("RS RD GS G5 W4", "R1")
    assert "play RD" in puzzle.first_moves
    stuck = ["play RD", "play RS", "play W4 G", "play G5"]
    assert judge(puzzle, stuck).fault == Fault(Why.TURN_PASSES, cards=("GS",))
    assert judge(puzzle, ["play W4 B"]).fault == Fault(Why.STRANDED, cards=("G5", "GS", "RD", "RS"))
    assert hint(puzzle, stuck) == Hint("GS", "play GS")


@pytest.mark.parametrize("color", ["R", "G", "b", "yellow"])
def test_a_last_wild_card_may_name_any_colour(color):
    puzzle = run_puzzle("RS W", "R1")
    assert hint(puzzle) == Hint("RS", "play RS")
    assert judge(puzzle, ["play red skip", f"play W {color}"]).status is Status.SOLVED


def test_bad_input_is_refused_and_is_no_wrong_try():
    puzzle = run_puzzle("RS R5", "R1")
    with pytest.raises(UnreadableMove):
        judge(puzzle, ["dance"])
    for move in ("play G5", "draw"):
        with pytest.raises(IllegalMove):
            judge(puzzle, [move])
    assert judge(puzzle, ["resign"]).fault == Fault(Why.GAVE_UP)
