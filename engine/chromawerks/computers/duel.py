"""A duel as numbers, so that all of a turn's actions can be weighed at once."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.chromawerks.actions import grids_after
from engine.chromawerks.cards import ways_to_lie
from engine.chromawerks.grid import junctions
from engine.chromawerks.legality import own_grid_actions
from engine.chromawerks.solver.exact import Solver, as_dealt
from engine.chromawerks.solver.finish import cards_of
from engine.chromawerks.solver.kernel import BROKEN, Numbers
from engine.chromawerks.state import Move, View

FAR = 12  # the distance of a grid that is at least this far from a finish, or has none

_OWN = len(own_grid_actions(3))
ACTIONS = (*own_grid_actions(3), *(Move("swap", a, b) for a in range(1, 10) for b in range(1, 10)))
_JUNCTIONS = np.array(junctions(3)) - 1
_CELLS_OF_BLOCK = (_JUNCTIONS[:, :, None] == np.arange(9)).any(axis=1)


class Position(NamedTuple):
    cards: Numbers  # the grid of the seat to move, then the other grid
    barred: int | None  # the Swap that would undo the last one


class Choices(NamedTuple):
    """Each legal action, and what it leaves. Column 0 is the mover's, column 1 the other's."""

    actions: Numbers  # indices into ACTIONS
    cards: Numbers
    distances: Numbers
    blocks: Numbers
    locked: Numbers  # how many cards

    def move(self, index: int) -> Move:
        return ACTIONS[int(self.actions[index])]

    def position(self, index: int) -> Position:
        return Position(self.cards[index, ::-1], _undoing(self.move(index)))


class Duel:
    def __init__(self, view: View, compiled: bool = True) -> None:
        cards = cards_of(view.grids[view.turn] + view.grids[1 - view.turn])
        self._solver = Solver(cards, compiled)
        barred = _undoing(view.last[1]) if view.last else None
        self.start = Position(as_dealt(18).reshape(2, 9), barred)

    def choices(self, position: Position) -> Choices:
        unlocked = ~self._complete(position.cards).dot(_CELLS_OF_BLOCK)
        legal = np.ones(len(ACTIONS), np.bool_)
        legal[_OWN:] = np.outer(unlocked[0], unlocked[1]).ravel()
        if position.barred is not None:
            legal[position.barred] = False
        actions = np.flatnonzero(legal)
        effects = _effects()[actions]
        cards = position.cards.ravel()[effects >> 2] ^ (effects & 3)

        distances = np.empty((len(actions), 2), np.int64)
        distances[:, 0] = self._solver.distances(cards[:, 0], FAR)
        # Only Swaps change the other grid, so the last of the own actions stands for all of them.
        distances[_OWN - 1 :, 1] = self._solver.distances(cards[_OWN - 1 :, 1], FAR)
        distances[:_OWN, 1] = distances[_OWN - 1, 1]
        complete = self._complete(cards)
        locked = (complete @ _CELLS_OF_BLOCK).sum(axis=-1)
        return Choices(actions, cards, distances, complete.sum(axis=-1), locked)

    def _complete(self, cards: Numbers) -> NDArray[np.bool_]:
        colors = self._solver.faces[cards[..., _JUNCTIONS], [3, 2, 1, 0]]
        first, second, third, fourth = np.moveaxis(colors, -1, 0)
        agree = (first == second) & (first == third) & (first == fourth)
        return np.asarray(agree & (first != BROKEN))


def _undoing(move: Move) -> int | None:
    if move.kind != "swap" or move.cell is None or move.other is None:
        return None
    return _OWN + 9 * (move.other - 1) + move.cell - 1


@cache
def _effects() -> Numbers:
    """Each action's result on cards that are numbered as dealt, taken from the rules."""
    cards = [f"{index:02}ab/{index:02}cd" for index in range(18)]
    numbers = [way for card in cards for way in ways_to_lie(card)]
    grids = tuple(cards[:9]), tuple(cards[9:])
    results = (grids_after(grids, 0, move) for move in ACTIONS)
    return np.array([[list(map(numbers.index, cards_of(grid))) for grid in r] for r in results])
