"""`hard`, in plain Python: it estimates distances, but misses nothing one action away."""

from collections.abc import Sequence
from functools import cache
from itertools import islice
from operator import getitem
from random import Random

from engine.chromawerks import tactics
from engine.chromawerks.actions import grids_after
from engine.chromawerks.computers import casual
from engine.chromawerks.grid import Grid
from engine.chromawerks.solver import rough
from engine.chromawerks.solver.finish import turns_to
from engine.chromawerks.state import Move, View
from engine.game import GameEvent

_SWAPS_WEIGHED = 2  # those that look best; this sets the level's strength, and its time

_NO_FINISH = 12.0  # actions
_STRAIN_PER_SLIDE = 22


def hard(view: View, history: Sequence[GameEvent], chance: Random) -> Move:
    """Races, unless a Swap gains more. Never allows a win in one that it can stop."""
    if view.drawn or view.options.solitaire:
        return casual.racing(view, chance)
    state, mine, theirs = tactics.state_of(view), view.turn, 1 - view.turn
    if win := next(tactics.winning_actions(state), None):
        return win
    estimate = cache(_actions_needed)

    def looks(move: Move) -> float:
        grids = grids_after(view.grids, mine, move)
        return casual.neatness(grids[mine]) - casual.neatness(grids[theirs]) + chance.random()

    def lead(move: Move) -> float:
        grids = grids_after(view.grids, mine, move)
        return float(estimate(grids[theirs]) ** 0.5 - estimate(grids[mine]) ** 0.5)

    planned = casual.racing(view, chance)
    candidates = [] if tactics.loses(state, planned) else [planned]
    if candidates and view.actions_left(mine) == 1:  # only complete blocks count now
        return planned
    swaps = sorted((move for move in view.legal if move.kind == "swap"), key=looks, reverse=True)
    candidates += islice((move for move in swaps if not tactics.loses(state, move)), _SWAPS_WEIGHED)
    return max(candidates, key=lead) if candidates else next(tactics.safe_actions(state), planned)


def _actions_needed(grid: Grid) -> float:
    finish = rough.nearest_finish(grid)
    if finish is None:
        return _NO_FINISH
    strain: int = sum(map(getitem, rough.strain(3), finish.goals))
    return len(turns_to(grid, finish)) + strain / _STRAIN_PER_SLIDE
