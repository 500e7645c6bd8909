"""A player's own try at a decision that a review faults. Importing this loads no NumPy."""

from typing import NamedTuple

from engine.chromawerks import legality, rules, tactics
from engine.chromawerks.duel_hints import DuelStanding, standing
from engine.chromawerks.duel_review import DuelFault, Finding, lookahead
from engine.chromawerks.state import Move


class Try(NamedTuple):
    move: Move
    after: DuelStanding
    is_right: bool
    loses: bool  # on the spot, or to the reply
    reply: Move | None = None  # the other seat's best, if the try is wrong and the game goes on
    after_reply: DuelStanding | None = None  # still with the trying seat first


def judge_try(found: Finding, text: str, *, compiled: bool = True) -> Try | None:
    """None if the text names no legal action."""
    state, seat = found.decision.state, found.decision.seat
    move = next((each for each in legality.legal_moves(state, seat) if str(each) == text), None)
    if move is None:
        return None
    then, loses = rules.apply(state, seat, move)[0], tactics.loses(state, move)
    if found.fault is DuelFault.MISSED_WIN:
        is_right = then.winner == seat
    elif loses or found.least_worth is None:
        is_right = not loses
    else:
        is_right = lookahead(state, compiled).value(move) > found.least_worth
    tried = Try(move, standing(then, seat, compiled), is_right, loses)
    if is_right or then.over:
        return tried
    reply = next(iter(lookahead(then, compiled).best()))
    at_last = rules.apply(then, then.turn, reply)[0]
    return tried._replace(reply=reply, after_reply=standing(at_last, seat, compiled))
