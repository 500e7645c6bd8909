"""The check of Chromeld's coach notices a coach that is wrong."""

import pytest

from benchmarks import chromeld_coach
from benchmarks.chromeld_coach import Trial, mean_by_game
from engine.chromeld.coach import reviews


def test_repeating_a_games_samples_does_not_narrow_the_interval():
    once = mean_by_game([[0], [1], [1], [0]])
    assert mean_by_game([[0] * 9, [1] * 9, [1] * 9, [0] * 9]).reach == pytest.approx(once.reach)


@pytest.mark.parametrize(("chance", "code"), [(0.5, 0), (0.6, 1)])
def test_a_tenth_that_is_off_by_more_than_five_points_fails(chance, code, monkeypatch, capsys):
    monkeypatch.setattr(reviews, "chart", lambda moves: {1: chance})
    assert chromeld_coach.main(["--only", "calibration", "--games", "10"]) == code
    assert ("MISSED" in capsys.readouterr().out) == bool(code)


@pytest.mark.parametrize(("advised", "code"), [(0.6, 0), (0.5, 1)])
def test_advice_that_gains_nothing_fails(advised, code, monkeypatch):
    for trials in ("hint_trials", "review_trials"):
        monkeypatch.setattr(chromeld_coach, trials, lambda game: [Trial(advised, 0.5, None)])
    assert chromeld_coach.main(["--only", "advice", "--games", "40"]) == code


def test_the_move_played_gains_nothing_over_itself():
    [game] = chromeld_coach.games(1, 5, "easy", "normal")
    number, _, played = reviews.own_moves(game.record, game.seat)[2]
    trial = chromeld_coach._trial(game, number, played, None)
    assert 0 < trial.advised == trial.played < 1
