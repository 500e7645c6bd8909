"""The kernel's search over many grids at once, in NumPy: some ten times quicker without Numba.

It is best first. Each round takes the partial arrangements whose least cost is the next number,
and so the first whole arrangement of a grid is a cheapest one.
"""

import numpy as np
from numpy.typing import NDArray

from engine.chromawerks.solver.finish import corners, filling_order
from engine.chromawerks.solver.kernel import BROKEN, LEVEL_STARTS, NO_FINISH, Numbers

_CELLS = np.arange(9)
_FREE = (np.arange(512)[:, None] >> _CELLS & 1) == 0  # for each set of used cells
_RANKS = _FREE.cumsum(axis=1) - 1  # a cell's place among the free ones


def distances(faces: Numbers, grids: Numbers, least: NDArray[np.uint8], bound: int) -> Numbers:
    """As the first column of `kernel.solve`."""
    shown = faces.astype(np.int8)[grids[:, :, None] ^ np.arange(4)]  # grid, cell, way, quadrant
    grid, middle, way = np.nonzero((shown != BROKEN).all(axis=-1))  # the roots of the search
    turns = _turns(shown[grid], shown[grid, middle, way])
    turns[:, np.arange(len(grid)), middle] = NO_FINISH
    fits = turns < NO_FINISH
    owed = np.zeros((10, len(grid)), np.int64)  # the turns that each depth and the later ones need
    owed[8:0:-1] = turns[:0:-1].min(axis=-1).cumsum(axis=0)

    # A column is a partial arrangement: its root, used cells, node, turns so far and least cost.
    waiting = [np.empty((5, 0), np.int64) for _ in range(10)]
    cost = (way > 0) + owed[1] + least[middle]
    roots = np.stack([np.arange(len(grid)), 1 << middle, middle, way > 0, cost])
    waiting[1] = roots[:, fits.any(axis=0).sum(axis=-1) == 8]  # every other card fits somewhere
    found = np.full(len(grids), bound, np.int64)
    for allowed in range(bound):
        for depth in range(1, 9):
            columns = waiting[depth]
            if not columns.size:
                continue
            wanted = found[grid[columns[0]]] == bound
            due = columns[4] <= allowed
            waiting[depth] = columns.compress(wanted & ~due, axis=1)
            root, used, node, turned, _ = columns.compress(wanted & due, axis=1)
            fitting = _FREE.take(used, axis=0) & fits[depth].take(root, axis=0)
            parent, cell = np.divmod(np.flatnonzero(fitting), 9)
            root, used = root[parent], used[parent]
            node = node[parent] * (9 - depth) + _RANKS.take(9 * used + cell)
            turned = turned[parent] + turns[depth].take(9 * root + cell)
            cost = turned + owed[depth + 1][root] + least[LEVEL_STARTS[depth] + node]
            children = np.stack([root, used | 1 << cell, node, turned, cost]).compress(
                cost < bound, axis=1
            )
            waiting[depth + 1] = np.hstack([waiting[depth + 1], children])
        found[grid[waiting[9][0, waiting[9][4] == allowed]]] = allowed
        waiting[9] = waiting[9][:, found[grid[waiting[9][0]]] == bound]
        if not any(columns.size for columns in waiting) or (found < bound).all():
            break
    return found


def _turns(shown: NDArray[np.int8], colors: NDArray[np.int8]) -> NDArray[np.int8]:
    """By depth, root and cell: 0 if that cell's card fits as it lies, 1 if it fits once turned."""
    turns = np.full((9, len(shown), 9), NO_FINISH, np.int8)
    for depth, goal in enumerate(filling_order(3)[1:], 1):
        fits = np.ones(shown.shape[:3], np.bool_)
        for quadrant, block in corners(3)[goal]:
            fits &= shown[..., quadrant] == colors[:, None, None, block]
        turns[depth][fits[..., 1] | fits[..., 2] | fits[..., 3]] = 1
        turns[depth][fits[..., 0]] = 0
    return turns
