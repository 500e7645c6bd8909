import pytest

from engine.chromawerks.grid import is_finished
from engine.chromawerks.solver.lines import best_line
from tests.support.computer import dealt, followed, odd_grid, scrambled
from tests.support.positions import blockless


@pytest.mark.parametrize("seed", range(5))
def test_a_4x4_deal_gets_a_short_line_that_is_not_called_proven(seed):
    grid = dealt(seed, "solo2")
    moves, proven = best_line(grid)
    assert is_finished(followed(grid, moves))
    assert len(moves) <= 16
    assert not proven


@pytest.mark.parametrize("actions", [0, 1, 2, 4])
def test_a_4x4_line_is_no_longer_than_the_scramble(actions):
    moves, proven = best_line(scrambled(actions, actions, "solo2"))
    assert len(moves) <= actions
    assert proven == (len(moves) <= 2)


@pytest.mark.parametrize("seed", [2, 3, 4, 6])
def test_4x4_grids_of_other_cards_are_finished_too(seed):
    grid = odd_grid(seed, 16)
    assert is_finished(followed(grid, best_line(grid).moves))


@pytest.mark.parametrize(
    "grid",
    [
        blockless(16),
        ["XXXX/XXXX", *["RRRR/YYYY"] * 15],
        [*["XXXR/XXXX"] * 3, *["RRRR/RRRR"] * 13],  # each fits a corner, but only two corners
    ],
)
def test_a_4x4_grid_without_a_finish_has_no_line(grid):
    assert best_line(tuple(grid)) is None
