"""`hard`: weighs what `normal` weighs and a little more, and more sharply as its hand shrinks."""

from collections import Counter
from collections.abc import Sequence
from math import log
from random import Random

from engine.chromeld.cards import (
    COLOR_OF,
    DRAW_2,
    NUMBER_CARDS,
    PENALTY,
    RANK_OF,
    REVERSE,
    SKIP,
    WILD_DRAW_4,
    WILDS,
)
from engine.chromeld.computers.normal import Adviser
from engine.chromeld.computers.runs import sure_win, without
from engine.chromeld.computers.simple import plays
from engine.chromeld.state import Move, View
from engine.game import GameEvent
from engine.picking import best_of

# Points of winning chance: the first, the second divided by the cards left, and the third with
# more than two players. They are a least-squares fit to playouts, so only their sums mean much.
_WEIGHTS = {
    "spends a Wild": (-5.0, -31.2, 3.0),
    "spends a Wild Draw 4": (-12.3, -37.7, 9.1),
    "makes the next player draw": (-7.3, 2.6, 5.0),
    "stops a player who is nearly out": (28.2, 8.0, -22.9),
    "answers a last card with a Wild Draw 4": (8.5, 7.9, -5.9),
    "stays in a long colour": (-0.8, 19.1, -2.1),
    "leaves the hand fewer colours": (0.4, 0.1, -1.3),
    "breaks up a pair": (-0.8, -4.3, 1.4),
    "next player cannot follow": (3.3, -4.5, -3.2),
    "next player cannot go on to win": (20.8, 17.7, -7.1),
    "sends the turn to a larger hand": (5.3, 13.0, 5.3),
    "moves hands": (1.8, -2.6, -0.9),
    "shrinks the hand by moving it": (6.4, 13.7, -3.5),
    "gives wild cards away": (-6.4, -28.3, 5.5),
    "gives sevens and zeros away": (-2.5, 20.0, -0.8),
    "holds a twin to jump in with": (-0.4, 6.9, -0.1),
    "spends an answer to a stack": (3.8, -0.9, -4.0),
    "names a colour that it does not hold": (-5.2, -6.4, 5.0),
    "leaves action cards alone in their colours": (-1.9, -4.8, 2.9),
    "breaks up a pair of action cards": (-0.5, -13.2, 2.0),
    "answers two cards with a Wild Draw 4": (2.4, -3.3, -1.2),
    "skips or turns from a player who is nearly out": (10.8, 1.3, -10.5),
    "stays in a colour that is running out": (4.1, 11.4, -4.9),
    "plays again, with a card to follow": (0.0, 0.2, 0.0),
    "plays again, with nothing to follow": (1.1, -9.0, 0.0),
    "plays again, on a wild card": (-6.4, 8.0, 0.0),
}
_ACTIONS = (SKIP, REVERSE, DRAW_2)


def hard(view: View, history: Sequence[GameEvent], chance: Random) -> Move:
    moves = plays(view) or view.legal
    if len(moves) == 1:
        return moves[0]
    return sure_win(view) or best_of(moves, _KeenAdviser(view, history).score, chance)


class _KeenAdviser(Adviser):
    def score(self, move: Move) -> float:
        left, crowded, total = len(self._view.hand) - 1, len(self._playing) > 2, 0.0
        for name, amount in self.effects(move).items():
            always, late, in_a_crowd = _WEIGHTS[name]
            total += amount * (always + late / left + in_a_crowd * crowded)
        return total

    def effects(self, move: Move) -> dict[str, float]:
        view, card, usual = self._view, move.card, super().effects(move)
        rank, color = RANK_OF[card], move.color or COLOR_OF[card]
        rest = without(view.hand, card)
        held = Counter(COLOR_OF[other] for other in rest)
        theirs = view.counts[self._seat_after(1)]
        gone = sum(COLOR_OF[other] == color for other in view.discards)
        moves_hands = view.options.seven_zero and rank in "07"
        received = len(rest) - usual.pop("gains by moving hands", 0)  # the ratio says more
        return usual | {
            "moves hands": moves_hands,
            "shrinks the hand by moving it": log(len(rest) / received),
            "gives wild cards away": moves_hands * held[None],
            "gives sevens and zeros away": moves_hands * sum(RANK_OF[c] in "07" for c in rest),
            "holds a twin to jump in with": view.options.jump_in
            and card in NUMBER_CARDS
            and card in rest,
            "spends an answer to a stack": view.options.stacking and card in PENALTY,
            "names a colour that it does not hold": card in WILDS and not held[color],
            "leaves action cards alone in their colours": sum(
                RANK_OF[other] in _ACTIONS and held[COLOR_OF[other]] == 1 for other in rest
            ),
            "breaks up a pair of action cards": rank in _ACTIONS and usual["breaks up a pair"],
            "answers two cards with a Wild Draw 4": card == WILD_DRAW_4 and theirs == 2,
            "skips or turns from a player who is nearly out": rank in (SKIP, REVERSE)
            and theirs <= 2,
            # The ten keeps the first few discards from counting as a trend.
            "stays in a colour that is running out": gone / (len(view.discards) + 10),
        }
