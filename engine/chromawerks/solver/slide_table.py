"""How many slides each of the 9! arrangements of a 3x3 grid is away. Built in a moment."""

from collections.abc import Sequence
from functools import cache
from math import factorial

import numpy as np
from numpy.typing import NDArray

from engine.chromawerks.solver.finish import filling_order, slides
from engine.chromawerks.state import Move

_ORDER = filling_order(3)
_COUNT = factorial(9)


@cache
def least_slides() -> NDArray[np.uint8]:
    """The tree of partial arrangements, level by level, each with the fewest slides below it.

    A node at depth d has chosen the cards of the first d + 1 cells of the filling order.
    """
    levels = [_distances()]
    for branches in range(1, 9):
        levels.append(np.minimum.reduce([levels[-1][i::branches] for i in range(branches)]))
    return np.concatenate(levels[::-1])


def slides_to(goals: Sequence[int]) -> list[Move]:
    """The fewest slides that bring each cell's card to its goal."""
    moves = []
    while remaining := _distance(goals):
        options = ((move, [goals[cell] for cell in origins]) for move, origins in slides(3).items())
        move, goals = next(option for option in options if _distance(option[1]) < remaining)
        moves.append(move)
    return moves


def _distance(arrangement: Sequence[int]) -> int:
    return int(_distances()[_rank(arrangement)])


def _rank(arrangement: Sequence[int]) -> int:
    unused, rank = list(range(9)), 0
    for cell in _ORDER:
        rank = rank * len(unused) + unused.index(arrangement[cell])
        unused.remove(arrangement[cell])
    return rank


@cache
def _distances() -> NDArray[np.uint8]:
    """Breadth-first search from the arrangement in which nothing has moved."""
    arrangements = _every_arrangement()
    distances = np.full(_COUNT, 255, np.uint8)
    distances[_rank(range(9))] = depth = 0
    while (unseen := distances == 255).any():
        frontier = arrangements.take(np.flatnonzero(distances == depth), axis=1)
        depth += 1
        reached = np.zeros(_COUNT, np.bool_)
        for origins in slides(3).values():
            reached[_ranks([frontier[origins[cell]] for cell in _ORDER])] = True
        distances[reached & unseen] = depth
    return distances


def _every_arrangement() -> NDArray[np.uint8]:
    """Column r is the arrangement of rank r."""
    rows = np.zeros((0, 1), np.uint8)
    for size in range(1, 10):
        heads = np.repeat(np.arange(size, dtype=np.uint8), rows.shape[1])
        tails = np.tile(rows, size)
        rows = np.vstack([heads, tails + (tails >= heads)])
    return rows[np.argsort(_ORDER)]


def _ranks(rows: list[NDArray[np.uint8]]) -> NDArray[np.int32]:
    ranks = np.zeros(len(rows[0]), np.int32)
    for index, row in enumerate(rows[:-1]):
        digit = np.zeros_like(row)
        for later in rows[index + 1 :]:
            digit += later < row
        ranks = ranks * (9 - index) + digit
    return ranks
