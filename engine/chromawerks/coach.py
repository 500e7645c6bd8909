"""Hints, par and the review of a duel.

With `compiled=False` each gives the same answer without Numba. Importing this loads no NumPy.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from engine.chromawerks import duel_review
from engine.chromawerks.duel_hints import Advice, advice
from engine.chromawerks.duel_review import DuelReview
from engine.chromawerks.grid import Grid
from engine.chromawerks.state import View
from engine.errors import Refusal
from engine.game import GameEvent
from engine.record import Record

if TYPE_CHECKING:
    from engine.chromawerks.solver.lines import Solution


class ChromaWerksHint(NamedTuple):
    distance: int
    move: str
    proven: bool  # if not, say "best found"


class Par(NamedTuple):
    actions: int
    proven: bool


def hint(
    view: View, history: Sequence[GameEvent] = (), *, compiled: bool = True
) -> Advice | ChromaWerksHint | None:
    """`Advice` for a duel's seat to move, or else the shortest way without Swaps, if any."""
    if view.over or view.drawn:
        return None
    seat = view.turn if view.seat is None else view.seat
    if seat == view.turn and not view.options.solitaire:
        return advice(view, compiled)
    line = _best_line(view.grids[seat], compiled)
    return line and ChromaWerksHint(len(line.moves), str(line.moves[0]), line.proven)


def par(record: Record, *, compiled: bool = True) -> Par | None:
    """The fewest actions that finish a solitaire's first grid without Swaps, if any do."""
    line = _best_line(record.start().grids[0], compiled)
    return line and Par(len(line.moves), line.proven)


def review(record: Record, *, compiled: bool = True) -> DuelReview:
    """Of a finished duel or draft."""
    found = duel_review.review(record, compiled)
    if found.is_too_short:
        raise Refusal("review-too-short")
    return found


def _best_line(grid: Grid, compiled: bool) -> "Solution | None":
    from engine.chromawerks.solver.lines import best_line

    return best_line(grid, compiled)
