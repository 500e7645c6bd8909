"""A hint in a duel. Importing this loads no NumPy."""

from typing import NamedTuple

from engine.chromawerks import tactics
from engine.chromawerks.state import Move, View

# The actions that the mover's grid and the other need without Swaps; None if there is no finish.
Race = tuple[int | None, int | None]


class Advice(NamedTuple):
    move: Move
    race: Race
    race_after: Race
    wins: bool
    loses: bool  # and so does every other action
    threat: Move | None  # how the other seat would win at once
    is_last_action: bool


def advice(view: View, compiled: bool = True) -> Advice:
    """For the seat to move, once any draft is over."""
    from engine.chromawerks.players.lookahead import Lookahead
    from engine.chromawerks.solver.exact import distance

    state, ahead = tactics.state_of(view), Lookahead(view, compiled)
    move = next(iter(ahead.best()))
    mine, theirs = view.grids[view.turn], view.grids[1 - view.turn]
    return Advice(
        move,
        (distance(mine, compiled), distance(theirs, compiled)),
        ahead.distances(move),
        wins=move in tactics.winning_actions(state),
        loses=tactics.loses(state, move),
        threat=tactics.threat(state),
        is_last_action=tactics.is_last_action(state),
    )
