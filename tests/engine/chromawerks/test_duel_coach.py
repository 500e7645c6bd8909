"""Hints and reviews in a duel. tests/benchmarks/test_coach_check.py holds them to brute force."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from engine.chromawerks import coach, tactics
from engine.chromawerks.duel_review import DuelFault
from engine.chromawerks.duel_tries import judge_try
from engine.chromawerks.game import CHROMAWERKS
from engine.chromawerks.grid import complete_blocks
from engine.chromawerks.solver.exact import Solver, as_dealt
from engine.chromawerks.solver.finish import after
from engine.chromawerks.state import Move
from engine.computers import player
from engine.errors import Refusal
from engine.record import Record
from tests.support.computer import choices_of, dealt, odd_grid, played, scrambled
from tests.support.positions import FINISHED, ONE_ROTATION_SHORT, Match, blockless, chromawerks

ONE_CARD_SHORT = ["XXXX/XXXX", *FINISHED[1:]]
HAS_THAT_CARD = [*blockless(8), FINISHED[0]]


def advice(match, **how):
    return coach.hint(CHROMAWERKS.view(match.state, match.state.turn), **how)


def duel(*grids, moves, **options):
    numbered = tuple((number % 2, move) for number, move in enumerate(moves))
    return Record("chromawerks", 2, 1, options, {"grids": list(grids)}, numbered)


def test_a_hint_takes_a_swap_that_wins():
    given = advice(chromawerks(ONE_CARD_SHORT, HAS_THAT_CARD))
    assert (str(given.move), given.wins) == ("swap 1 9", True)


@pytest.mark.parametrize(
    ("grids", "threat"),
    [
        ((blockless(), ONE_ROTATION_SHORT), "rotate 1"),
        ((HAS_THAT_CARD, ONE_CARD_SHORT), "swap 1 9"),
    ],
)
def test_a_hint_warns_of_a_threat_and_stops_it(grids, threat):
    match = chromawerks(*grids)
    given = advice(match)
    assert (str(given.threat), given.loses) == (threat, False)
    match.play(str(given.move))
    assert not any(Match(CHROMAWERKS, match.state).play(text).outcome for text in match.legal())


def test_a_hint_admits_that_nothing_helps():
    match = chromawerks(ONE_CARD_SHORT, blockless(), limit=1).play("rotate 1")
    given = advice(match)
    assert (given.is_last_action, given.loses, given.threat) == (True, True, None)


def test_neither_hints_nor_reviews_need_numba_to_give_the_same_answer():
    record = played("chromawerks", ["easy", "racer"], seed=3)
    assert coach.review(record) == coach.review(record, compiled=False)
    match = Match(CHROMAWERKS, record.start())
    assert advice(match) == advice(match, compiled=False)


@pytest.mark.parametrize("bound", [4, 12, 99])
def test_the_batch_solver_agrees_with_the_kernel(bound):
    grids = [*map(dealt, range(40)), *map(odd_grid, range(40)), scrambled(1, 0), blockless()]
    cards, numbers = [c for grid in grids for c in grid], as_dealt(9 * len(grids)).reshape(-1, 9)
    compiled, plain = (Solver(cards, how).distances(numbers, bound) for how in (True, False))
    assert np.array_equal(compiled, plain)
    assert {0, bound} <= set(plain.tolist())


def test_a_review_never_faults_a_hint():
    losses = 0
    for seed in range(4):
        match, moves = Match(CHROMAWERKS, Record("chromawerks", 2, seed, {"limit": 8}).start()), []
        while not match.outcome:
            seat, view = match.state.turn, CHROMAWERKS.view(match.state, match.state.turn)
            move = (
                player("chromawerks", "expert")(view, (), Random(1)) if seat else advice(match).move
            )
            moves.append((seat, str(move)))
            match.play(str(move))
        if match.outcome.winner == 1:
            losses += 1
            record = Record("chromawerks", 2, seed, {"limit": 8}, moves=tuple(moves))
            assert [each for each in coach.review(record).findings if not each.decision.seat] == []
    assert losses


def test_a_review_names_the_losers_blunders_first_and_the_winners_too():
    moves = "rotate 5", "flip 9 h", "rotate 5", "rotate 9", "rotate 1"
    review = coach.review(duel(ONE_ROTATION_SHORT, blockless(), moves=moves))
    assert [(each.decision.action, each.fault) for each in review.findings] == [
        *((4, DuelFault.ALLOWED_WIN), (2, DuelFault.ALLOWED_WIN)),
        *((3, DuelFault.MISSED_WIN), (1, DuelFault.MISSED_WIN)),
    ]
    assert str(review.findings[0].reply) == "rotate 1"


def test_a_swap_that_finishes_the_other_grid_is_a_blunder():
    [found] = coach.review(duel(HAS_THAT_CARD, ONE_CARD_SHORT, moves=["swap 9 1"])).findings
    assert found.fault is DuelFault.LOST_AT_ONCE
    assert judge_try(found, str(found.better)).is_right
    assert not judge_try(found, str(found.decision.played)).is_right


def test_what_the_search_faults_shows_in_the_game():
    seen = set()
    for seed in range(12):
        record = played("chromawerks", ["hard", "expert"], seed, limit=15)
        states = [step.state for step in record.steps()]
        for found in coach.review(record).findings:
            seen.add(found.fault)
            assert judge_try(found, str(found.better)).is_right
            assert not judge_try(found, str(found.decision.played)).is_right
            if found.fault is DuelFault.TRAPPED:
                assert not list(tactics.safe_actions(states[found.decision.move_index + 2]))
            elif found.fault is DuelFault.WEAKER and not found.by_blocks:
                mine, theirs = found.after_played.race
                my_better, their_better = found.after_better.race
                assert their_better - my_better > theirs - mine
    assert seen == {DuelFault.TRAPPED, DuelFault.WEAKER}


def test_a_last_blunder_hides_none_of_the_losers_other_mistakes():
    ended_by_blunder = with_others = 0
    for seed in range(1, 5):
        record = played("chromawerks", ["easy", "normal"], seed)
        review = coach.review(record)
        own = [found for found in review.findings if found.decision.seat == review.loser]
        if own and own[0].decision.move_index == len(record.moves) - 2:
            ended_by_blunder += 1
            with_others += any(found.fault is DuelFault.WEAKER for found in own)
    assert with_others == ended_by_blunder >= 3


def test_a_try_is_judged_by_what_it_leaves_and_a_wrong_one_gets_its_reply():
    review = coach.review(played("chromawerks", ["easy", "normal"], 2))
    by_fault = {found.fault: found for found in review.findings}
    assert {DuelFault.ALLOWED_WIN, DuelFault.WEAKER} <= set(by_fault)
    for found in by_fault.values():
        state, seat = found.decision.state, found.decision.seat
        for text in Match(CHROMAWERKS, state).legal():
            tried, match = judge_try(found, text), Match(CHROMAWERKS, state).play(text)
            grids = match.state.grids[seat], match.state.grids[1 - seat]
            assert tried.after.blocks == tuple(len(complete_blocks(grid)) for grid in grids)
            assert (tried.reply is None) == (tried.is_right or match.state.over)
            if tried.reply:
                assert (match.play(str(tried.reply)).state.winner == 1 - seat) == tried.loses
        assert judge_try(found, "resign") is judge_try(found, "swap 0 0") is None


def test_a_game_that_the_limit_decides_is_explained_by_blocks():
    seen = set()
    for seed in (0, 1, 2, 9):
        record = played("chromawerks", ["normal", "random"], seed, limit=4)
        review, (end, events) = coach.review(record), record.replay()
        assert review.by_blocks == any(event.kind == "limit-reached" for event in events)
        assert [row[-1] for row in review.blocks] == [len(complete_blocks(g)) for g in end.grids]
        for found in review.findings:
            as_played, best = found.after_played, found.after_better
            if found.by_blocks:
                seen.add(found.fault)
                assert found.fault is not DuelFault.WEAKER or best.block_lead > as_played.block_lead
            elif found.fault is DuelFault.WEAKER:  # never about a finish that nobody can reach
                assert as_played.can_finish or best.can_finish
    assert seen == set(DuelFault)


@pytest.mark.parametrize("mode", ["duel", "draft"])
def test_a_game_given_up_at_once_is_too_short(mode):
    record = played("chromawerks", ["easy", "easy"], 1, moves=2, mode=mode)
    with pytest.raises(Refusal, match="review-too-short"):
        coach.review(replace(record, moves=(*record.moves, (0, "resign"))))


def test_hard_takes_a_swap_that_wins_and_stops_either_kind_of_threat():
    assert choices_of("hard", chromawerks(ONE_CARD_SHORT, HAS_THAT_CARD), seeds=3) == {"swap 1 9"}
    near = list(after(scrambled(2, 0), Move("rotate", 5)))
    for match in (chromawerks(list(dealt(1)), near), chromawerks(HAS_THAT_CARD, ONE_CARD_SHORT)):
        assert tactics.threat(match.state)
        for text in choices_of("hard", match, seeds=5):
            assert not tactics.loses(match.state, CHROMAWERKS.read_move(text))
