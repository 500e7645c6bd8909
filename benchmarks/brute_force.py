"""Solves puzzles by trying every move through the rules. It shares no code with the solvers.

Beyond `PLAIN_UP_TO` actions a grid has too many lines, and `Meeting` searches from both ends.
"""

from collections.abc import Iterator
from functools import cache
from operator import itemgetter
from typing import Any

from engine.game import AnyGame
from engine.games import GAMES
from engine.record import Record

PLAIN_UP_TO = 3

Cards = tuple[str, ...]


class Plain:
    """Seat 0 is the solver. In a run, the opponent must never get a turn."""

    def __init__(self, game: AnyGame, is_run: bool = False) -> None:
        self.game, self.is_run = game, is_run
        self._known: dict[tuple[Any, int], bool] = {}
        self._last_win: Any = None

    def right(self, state: Any, left: int) -> set[str]:
        """The moves that force a win within so many of the solver's own."""
        return {str(move) for move, then in self._tries(state) if self._wins(then, left - 1)}

    def safe(self, state: Any) -> set[str]:
        """The moves after which the opponent has not won, and cannot win at once."""
        return {
            str(move)
            for move, then in self._tries(state)
            if not (self._winner(then) == 1 or self.wins_at_once(then, 1))
        }

    def wins_at_once(self, state: Any, seat: int) -> bool:
        # The order changes no answer, but what won a moment ago often wins again.
        for move in sorted(self.game.legal_moves(state, seat), key=lambda m: m != self._last_win):
            if self._winner(self.game.apply(state, seat, move)[0]) == seat:
                self._last_win = move
                return True
        return False

    def _wins(self, state: Any, left: int) -> bool:
        if self.game.outcome(state) is not None or not left:
            return self._winner(state) == 0
        if self.game.turn(state) != 0:
            return not self.is_run and all(self._wins(then, left) for _, then in self._tries(state))
        # Alone, it makes no difference by which move a grid came about.
        key = (state.grids if len(getattr(state, "grids", ())) == 1 else state), left
        if key not in self._known:
            self._known[key] = (
                self.wins_at_once(state, 0)
                if left == 1
                else any(self._wins(then, left - 1) for _, then in self._tries(state))
            )
        return self._known[key]

    def _tries(self, state: Any) -> Iterator[tuple[Any, Any]]:
        seat = self.game.turn(state)
        for move in self.game.legal_moves(state, seat):
            yield move, self.game.apply(state, seat, move)[0]

    def _winner(self, state: Any) -> int | None:
        outcome = self.game.outcome(state)
        return outcome.winner if outcome else None


class Meeting:
    """From one end, every arrangement that slides reach; from the other, every finished grid.

    An action either slides cards or turns one, so no line to a finished grid is shorter than its
    slides plus its turned cards. That such a line exists is shown by playing it.
    """

    def __init__(self, start: Any) -> None:
        self.ways = {way: ways for ways in map(_ways, start.grids[0]) for way in ways}
        grid = start.grids[0]
        costs = {goal: self._cost(grid, goal) for goal in self._finished([], list(grid))}
        self.fewest = min(costs.values())
        # A finished grid that is not among the nearest can end no shortest line.
        self.goals = [goal for goal, cost in costs.items() if cost == self.fewest]

    def right(self, state: Any, left: int) -> set[str]:
        return {
            str(move)
            for move in _WERKS.legal_moves(state, 0)
            for grid in _WERKS.apply(state, 0, move)[0].grids
            if any(self._cost(grid, goal) < left for goal in self.goals)
        }

    def _cost(self, grid: Cards, goal: Cards) -> int:
        cells = {self.ways[card]: cell for cell, card in enumerate(grid)}
        slides = _slides_needed()[bytes(cells[self.ways[card]] for card in goal)]
        return slides + len(set(goal).difference(grid))

    def _finished(self, laid: list[str], cards: list[str]) -> Iterator[Cards]:
        """A card that fits as it lies is not turned, since that could only cost more."""
        if not cards:
            yield tuple(laid[_LAYING.index(cell)] for cell in range(9))
            return
        cell = _LAYING[len(laid)]
        for card in cards:
            if laid:
                fitting = _fitting(card, cell, laid[0][:4])
            else:
                fitting = tuple(way for way in self.ways[card] if "X" not in way[:4])
            for way in fitting:
                yield from self._finished([*laid, way], [each for each in cards if each != card])


_WERKS = GAMES["chromawerks"]
_LAYING = (4, 1, 3, 5, 7, 0, 2, 6, 8)
_BLOCKS = ((0, 1, 3, 4), (1, 2, 4, 5), (3, 4, 6, 7), (4, 5, 7, 8))


@cache
def _fitting(card: str, cell: int, middle: str) -> Cards:
    """Block b takes its colour from the middle card's quadrant b."""
    needs = [(3 - cells.index(cell), middle[b]) for b, cells in enumerate(_BLOCKS) if cell in cells]
    ways = tuple(way for way in _ways(card) if all(way[q] == color for q, color in needs))
    return (card,) if card in ways else ways


def _solitaire(cards: list[str]) -> Any:
    return Record(_WERKS.name, 1, 0, {"mode": "solo1"}, {"grids": [cards]}).start()


@cache
def _ways(card: str) -> Cards:
    state = _solitaire([card, *["XXXX/XXXX"] * 8])
    turns = map(_WERKS.read_move, ("flip 1 h", "flip 1 v", "rotate 1"))
    return tuple(sorted([card, *(_WERKS.apply(state, 0, move)[0].grids[0][0] for move in turns)]))


@cache
def _slides_needed() -> dict[bytes, int]:
    """Breadth first, with each slide's effect taken from the rules."""
    labels = [f"XX{first}{second}/XXXX" for first in "RYB" for second in "RYB"]
    state = _solitaire(labels)
    effects = {
        tuple(map(labels.index, _WERKS.apply(state, 0, move)[0].grids[0]))
        for move in _WERKS.legal_moves(state, 0)
        if str(move).startswith("slide")
    }
    slides = [itemgetter(*effect) for effect in effects]
    queue = [bytes(range(9))]
    needed = {queue[0]: 0}
    for arrangement in queue:
        for slide in slides:
            if (slid := bytes(slide(arrangement))) not in needed:
                needed[slid] = needed[arrangement] + 1
                queue.append(slid)
    return needed
