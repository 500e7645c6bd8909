"""A hint in a duel. Importing this loads no NumPy."""

from typing import NamedTuple

from engine.chromawerks import rules, tactics
from engine.chromawerks.grid import complete_blocks
from engine.chromawerks.state import Move, State, View


class DuelStanding(NamedTuple):
    """How two grids stand: first that of the seat being coached, then the other."""

    race: tuple[int | None, int | None]  # actions to a finish without Swaps; None if there is none
    blocks: tuple[int, int]
    can_finish: bool  # the limit leaves at least one of them the actions that it needs

    @property
    def block_lead(self) -> int:
        return self.blocks[0] - self.blocks[1]


class Advice(NamedTuple):
    move: Move
    now: DuelStanding
    after: DuelStanding
    wins: bool
    loses: bool  # and so does every other action
    threat: Move | None  # how the other seat would win at once
    threat_is_by_blocks: bool
    is_last_action: bool


def standing(state: State, seat: int, compiled: bool = True) -> DuelStanding:
    from engine.chromawerks.solver.exact import distance

    mine, theirs = state.grids[seat], state.grids[1 - seat]
    race, limit = (distance(mine, compiled), distance(theirs, compiled)), state.options.limit
    can_finish = not limit or any(
        needed is not None and needed <= limit - state.actions[owner]
        for needed, owner in zip(race, (seat, 1 - seat), strict=True)
    )
    return DuelStanding(
        race, (len(complete_blocks(mine)), len(complete_blocks(theirs))), can_finish
    )


def advice(view: View, compiled: bool = True) -> Advice:
    """For the seat to move, once any draft is over."""
    from engine.chromawerks.computers.lookahead import Lookahead

    state, seat = tactics.state_of(view), view.turn
    move = next(iter(Lookahead(view, compiled).best()))
    return Advice(
        move,
        standing(state, seat, compiled),
        standing(rules.apply(state, seat, move)[0], seat, compiled),
        wins=move in tactics.winning_actions(state),
        loses=tactics.loses(state, move),
        threat=tactics.threat(state),
        threat_is_by_blocks=tactics.is_threatened_by_blocks(state),
        is_last_action=tactics.is_last_action(state),
    )
