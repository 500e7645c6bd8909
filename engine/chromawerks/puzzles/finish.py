"""Complete a 3x3 grid in the fewest actions. With no pile, there is no Swap."""

from collections.abc import Iterator, Sequence

from engine.chromawerks import rules, tactics
from engine.chromawerks.cards import BROKEN, face
from engine.chromawerks.game import CHROMAWERKS
from engine.chromawerks.grid import Grid, locked_cells
from engine.chromawerks.legality import own_grid_actions
from engine.chromawerks.puzzles import difficulty
from engine.chromawerks.puzzles.duels import Win
from engine.chromawerks.puzzles.grids import finished_grids, scrambled
from engine.chromawerks.puzzles.specs import MIDDLE_CARD, SLIDES
from engine.chromawerks.solver.finish import after, cards_of
from engine.chromawerks.state import SOLO_1, SOLO_2, Move, Options, State
from engine.puzzles.dice import Dice
from engine.puzzles.kinds import Kind, Step
from engine.puzzles.model import Fault, Why
from engine.record import Record

LONGEST = max(CHROMAWERKS.puzzles["finish"].lengths)
_AS_DEALT = 6  # from this length on, a deal is likelier to fit than a scrambled finish
_LONGEST_IN_A_DUEL = 4  # further from a finish, a wasted action is no blunder
_OPTIONS = Options(SOLO_1, limit=0)
_SLIDES = [move for move in own_grid_actions(3) if move.kind == "slide"]


class Finish(Kind[State, Move]):
    def proposals(self, dice: Dice, actions: int, theme: str | None) -> Iterator[State]:
        while True:
            if actions >= _AS_DEALT:
                grid = rules.deal(1, _OPTIONS, dice.number()).grids[0]
            else:
                moves = _SLIDES if theme == SLIDES else ()
                grid = scrambled(dice, finished_grids(dice, 1)[0], actions, moves)
            if theme != MIDDLE_CARD or _has_broken_middle(grid):
                yield State(_OPTIONS, (grid,), (), (0,))

    def as_seen(self, state: State) -> Record | None:
        if state.options.mode == SOLO_2 or state.drafting:
            return None
        position = {"grids": [list(state.grids[state.turn])], "pile": []}
        return Record(CHROMAWERKS.name, 1, 0, {"mode": SOLO_1}, position)

    def actions(self, state: State) -> int | None:
        [distance] = self._distances([state.grids[state.turn]], LONGEST + 1)
        return distance if 1 <= distance <= LONGEST else None

    def right_moves(self, state: State, left: int) -> list[Move]:
        grids = {move: after(state.grids[state.turn], move) for move in own_grid_actions(3)}
        distinct = list(dict.fromkeys(grids.values()))
        distances = dict(zip(distinct, self._distances(distinct, left), strict=True))
        return [move for move, grid in grids.items() if distances[grid] < left]

    def fault(self, state: State, move: Move, left: int) -> Fault | None:
        # One action undoes any other, so the finish is at most one further than it was.
        [needs] = self._distances([after(state.grids[0], move)], left + 1)
        return None if needs < left else Fault(Why.TOO_SLOW, needs=needs)

    def excuses(self, state: State, move: Move, actions: int) -> bool:
        """In a duel an action may be about more than the race, and a win is another kind's."""
        if state.options.solitaire:
            return False
        grid = state.grids[state.turn]
        return (
            actions > _LONGEST_IN_A_DUEL
            or move not in own_grid_actions(3)
            or len(locked_cells(after(grid, move))) > len(locked_cells(grid))
            or tactics.is_near_limit(state)
            or tactics.threat(state) is not None
            or Win(self.compiled).actions(state) is not None
        )

    def focus(self, move: Move) -> str:
        return str(move.cell)

    def in_one_line(self, state: State) -> str:
        return f"Your grid: {' '.join(cards_of(state.grids[0]))}"

    def difficulty(self, steps: Sequence[Step]) -> float:
        return 350 + 110 * len(steps) + 0.9 * sum(map(difficulty.of_step, steps))

    def themes(self, state: State, right: Sequence[Move], actions: int) -> list[str]:
        # A turn can be made at any time, so a solution with one could begin with it.
        only_slides = actions > 1 and all(move.kind == "slide" for move in right)
        return [MIDDLE_CARD] * _has_broken_middle(state.grids[0]) + [SLIDES] * only_slides

    def _distances(self, grids: Sequence[Grid], bound: int) -> list[int]:
        from engine.chromawerks.solver.exact import Solver, as_dealt  # late, as it loads NumPy

        solver = Solver([card for grid in grids for card in cards_of(grid)], self.compiled)
        found: list[int] = solver.distances(as_dealt(9 * len(grids)).reshape(-1, 9), bound).tolist()
        return found


def _has_broken_middle(grid: Grid) -> bool:
    return BROKEN in face(cards_of(grid)[4])
