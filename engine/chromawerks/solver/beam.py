"""A short way to nine blocks in a 4x4 grid, by two beam searches. It may not be the shortest.

The first finds many finishes that look near. The second slides towards all of them at once.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from engine.chromawerks.grid import Grid, is_finished
from engine.chromawerks.solver import rough
from engine.chromawerks.solver.finish import (
    Finish,
    filling_order,
    finishing_action,
    slides,
    turns_to,
)
from engine.chromawerks.state import Move

Numbers = NDArray[np.int64]

FINISHES = 4000
BEAM_WIDTH = 3000
PROVEN_UP_TO = 2  # a longer line is only the best found

_SIZE = 4
_CELLS = np.arange(_SIZE * _SIZE)
_UNFIT = 10**6
_STRAIN = np.array(rough.strain(_SIZE))


def short_line(grid: Grid) -> list[Move] | None:
    if is_finished(grid):
        return []
    if last := finishing_action(grid):
        return [last]
    nearest = rough.nearest_finish(grid)
    if nearest is None:
        return None
    goals, turns, colors = _near_finishes(grid)
    # The beam may miss every finish of an odd grid; the rough search never does.
    goals = np.vstack([goals, nearest.goals])
    turns = np.append(turns, len(turns_to(grid, nearest)))
    colors.append(nearest.colors)
    index, moves = _slide_to_any(goals, turns)
    return turns_to(grid, Finish(tuple(goals[index].tolist()), colors[index])) + moves


def _near_finishes(grid: Grid) -> tuple[Numbers, Numbers, list[str]]:
    """Each finish's goals, the number of cards that it turns, and its colours."""
    cores = sorted(rough.cores(grid), key=lambda core: core.least_cost)[:FINISHES]
    costs = np.full((len(cores), len(cores[0].border), len(_CELLS)), _UNFIT)
    for row, core in zip(costs, cores, strict=True):
        for depth, choices in enumerate(core.border):
            for cell, cost in choices:
                row[depth, cell] = cost
    # Each cell's cheapest card is counted from the start, so that cores compare fairly.
    costs -= costs.min(axis=2, keepdims=True)

    which = np.arange(len(cores))
    totals = np.array([core.least_cost for core in cores])
    origins = np.array([core.origins for core in cores])
    for depth in range(costs.shape[1]):
        options = totals[:, None] + costs[which, depth]
        np.put_along_axis(options, origins, _UNFIT, axis=1)
        kept = _lowest(options.ravel(), FINISHES, below=_UNFIT // 2)
        parents, cells = np.divmod(kept, len(_CELLS))
        which, totals = which[parents], options[parents, cells]
        origins = np.column_stack([origins[parents], cells])

    goals = np.array(filling_order(_SIZE))[origins.argsort(axis=1)]
    turns = (totals - _STRAIN[_CELLS, goals].sum(axis=1)) // rough.TURN_COST
    return goals, turns, [cores[index].colors for index in which]


def _slide_to_any(goals: Numbers, turns: Numbers) -> tuple[int, list[Move]]:
    """The finish with the fewest turns and slides found, and its slides.

    A finish joins the beam after as many steps as it has turns, so the first to arrive is best.
    """
    moves, origins = list(slides(_SIZE)), np.array(list(slides(_SIZE).values()))
    beam = np.zeros((0, len(_CELLS)), np.int64)
    paths = np.zeros((0, 1), np.int64)  # the finish, then its slides; -1 before it joined
    seen = np.zeros(0, np.int64)
    step = 0
    while True:
        joining = np.flatnonzero(turns == step)
        beam = np.vstack([beam, goals[joining]])
        waited = np.full((len(joining), step), -1)
        paths = np.vstack([paths, np.column_stack([joining, waited])])
        for index, *path in paths[(beam == _CELLS).all(axis=1)].tolist():
            return index, [moves[move] for move in path if move >= 0]

        kept = _lowest(_disorder_after_slides(beam).ravel(), 2 * BEAM_WIDTH, below=_UNFIT)
        parents, slid = np.divmod(kept, len(moves))
        beam = beam[parents[:, None], origins[slid]]
        keys, first = np.unique(beam[:, 1:] @ 16 ** _CELLS[:-1], return_index=True)
        fresh = ~np.isin(keys, seen, assume_unique=True)
        seen = np.append(seen, keys[fresh])
        first = np.sort(first[fresh])[:BEAM_WIDTH]
        beam, paths = beam[first], np.column_stack([paths[parents], slid])[first]
        step += 1


def _disorder_after_slides(beam: Numbers) -> NDArray[np.int16]:
    table = _disorder()
    return sum((table[cell][beam[:, cell]] for cell in _CELLS), np.zeros((), np.int16))


@cache
def _disorder() -> NDArray[np.int16]:
    """[cell, goal, slide]: how far from its goal the slide leaves that cell's card."""
    rows, columns = _CELLS // _SIZE, _CELLS % _SIZE
    along = np.array([0, 4, 7, 9], np.int16)
    far = along[abs(rows[:, None] - rows)] + along[abs(columns[:, None] - columns)]
    ends = np.array(list(slides(_SIZE).values())).argsort(axis=1)
    return np.ascontiguousarray(far[ends].transpose(1, 2, 0))


def _lowest(values: NDArray[np.integer], count: int, below: int) -> Numbers:
    """The indices of the lowest values, lowest first, with ties in order on every machine."""
    if len(values) > count:
        below = min(below, int(np.partition(values, count)[count]) + 1)
    indices = np.flatnonzero(values < below)
    return indices[values[indices].argsort(kind="stable")[:count]]
