"""The invariant checks notice a broken engine."""

import pytest

from benchmarks import invariants
from engine.chromawerks.game import CHROMAWERKS
from engine.chromeld.game import CHROMELD
from engine.game import GameEvent

MELD = invariants.Setup("chromeld", 2, {})
SOLO = invariants.Setup("chromawerks", 1, {"mode": "solo1"})


def lose_a_card(result, *_):
    return result[0]._replace(pile=result[0].pile[1:]), result[1]


def announce_the_pile(result, state, *_):
    return result[0], [GameEvent("drew", 0, state.pile[0])]


@pytest.mark.parametrize(
    ("game", "method", "spoil", "invariant"),
    [
        (CHROMELD, "apply", lose_a_card, "108 cards"),
        (CHROMAWERKS, "apply", lose_a_card, "loses a card"),
        (CHROMELD, "apply", announce_the_pile, "no event holds"),
        (CHROMELD, "view", lambda view, state, _: view._replace(hand=state.hands[1]), "no view"),
        (CHROMAWERKS, "view", lambda view, state, _: view._replace(pile=state.pile), "no view"),
        (CHROMAWERKS, "legal_moves", lambda moves, *_: moves[1:], "listed moves"),
        (CHROMELD, "load", lambda state, _: state._replace(shuffles=99), "loads"),
    ],
)
def test_a_fault_in_the_engine_is_noticed(monkeypatch, game, method, spoil, invariant):
    sound = getattr(game, method)
    monkeypatch.setattr(game, method, lambda *given: spoil(sound(*given), *given))
    with pytest.raises(invariants.Broken, match=invariant):
        invariants.play(MELD if game is CHROMELD else SOLO, seed=1, audits=20)


def test_the_long_run_counts_its_games(capsys):
    assert invariants.main(["--games", "4", "--seed", "158"]) == 0
    assert "4 games (2 chromeld, 2 chromawerks)" in capsys.readouterr().out


def test_the_long_run_says_how_to_repeat_a_fault(monkeypatch, capsys):
    monkeypatch.setattr(CHROMELD, "legal_moves", lambda *_: [])
    assert invariants.main(["--seed", "7"]) == 1
    assert "--games 1 --seed 7" in capsys.readouterr().out
