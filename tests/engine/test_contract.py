"""What every game promises, under every option, seat count and mode."""

import ast
import random
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from benchmarks.invariants import SETUPS, Setup, check_moves, check_views, play
from data.catalogue import catalogue
from engine import errors
from engine.games import GAMES
from render.narration import explain

seeds = st.integers(0, 2**63)


def label(setup):
    chosen = (name if value is True else value for name, value in setup.options.items())
    return "-".join(str(x) for x in (setup.game, setup.players, *chosen) if x is not False)


@pytest.mark.parametrize("setup", SETUPS, ids=label)
@settings(max_examples=3, derandomize=True, deadline=None)
@given(seed=seeds)
def test_a_random_game_keeps_every_invariant_to_its_end(setup, seed):
    record = play(setup, seed, audits=3)
    assert record.rules.outcome(record.replay().state) is not None


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=15, derandomize=True, deadline=None)
@given(data=st.data(), seed=seeds)
def test_whatever_is_chosen_only_listed_moves_apply_and_views_hide(name, data, seed):
    setup = data.draw(st.sampled_from([setup for setup in SETUPS if setup.game == name]))
    game = GAMES[name]
    state = game.deal(setup.players, game.read_options(setup.options), seed)
    for _ in range(data.draw(st.integers(1, 30))):
        moves = [(s, move) for s in range(setup.players) for move in game.legal_moves(state, s)]
        if moves:
            state, _ = game.apply(state, *data.draw(st.sampled_from(moves)))
    for seat in range(setup.players):
        check_moves(game, state, seat)
    check_views(game, state, setup.players, random.Random(seed))
    assert isinstance(hash(state), int), "a state holds nothing mutable"


ONE_OF_EACH = [Setup("chromeld", 3, {}), *(s for s in SETUPS if s.options.get("limit") == 40)]
ONE_OF_EACH += [setup for setup in SETUPS if setup.players == 1]


@pytest.mark.parametrize("setup", ONE_OF_EACH, ids=label)
def test_nobody_moves_from_outside_the_table_or_after_the_end(setup):
    record = play(setup, 1)
    game, start, end = record.rules, record.start(), record.replay().state
    for state, seat, key in (
        (start, -1, "no-such-seat"),
        (start, setup.players, "no-such-seat"),
        (end, 0, "game-over"),
    ):
        for move in (game.giving_up(start), game.legal_moves(start, 0)[0]):
            with pytest.raises(errors.IllegalMove, match=key):
                game.apply(state, seat, move)


def refusals_in_the_source():
    """Each key that the engine can raise, with the names of its details."""
    for path in Path(engine.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and isinstance(call.func, ast.Name):
                kind = getattr(errors, call.func.id, None)
                if isinstance(kind, type) and issubclass(kind, errors.Refusal):
                    for key in re.findall(r"'([a-z]+-[a-z0-9-]+)'", ast.unparse(call.args[0])):
                        yield key, [keyword.arg for keyword in call.keywords]


def test_every_refusal_has_a_message_that_its_details_fill(caplog):
    refusals = list(refusals_in_the_source())
    assert len(refusals) > 30
    samples = {"card": "R7", "top": "W4", "color": "G"}
    for key, details in refusals:
        assert catalogue().has(key), key
        explain(errors.Refusal(key, **{d: samples.get(d, 1) for d in details}), catalogue())
    assert not caplog.records
