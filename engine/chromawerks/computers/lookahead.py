"""The coach's judgement of a duel's position: `expert`'s search, over the safe actions alone."""

from itertools import islice

import numpy as np

from engine.chromawerks import tactics
from engine.chromawerks.computers.duel import Duel
from engine.chromawerks.computers.expert import WIDTHS, WIN, TreeSearch, actions_to_limit, weigh
from engine.chromawerks.state import Move, View

MARGIN = 1.0  # less than half of what an action nearer the finish is worth
LOST = -WIN / 4


class Lookahead:
    """It uses no chance, so a review never faults an action that a hint gave."""

    def __init__(self, view: View, compiled: bool = True) -> None:
        self._state, duel = tactics.state_of(view), Duel(view, compiled)
        self._search, self._choices = TreeSearch(duel), duel.choices(duel.start)
        self._index = {self._choices.move(i): i for i in range(len(self._choices.actions))}
        self._left = (left := actions_to_limit(view)) and left - 1
        self._looks = weigh(self._choices, self._left)

    def lead(self, move: Move) -> int:
        mine, theirs = self._choices.distances[self._index[move]].tolist()
        return int(theirs - mine)

    def shortfall(self, move: Move) -> float:
        """How much worse than the best it looks, before any reply."""
        return float(self._looks.max() - self._looks[self._index[move]])

    def value(self, move: Move, at_least: float = -np.inf) -> float:
        """Two turns on. A value under `at_least` is only known to be under it."""
        index = self._index[move]
        looks = self._looks[index]
        if self._left == 0 or looks >= WIN:
            return float(looks)
        return self._search.follow(self._choices, index, looks, self._left, 0, at_least, np.inf)

    def best(self, at_least: float = -np.inf) -> dict[Move, float]:
        """The best action, then those about as good. One that loses comes only if all do.

        If the first value is not above `at_least`, it says no more than that.
        """
        moves = sorted(self._index, key=lambda move: -self._looks[self._index[move]])
        if self._looks.max() >= WIN:
            return {moves[0]: WIN}
        safe = (move for move in moves if not tactics.loses(self._state, move))
        values: dict[Move, float] = {}
        for move in islice(safe, WIDTHS[0]):
            values[move] = self.value(move, max([at_least, *values.values()]) - MARGIN)
        if not values:
            return {moves[0]: -WIN}
        ranked = sorted(values.items(), key=lambda pair: -pair[1])
        return {move: value for move, value in ranked if value > ranked[0][1] - MARGIN}
