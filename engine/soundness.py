"""Whether a state from storage is one that the rules can go on from."""

import re
from typing import Any

from engine.chromawerks import state as chromawerks
from engine.chromawerks.cards import BROKEN, COLORS
from engine.chromeld import state as chromeld
from engine.chromeld.cards import MATCHING

_SIDE = f"[{COLORS}{BROKEN}]{{4}}"
_TWO_SIDES = re.compile(f"{_SIDE}/{_SIDE}")


def is_sound(state: Any, players: int) -> bool:
    """The types of its fields are taken on trust."""
    winners = () if state.winner is None else (state.winner,)
    if not {state.turn, *state.resigned, *winners} <= set(range(players)):
        return False
    if isinstance(state, chromeld.State):
        return _is_sound_chromeld(state, players)
    return _is_sound_chromawerks(state, players)


def _is_sound_chromeld(state: chromeld.State, players: int) -> bool:
    return (
        len(state.hands) == players
        and set(state.pile).union(state.discards, *state.hands) <= MATCHING.keys()
        and bool(state.discards)
        and state.color in MATCHING[state.discards[-1]]
        and state.direction in (1, -1)
        and state.stack >= 0
        and state.drawn in (None, *state.hands[state.turn])
    )


def _is_sound_chromawerks(state: chromawerks.State, players: int) -> bool:
    laid = [card for grid in state.grids for card in grid if card is not None]
    return (
        state.options.mode in chromawerks.MODES
        and len(state.grids) == len(state.actions) == players
        and all(len(grid) == state.options.cells for grid in state.grids)
        and all(map(_TWO_SIDES.fullmatch, (*laid, *state.pile)))
        and (not state.drafting or (state.options.mode == chromawerks.DRAFT and bool(state.pile)))
        and (state.last is None or state.last[0] in range(players))
    )
