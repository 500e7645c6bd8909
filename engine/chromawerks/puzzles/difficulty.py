"""What makes a ChromaWerks move hard for a person to find, in rating points."""

from math import log2

from engine.chromawerks import tactics
from engine.chromawerks.actions import grids_after
from engine.chromawerks.grid import complete_blocks
from engine.chromawerks.legality import legal_moves
from engine.chromawerks.state import Move, State
from engine.puzzles.kinds import Step

_HALVING = 40  # of the share of moves that are right
_QUIET = 90  # no right move completes a block
_BACKWARD = 90  # every right move breaks one, which counts as quiet too
_DECOY = 50  # a wrong move completes as many blocks as any right one
_SWAP = 120  # it means looking at the other grid
_HIDDEN_SIDE = 30  # a flip brings up what the card does not show
_MANY_CARDS = 50  # a slide moves two or three at once
_THREATS = {"rotate": 0, "flip": 60, "slide": 150, "swap": 250}
_SIFTING = 70  # for each doubling of the Swaps


def of_step(step: Step) -> float:
    state: State = step.state
    gains = {move: _gain(state, move) for move in legal_moves(state, state.turn)}
    best = max(gains[move] for move in step.right)
    kinds = {move.kind for move in step.right}
    wrong = [gain for move, gain in gains.items() if move not in step.right]
    return (
        _HALVING * log2(len(gains) / len(step.right))
        + _QUIET * (best <= 0)
        + _BACKWARD * (best < 0)
        + _DECOY * (max(wrong, default=0) >= max(best, 1))
        + _SWAP * (kinds == {"swap"})
        + _HIDDEN_SIDE * (kinds == {"flip"})
        + _MANY_CARDS * (kinds == {"slide"})
    )


def of_threat(state: State) -> float:
    """To see how the opponent would win, and to sift the Swaps that might stop it."""
    threat = tactics.threat(state)
    swaps = sum(move.kind == "swap" for move in legal_moves(state, state.turn))
    return _THREATS[threat.kind if threat else "rotate"] + _SIFTING * log2(1 + swaps)


def _gain(state: State, move: Move) -> int:
    seat = state.turn
    after = grids_after(state.grids, seat, move)[seat]
    return len(complete_blocks(after)) - len(complete_blocks(state.grids[seat]))
