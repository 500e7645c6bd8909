import pickle

import pytest

from engine.chromawerks import coach
from engine.chromawerks.game import CHROMAWERKS
from engine.chromawerks.solver.exact import distance
from engine.record import Record
from tests.support.computer import played
from tests.support.positions import ONE_ROTATION_SHORT, Match, blockless, chromawerks


def hint(match, seat=0):
    return coach.hint(CHROMAWERKS.view(match.state, seat))


@pytest.mark.parametrize("mode", ["solo1", "solo2"])
def test_following_the_hints_finishes_in_par(mode):
    record = Record("chromawerks", 1, 3, {"mode": mode})
    match, par = Match(CHROMAWERKS, record.start()), coach.par(record)
    assert par.proven == (mode == "solo1")
    for remaining in range(par.actions, 0, -1):
        given = hint(match)
        assert given.distance == remaining
        match.play(given.move)
    assert match.outcome.winner == 0
    assert hint(match) is None


def test_a_hint_is_for_the_grid_of_whoever_asks():
    match = chromawerks(blockless(), ONE_ROTATION_SHORT)
    assert hint(match, 0).now.race == (None, 1)
    assert hint(match, 1) == (1, "rotate 1", True)


def test_there_is_no_hint_during_the_draft():
    assert hint(Match(CHROMAWERKS, Record("chromawerks", 2, 1, {"mode": "draft"}).start())) is None


def test_a_solitaire_without_a_finish_has_no_par():
    record = Record("chromawerks", 1, 1, {"mode": "solo1"}, {"grids": [blockless()]})
    assert coach.par(record) is None


@pytest.mark.parametrize(("mode", "placements"), [("duel", 0), ("draft", 18)])
def test_a_review_charts_every_action_and_offers_the_loser_a_better_move(mode, placements):
    record = played("chromawerks", ["easy", "racer"], seed=1, mode=mode)
    review = coach.review(record)
    assert review == coach.review(record, compiled=False) == pickle.loads(pickle.dumps(review))
    states = [step.state for step in record.steps()][placements:]
    assert review.distances == tuple(tuple(distance(s.grids[i]) for s in states) for i in (0, 1))

    decision, _, better, *_ = review.findings[0]
    index, action = decision.move_index, decision.action
    seat, move = decision.seat, str(decision.played)
    assert (seat, move) == record.moves[index]
    assert (seat, action) == (0, index + 1 - placements)
    mine, theirs = map(
        distance, Match(CHROMAWERKS, states[action - 1]).play(str(better)).state.grids
    )
    assert theirs - mine > review.distances[1][action] - review.distances[0][action]


def test_a_missed_win_is_reviewed_however_short_the_game():
    moves = (0, "flip 1 h"), (1, "rotate 1"), (0, "resign")
    record = Record("chromawerks", 2, 1, {}, {"grids": [ONE_ROTATION_SHORT, blockless()]}, moves)
    review = coach.review(record)
    assert review.distances == ((1, 1, 1), (None, None, None))
    assert (review.findings[0].decision.action, str(review.findings[0].better)) == (1, "rotate 1")


def test_a_draw_has_no_loser_to_fault():
    moves = tuple((number % 2, "rotate 1") for number in range(4))
    record = Record("chromawerks", 2, 1, {"limit": 2}, {"grids": [blockless()] * 2}, moves)
    review = coach.review(record)
    assert (review.loser, review.findings) == (None, ())
