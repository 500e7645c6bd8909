"""Scripted solvers, who can look at only so many positions before each move.

They see the position, the kind and the number of actions. They never see the rating, the right
moves or anything that the estimate is made of, and they try moves in a random order.
"""

from collections import Counter
from collections.abc import Iterator
from heapq import heappop, heappush
from random import Random
from typing import Any

from engine.chromawerks import tactics
from engine.chromawerks.cards import COLORS
from engine.chromawerks.grid import junctions
from engine.game import AnyGame
from engine.puzzles.judging import judge
from engine.puzzles.model import Puzzle, Status


def solves(puzzle: Puzzle, looks: int, chance: Random) -> bool:
    line: list[str] = []
    while (verdict := judge(puzzle, line)).status is Status.GO_ON:
        thinker = _Thinker(puzzle.record.rules, looks, chance)
        choose = getattr(thinker, puzzle.kind.replace("-", "_"))
        line.append(str(choose(verdict.record.replay().state, verdict.left)))
    return verdict.status is Status.SOLVED


class _Thinker:
    def __init__(self, game: AnyGame, looks: int, chance: Random) -> None:
        self.game, self.looks, self.chance = game, looks, chance

    def finish(self, state: Any, left: int) -> Any:
        """Goes on from the neatest grid so far, and heads for the neatest that it saw."""
        waiting: list[tuple[float, float, int, Any, Any]] = [(0, 0, 0, None, state)]
        best, choice, seen = -1, None, {state.grids}
        while waiting and self.looks:
            *_, depth, first, state = heappop(waiting)
            for move, then in self._tries(state):
                if then.over:
                    return first or move
                if (neatness := _neatness(then)) > best:
                    best, choice = neatness, first or move
                if depth + 1 < left and then.grids not in seen:
                    seen.add(then.grids)
                    entry = depth - neatness, self.chance.random(), depth + 1, first or move, then
                    heappush(waiting, entry)
        return choice

    def win(self, state: Any, left: int) -> Any:
        """With two actions, takes the neatest for which it finds no good reply."""
        if left == 1:
            return self.finish(state, 1)
        tries = sorted(self._tries(state, self.looks // 2), key=lambda pair: -_neatness(pair[1]))
        holds = (
            move
            for move, then in tries
            if not then.over and all(_is_lost(last, 1) for _, last in self._tries(then))
        )
        return next(holds, tries[0][0])

    def defend(self, state: Any, left: int) -> Any:
        """Takes the first action to which it finds no winning reply."""
        refutation = None
        for move, then in self._tries(state):
            if then.over:
                continue
            is_still_legal = refutation in self.game.legal_moves(then, 1)
            if is_still_legal and self.game.apply(then, 1, refutation)[0].winner == 1:
                continue
            wins = (reply for reply, last in self._tries(then) if last.winner == 1)
            if (refutation := next(wins, None)) is None:
                return move
        return self.chance.choice(self.game.legal_moves(state, 0))

    def go_out(self, state: Any, left: int) -> Any:
        """Depth first; failing that, the start of the longest run that it saw."""
        return max(self._runs(state), key=lambda run: run[1])[0]

    def _runs(self, state: Any) -> Iterator[tuple[Any, int]]:
        for move, then in self._tries(state):
            if then.winner == 0:
                self.looks = 0
                yield move, 100
            elif then.turn == 0 and move.kind == "play":
                yield move, 1 + max((length for _, length in self._runs(then)), default=0)
            else:
                yield move, 0

    def _tries(self, state: Any, most: int | None = None) -> Iterator[tuple[Any, Any]]:
        moves = list(self.game.legal_moves(state, state.turn))
        self.chance.shuffle(moves)
        for move in moves[:most]:
            if not self.looks:
                return
            self.looks -= 1
            yield move, self.game.apply(state, state.turn, move)[0]


def _is_lost(state: Any, seat: int) -> bool:
    return bool(state.winner == 1 - seat if state.over else any(tactics.winning_actions(state)))


def _neatness(state: Any) -> int:
    """For each block, how many of its quadrants agree, squared."""
    grid = state.grids[0]
    blocks = (
        Counter(grid[cell - 1][3 - place] for place, cell in enumerate(cells))
        for cells in junctions(3)
    )
    return sum(max(block[color] for color in COLORS) ** 2 for block in blocks)
