"""With two players, Skips and their like can play out a whole hand in one go."""

from collections.abc import Sequence

from engine.chromeld.cards import COLOR_OF, COLORS, MATCHING, PENALTY, RANK_OF, REVERSE, SKIP, Card
from engine.chromeld.state import Move, View

LONGEST_RUN = 6


def sure_win(view: View) -> Move | None:
    """A last card, or the start of a run that nobody can interrupt."""
    plays = (move for move in view.legal if move.kind == "play")
    return next((move for move in plays if _goes_out(view, view.hand, move.card, move.color)), None)


def without(hand: Sequence[Card], card: Card) -> list[Card]:
    rest = list(hand)
    rest.remove(card)
    return rest


def _goes_out(view: View, hand: Sequence[Card], card: Card, named: str | None) -> bool:
    if len(hand) == 1:
        return True
    skips = RANK_OF[card] in (SKIP, REVERSE) or (card in PENALTY and not view.options.stacking)
    if not skips or len(hand) > LONGEST_RUN or len(view.counts) - len(view.resigned) > 2:
        return False
    rest = without(hand, card)
    return any(
        _goes_out(view, rest, following, color)
        for following in MATCHING[card][named or COLOR_OF[card]].intersection(rest)
        for color in COLOR_OF[following] or COLORS
    )
