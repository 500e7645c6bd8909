"""`expert`: a few turns of lookahead over exact distances."""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from engine.chromawerks.cards import DECK, ways_to_lie
from engine.chromawerks.computers import casual
from engine.chromawerks.computers.duel import FAR, Choices, Duel, Position
from engine.chromawerks.solver.exact import Solver, as_dealt
from engine.chromawerks.solver.lines import best_line
from engine.chromawerks.state import Move, View
from engine.game import GameEvent

WIDTHS = (8, 4)  # how many actions are followed at each turn; one more turn is weighed whole
DRAFT_SAMPLES = 200

WIN = 1000.0
# Each action nearer the finish is worth more than the one before.
_NEARNESS = -10 * np.sqrt(np.arange(FAR + 1))
_LOCKED_CARD = 0.15
_BLOCKS_MATTER = 3  # in the last actions before the limit

Values = NDArray[np.float64]


def expert(view: View, history: Sequence[GameEvent], chance: Random) -> Move:
    if view.options.solitaire:
        line = best_line(view.grids[0], compiled=False)  # quicker than loading Numba
        return line.moves[0] if line else casual.without_finish(view, chance)
    dice = np.random.default_rng(chance.getrandbits(64))
    if view.drawn:
        return _place(view, view.drawn, dice)
    duel = Duel(view)
    return TreeSearch(duel, dice).best(duel.start, actions_to_limit(view), 0, -np.inf, np.inf)[1]


def actions_to_limit(view: View) -> int | None:
    """Of both seats together."""
    return 2 * view.options.limit - sum(view.actions) if view.options.limit else None


def weigh(choices: Choices, turns_left: int | None) -> Values:
    """What each action is worth to its player, with `turns_left` actions of both to follow."""
    mine, theirs = choices.distances.T
    more_blocks = choices.blocks[:, 0] - choices.blocks[:, 1]
    values = _NEARNESS[mine] - _NEARNESS[theirs]
    values += _LOCKED_CARD * (choices.locked[:, 0] - choices.locked[:, 1])
    if turns_left == 0:
        values = WIN * np.sign(more_blocks)
    else:
        if turns_left is not None and turns_left <= 2 * _BLOCKS_MATTER:
            values += 10 * more_blocks / turns_left
        values[theirs == 1] -= WIN / 2
    values[theirs == 0] = -WIN
    values[mine == 0] = WIN
    return np.asarray(values, np.float64)


class TreeSearch:
    """Alpha-beta over the actions that look best."""

    def __init__(self, duel: Duel, dice: np.random.Generator | None = None) -> None:
        self._duel, self._dice = duel, dice

    def best(
        self, position: Position, turns_left: int | None, depth: int, alpha: float, beta: float
    ) -> tuple[float, Move]:
        choices = self._duel.choices(position)
        turns_left = turns_left and turns_left - 1
        values = weigh(choices, turns_left)
        if self._dice:  # it breaks ties, so that two experts do not repeat themselves for ever
            values += self._dice.random(len(choices.actions)) / 100
        order = (-values).argsort(kind="stable").tolist()
        if depth == len(WIDTHS) or turns_left == 0 or values[order[0]] >= WIN:
            return values[order[0]], choices.move(order[0])

        best, chosen = -np.inf, order[0]
        for index in order[: WIDTHS[depth]]:
            floor = max(alpha, best)
            value = self.follow(choices, index, values[index], turns_left, depth, floor, beta)
            if value > best:
                best, chosen = value, index
            if best >= beta:
                break
        return best, choices.move(chosen)

    def follow(
        self,
        choices: Choices,
        index: int,
        looks: float,
        turns_left: int | None,
        depth: int,
        alpha: float,
        beta: float,
    ) -> float:
        """What an action is worth after the best reply, given how it `looks` before."""
        if looks <= -WIN / 4:
            return -0.9 * WIN if looks > -WIN + 1 else looks  # the other finishes next, or has
        now = looks / 10  # a tenth is judged here, so that a gain now beats the same gain later
        window = (now - beta) / 0.9, (now - alpha) / 0.9
        reply, _ = self.best(choices.position(index), turns_left, depth + 1, *window)
        return now - 0.9 * reply


def _place(view: View, drawn: str, dice: np.random.Generator) -> Move:
    """The cell that leaves the best lead, on average over random ends of the draft."""
    cells = view.grids[0] + view.grids[1]
    empty = [index for index, card in enumerate(cells) if card is None]
    unseen = [card for card in DECK if {*cells, drawn}.isdisjoint(ways_to_lie(card))]
    solver = Solver([*(card or drawn for card in cells), *unseen])

    others = np.tile(as_dealt(18 + len(unseen))[18:], (DRAFT_SAMPLES, 1))
    others = dice.permuted(others, axis=1)[:, : len(empty) - 1]
    others ^= dice.integers(4, size=others.shape)

    def lead(move: Move) -> float:
        assert move.grid is not None and move.cell is not None
        chosen = 9 * move.grid + move.cell - 1
        cards = np.tile(as_dealt(18), (DRAFT_SAMPLES, 1))
        # Whichever cell is chosen, the others get the same cards as far as possible.
        cards[:, [empty[0] if cell == chosen else cell for cell in empty[1:]]] = others
        distances = solver.distances(cards.reshape(-1, 9), FAR).reshape(-1, 2).mean(axis=0)
        return float(distances[1 - view.turn] - distances[view.turn])

    return max(view.legal, key=lead)
