from random import Random

import pytest

from engine.chromawerks.grid import is_finished
from engine.chromawerks.solver import rough
from engine.chromawerks.solver.finish import after
from tests.support.computer import dealt
from tests.support.positions import blockless


@pytest.mark.parametrize(("mode", "deals", "most"), [("solo1", 80, 16), ("solo2", 1, 35)])
def test_following_any_of_the_next_actions_finishes_the_grid(mode, deals, most):
    for seed in range(deals):
        grid, chance = dealt(seed, mode), Random(seed)
        for _ in range(most):
            if actions := rough.next_actions(grid):
                grid = after(grid, chance.choice(actions))
        assert is_finished(grid)


def test_a_grid_without_a_finish_has_no_next_action():
    assert rough.next_actions(tuple(blockless())) == []
