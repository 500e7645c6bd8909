"""`easy` and `normal`, in plain Python. Both use heuristics, and no exact distances."""

from collections.abc import Callable, Sequence
from random import Random

from engine.chromawerks.actions import grids_after
from engine.chromawerks.cards import BROKEN, COLORS
from engine.chromawerks.grid import Grid, complete_blocks, is_finished, junctions, width
from engine.chromawerks.solver import rough
from engine.chromawerks.solver.finish import after, finishing_action
from engine.chromawerks.state import STOP, Move, View
from engine.game import GameEvent
from engine.picking import best_of

# The share of turns on which each level sees a way to the finish. On the others it moves greedily.
EASY_SIGHT, NORMAL_SIGHT = 0.45, 0.8
GLANCE = 6  # how many actions or placements it then looks at
# Spoiling every finish would leave a person who only races with no way to win.
NORMAL_WATCHFULNESS = 0.5

_WORTH = (0, 0, 1, 3, 8)  # of a junction, by how many of its quadrants agree


def easy(view: View, history: Sequence[GameEvent], chance: Random) -> Move:
    """Minds its own grid, and often sees no further than the next block."""
    if view.drawn:
        return _place(view, _glance(view.legal, chance), chance)
    return _act(view, EASY_SIGHT, chance)


def normal(view: View, history: Sequence[GameEvent], chance: Random) -> Move:
    """Races, but Swaps to win, and often to stop a finish that is one action away."""
    watchful = chance.random() < NORMAL_WATCHFULNESS
    return _urgent_swap(view, watchful=watchful) or _act(view, NORMAL_SIGHT, chance)


def steady(view: View, history: Sequence[GameEvent], chance: Random) -> Move:
    """`normal` without its deliberate mistakes."""
    return _urgent_swap(view, watchful=True) or racing(view, chance)


def _urgent_swap(view: View, *, watchful: bool) -> Move | None:
    mine, theirs = view.turn, 1 - view.turn
    if view.drawn or view.options.solitaire or finishing_action(view.grids[mine]):
        return None
    swaps = {m: grids_after(view.grids, mine, m) for m in view.legal if m.kind == "swap"}
    for move, grids in swaps.items():
        if is_finished(grids[mine]):
            return move
    if watchful and view.actions_left(theirs) != 0 and finishing_action(view.grids[theirs]):
        for move in sorted(swaps, key=lambda move: -neatness(swaps[move][mine])):
            spoilt = swaps[move][theirs]
            if not is_finished(spoilt) and not finishing_action(spoilt):
                return move
    return None


def _act(view: View, sight: float, chance: Random) -> Move:
    """Tinkering never breaks up a block or overlooks a finish."""
    grid = view.grids[view.turn]
    attentive = view.drawn or view.options.solitaire or view.actions_left(view.turn) == 1
    if attentive or chance.random() < sight or finishing_action(grid):
        return racing(view, chance)
    blocks = len(complete_blocks(grid))
    own = [move for move in view.legal if move.kind != "swap"]
    harmless = [move for move in own if len(complete_blocks(after(grid, move))) >= blocks]
    return _neatest(view, _glance(harmless or own, chance), chance)


def _glance(moves: Sequence[Move], chance: Random) -> list[Move]:
    return chance.sample(moves, min(len(moves), GLANCE))


def racing(view: View, chance: Random) -> Move:
    """Heads for a near finish, and ignores the other grid."""
    if view.drawn:
        return _place(view, view.legal, chance)
    grid = view.grids[view.turn]
    if last := finishing_action(grid):
        return last
    if view.actions_left(view.turn) == 1:  # only complete blocks count now
        return _best(view, view.legal, lambda grid: len(complete_blocks(grid)), chance)
    if planned := rough.next_actions(grid):
        return _neatest(view, planned, chance)
    return without_finish(view, chance)


def without_finish(view: View, chance: Random) -> Move:
    """For a grid that cannot be finished: trade a broken card, or else gather blocks."""
    grid = view.grids[view.turn]
    swaps = [move for move in view.legal if move.kind == "swap"]
    if not view.options.solitaire:
        return _neatest(view, view.legal, chance)
    if swaps:
        return best_of(swaps, lambda move: str(grid[(move.cell or 0) - 1]).count(BROKEN), chance)
    move = _neatest(view, view.legal, chance)
    return move if neatness(after(grid, move)) > neatness(grid) else STOP


def neatness(grid: Grid) -> int:
    """How nearly complete the blocks look."""
    total = 0
    for junction in junctions(width(grid)):
        cards = (grid[cell - 1] for cell in junction)
        quadrants = [card[3 - place] for place, card in enumerate(cards) if card]
        total += _WORTH[max(map(quadrants.count, COLORS))]
    return total


def _neatest(view: View, moves: Sequence[Move], chance: Random) -> Move:
    return _best(view, moves, neatness, chance)


def _best(view: View, moves: Sequence[Move], worth: Callable[[Grid], int], chance: Random) -> Move:
    """The move that does most for one's own grid, and does not finish the other."""

    def score(move: Move) -> tuple[bool, bool, int]:
        grids = grids_after(view.grids, view.turn, move)
        own = grids[view.turn]
        return is_finished(own), not any(map(is_finished, grids)), worth(own)

    return best_of(moves, score, chance)


def _place(view: View, moves: Sequence[Move], chance: Random) -> Move:
    """Keep a card that matches its neighbours; hand over one that does not."""

    def score(move: Move) -> int:
        grids = grids_after(view.grids, view.turn, move, view.drawn)
        return neatness(grids[view.turn]) - neatness(grids[1 - view.turn])

    return best_of(moves, score, chance)
