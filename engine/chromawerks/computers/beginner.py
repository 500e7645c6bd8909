"""`beginner`, in plain Python: it fiddles with its grid, and now and then sees a way to finish."""

from collections.abc import Sequence
from random import Random

from engine.chromawerks import tactics
from engine.chromawerks.computers import casual
from engine.chromawerks.solver.finish import after
from engine.chromawerks.state import DEFAULT_LIMIT, Move, View
from engine.game import GameEvent
from engine.picking import best_of

SIGHT = 0.25  # the share of turns on which it heads for a finish
GLANCE = 3  # on the others, how many actions it looks at


def beginner(view: View, history: Sequence[GameEvent], chance: Random) -> Move:
    """Unlike `easy`, it can break up a block by mistake."""
    if view.drawn or view.options.solitaire:
        return casual.easy(view, history, chance)
    if win := sure_win(view):
        return win
    if view.actions[view.turn] >= DEFAULT_LIMIT:  # or a duel with no limit can last for hours
        return casual.easy(view, history, chance)
    if view.actions_left(view.turn) == 1 or chance.random() < SIGHT:
        return casual.racing(view, chance)
    grid, own = view.grids[view.turn], [move for move in view.legal if move.kind != "swap"]
    return best_of(chance.sample(own, GLANCE), lambda m: casual.neatness(after(grid, m)), chance)


def sure_win(view: View) -> Move | None:
    """An action that wins a duel at once."""
    if view.drawn or view.options.solitaire:
        return None
    return next(tactics.winning_actions(tactics.state_of(view)), None)
