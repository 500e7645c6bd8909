import pytest

from engine.chromawerks.actions import grids_after
from engine.chromawerks.game import CHROMAWERKS
from engine.chromawerks.grid import complete_blocks, locked_cells
from engine.chromawerks.solver.exact import distance
from engine.chromawerks.solver.finish import after
from engine.chromawerks.state import Move
from engine.computers import LEVELS
from tests.support.computer import choices_of, dealt, played, scrambled
from tests.support.positions import FINISHED, ONE_ROTATION_SHORT, Match, blockless, chromawerks


def grids_after_text(match, text):
    return grids_after(match.state.grids, match.state.turn, CHROMAWERKS.read_move(text))


@pytest.mark.parametrize("name", [*LEVELS, "racer"])
def test_a_finish_in_one_action_is_taken(name):
    assert choices_of(name, chromawerks(ONE_ROTATION_SHORT, blockless())) == {"rotate 1"}


@pytest.mark.parametrize("name", ["normal", "expert", "racer"])
def test_a_swap_that_wins_is_taken(name):
    match = chromawerks(["XXXX/XXXX", *FINISHED[1:]], [*blockless(8), FINISHED[0]])
    assert choices_of(name, match, seeds=5) == {"swap 1 9"}


@pytest.mark.parametrize("name", [*LEVELS, "racer"])
def test_nobody_finishes_only_the_other_grid(name):
    match = chromawerks([FINISHED[0], *blockless(8)], ["XXXX/XXXX", *FINISHED[1:]])
    assert "swap 1 1" not in choices_of(name, match, seeds=10)


@pytest.mark.parametrize(("name", "spoilt"), [("normal", {True, False}), ("expert", {True})])
def test_a_finish_one_action_away_is_spoilt_always_by_expert_and_often_by_normal(name, spoilt):
    match = chromawerks(list(dealt(1)), list(after(scrambled(2, 0), Move("rotate", 5))))
    left = {distance(grids_after_text(match, text)[1]) for text in choices_of(name, match, seeds=8)}
    assert 0 not in left
    assert {each != 1 for each in left} == spoilt


@pytest.mark.parametrize("seed", range(4))
def test_racer_takes_the_nearest_finish_and_then_the_most_locked_cards(seed):
    match = chromawerks(list(dealt(seed)), list(dealt(seed + 100)))
    ranks = {}
    for text in match.legal():
        own = grids_after_text(match, text)[0]
        ranks[text] = distance(own), -len(locked_cells(own))
    best = {text for text, rank in ranks.items() if rank == min(ranks.values())}
    assert choices_of("racer", match, seeds=60) == best


@pytest.mark.parametrize("name", LEVELS)
def test_the_last_action_before_the_limit_goes_for_blocks(name):
    match = chromawerks(blockless(), list(scrambled(3, 5)), limit=1).play("rotate 1")
    assert any(complete_blocks(grids_after_text(match, text)[1]) for text in match.legal())
    for text in choices_of(name, match, seeds=3):
        assert Match(CHROMAWERKS, match.state).play(text).outcome.winner == 1


@pytest.mark.parametrize("name", LEVELS)
def test_solo_1_is_finished_without_spending_the_pile(name):
    record = played("chromawerks", [name], seed=2, moves=20, mode="solo1")
    assert CHROMAWERKS.outcome(record.replay().state).score == 9


@pytest.mark.parametrize("name", LEVELS)
def test_a_solitaire_without_a_finish_swaps_if_it_can_and_stops_if_not(name):
    grid = ["XXXX/XXXX", *FINISHED[1:]]
    assert choices_of(name, chromawerks(grid, pile=FINISHED[:1], mode="solo1")) == {"swap 1"}
    assert choices_of(name, chromawerks(grid, mode="solo1")) == {"stop"}


def test_expert_drafts_the_nearer_grid():
    leads = []
    for seed in range(4):
        record = played("chromawerks", ["expert", "random"], seed, moves=18, mode="draft")
        mine, theirs = map(distance, record.replay().state.grids)
        leads.append(theirs - mine)
    assert sum(leads) >= 4
