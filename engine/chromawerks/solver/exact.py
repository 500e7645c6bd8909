"""The fewest actions that finish a 3x3 grid without Swaps.

Slides only move cards and turns only turn them, so this is the least, over all finished
arrangements, of the slide distance plus the number of cards that must lie another way.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from engine.chromawerks.cards import BROKEN, COLORS, Card, face, ways_to_lie
from engine.chromawerks.grid import Grid
from engine.chromawerks.solver import batch, kernel
from engine.chromawerks.solver.finish import Finish, cards_of, filling_order, turns_to
from engine.chromawerks.solver.kernel import NO_FINISH, Numbers
from engine.chromawerks.solver.slide_table import least_slides, slides_to
from engine.chromawerks.state import Move
from engine.compiling import machine_code

_WORTH_A_BATCH = 8  # grids


class Solver:
    """Solves grids of these cards. The card at index i, as it lies, has the number 4 * i."""

    def __init__(self, cards: Iterable[Card], compiled: bool = True) -> None:
        self.faces = np.concatenate([_faces(card) for card in cards])
        self._solve = machine_code(kernel.solve) if compiled else kernel.solve

    def distances(self, grids: Numbers, bound: int = NO_FINISH) -> Numbers:
        """The fewest actions for each row of nine card numbers, but at most `bound`."""
        if self._solve is kernel.solve and len(grids) >= _WORTH_A_BATCH:
            return batch.distances(self.faces, grids, least_slides(), bound)
        return self._solve(self.faces, np.ascontiguousarray(grids), least_slides(), bound)[:, 0]

    def nearest_finish(self, grid: Numbers) -> Finish | None:
        result = self._solve(self.faces, grid[None], least_slides(), NO_FINISH)
        actions, middle, *origins = result[0].tolist()
        if actions == NO_FINISH:
            return None
        goals = tuple(filling_order(3)[origins.index(cell)] for cell in range(9))
        return Finish(goals, "".join(COLORS[color] for color in self.faces[middle]))


def as_dealt(count: int) -> Numbers:
    """The numbers of a solver's first cards, as they lie."""
    return np.arange(0, 4 * count, 4)


def distance(grid: Grid, compiled: bool = True) -> int | None:
    return distances_of([grid], compiled)[0]


def distances_of(grids: Sequence[Grid], compiled: bool = True) -> list[int | None]:
    if not grids:
        return []
    solver = Solver([card for grid in grids for card in cards_of(grid)], compiled)
    found = solver.distances(as_dealt(9 * len(grids)).reshape(-1, 9)).tolist()
    return [None if actions == NO_FINISH else actions for actions in found]


def shortest_line(grid: Grid, compiled: bool = True) -> list[Move] | None:
    finish = Solver(cards_of(grid), compiled).nearest_finish(as_dealt(9))
    return None if finish is None else turns_to(grid, finish) + slides_to(finish.goals)


@lru_cache(maxsize=256)
def _faces(card: Card) -> Numbers:
    colors = COLORS + BROKEN
    return np.array([[colors.index(color) for color in face(way)] for way in ways_to_lie(card)])
