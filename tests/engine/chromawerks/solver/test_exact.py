from collections import Counter
from itertools import permutations

import pytest

from engine.chromawerks.grid import is_finished
from engine.chromawerks.legality import own_grid_actions
from engine.chromawerks.solver import rough
from engine.chromawerks.solver.exact import Solver, as_dealt, distance, shortest_line
from engine.chromawerks.solver.finish import after, slides
from engine.chromawerks.solver.slide_table import slides_to
from tests.support.computer import dealt, followed, odd_grid, scrambled
from tests.support.positions import FINISHED, ONE_ROTATION_SHORT, blockless

# From an independent solver, over 20,000 deals.
KNOWN_DISTANCES = {2: 5, 3: 59, 4: 579, 5: 3597, 6: 8581, 7: 6243, 8: 909, 9: 27}


def breadth_first(grid, deepest):
    seen = level = {grid}
    for depth in range(deepest):
        if any(map(is_finished, level)):
            return depth
        level = {after(grid, move) for grid in level for move in own_grid_actions(3)} - seen
        seen = seen | level
    return deepest if any(map(is_finished, level)) else None


@pytest.mark.parametrize("seed", range(24))
def test_shallow_distances_agree_with_breadth_first_search(seed):
    grid = scrambled(seed, actions=1 + seed % 4)
    deepest = 3 if seed < 4 else 2
    found = distance(grid)
    assert breadth_first(grid, deepest) == (found if found <= deepest else None)


@pytest.mark.parametrize("make", [dealt, odd_grid])
def test_the_distance_falls_by_exactly_one_after_the_best_action(make):
    # With "0 only when finished", this is what makes a distance the true one at any depth.
    for grid in map(make, range(60)):
        nearer = {distance(after(grid, move)) for move in own_grid_actions(3)}
        assert nearer == {None} if distance(grid) is None else min(nearer) == distance(grid) - 1


@pytest.mark.parametrize("make", [dealt, odd_grid])
def test_a_line_finishes_the_grid_and_is_the_same_without_numba(make):
    for grid in map(make, range(100)):
        line = shortest_line(grid)
        assert line == shortest_line(grid, compiled=False)
        assert (line is None) == (rough.nearest_finish(grid) is None)
        if line is not None:
            assert len(line) == distance(grid)
            assert is_finished(followed(grid, line))


def test_distances_of_deals_follow_the_known_table():
    deals = 4000
    found = Counter(distance(dealt(seed)) for seed in range(deals))
    for actions, count in KNOWN_DISTANCES.items():
        expected = count * deals / 20_000
        assert abs(found[actions] - expected) <= 4 * expected**0.5 + 1


def test_a_finished_grid_needs_no_action():
    assert shortest_line(tuple(FINISHED)) == []


def test_a_grid_without_a_finish_has_no_line():
    assert shortest_line(tuple(blockless())) is None
    assert distance(("XXXX/XXXX", *FINISHED[1:])) is None


def test_a_bound_caps_the_distance():
    grid = dealt(0)
    assert Solver(grid).distances(as_dealt(9)[None], 2).tolist() == [2]
    assert Solver(ONE_ROTATION_SHORT).distances(as_dealt(9)[None], 2).tolist() == [1]


def test_slides_bring_every_card_to_its_goal():
    for index, goals in enumerate(permutations(range(9))):
        if index % 5003 == 0:
            for move in slides_to(goals):
                goals = [goals[cell] for cell in slides(3)[move]]
            assert list(goals) == list(range(9))
