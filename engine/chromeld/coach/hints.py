"""The best move now, and why."""

from collections.abc import Iterable
from random import Random

from engine.chromeld.coach.advice import ChromeldHint, Reason
from engine.chromeld.coach.causes import cause, evident_cause
from engine.chromeld.coach.knowledge import follow
from engine.chromeld.coach.odds import Odds, best_first
from engine.chromeld.computers.hard import hard
from engine.chromeld.computers.runs import sure_win
from engine.chromeld.state import Move, View
from engine.game import Seen

_ROUND_STEPS = 300_000  # a round drops the worse half of the moves
_COMPARISON_STEPS = 300_000
_CAUSE_STEPS = 300_000  # for each fact that is tested


def hint(view: View, history: Iterable[Seen], *, compiled: bool = True) -> ChromeldHint:
    """`history` leads up to `view`, whose seat has a move."""
    *_, known = follow(history)
    moves = list(view.legal)
    if len(moves) == 1:
        return ChromeldHint(moves[0], Reason("only-move"))
    if (winning := sure_win(view)) or not compiled:
        move = winning or hard(view, known.history, Random(str(view)))
        other = next(each for each in moves if each != move)
        if winning:
            return ChromeldHint(move, evident_cause(known, move, other))
        return ChromeldHint(move, evident_cause(known, move, other), other, rough=True)
    odds, dropped = Odds(known), list[Move]()
    while len(moves) > 1:
        ranked, kept = best_first(odds.chances(moves, _ROUND_STEPS)), (len(moves) + 1) // 2
        moves, dropped = ranked[:kept], ranked[kept:] + dropped
    [move] = moves
    # Another card says more than the same card with another colour.
    other = next((each for each in dropped if each.card != move.card), dropped[0])
    chances = odds.compare(move, other, _COMPARISON_STEPS)
    if chances.gap < 0:
        move, other = other, move
        chances = chances._replace(better=chances.other, other=chances.better)
    # A close call has no difference to account for.
    reason = cause(known, move, other, chances, _CAUSE_STEPS) if chances.is_clear else None
    return ChromeldHint(move, reason, other, chances)
