"""`beginner`, `easy`, and the `greedy` baseline. They go by their own hand."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from engine.chromeld.cards import COLOR_OF, RANK_OF, WILDS
from engine.chromeld.state import Move, View
from engine.game import GameEvent
from engine.picking import best_of


def greedy(view: View, history: Sequence[GameEvent], chance: Random) -> Move:
    """A card of the colour that it holds most of, wild cards last, naming that colour."""
    held = Counter(COLOR_OF[card] for card in view.hand)
    return best_of(
        plays(view) or view.legal,
        lambda move: (move.card not in WILDS, held[move.color or COLOR_OF.get(move.card)]),
        chance,
    )


def beginner(view: View, history: Sequence[GameEvent], chance: Random) -> Move:
    """Spends wild cards first, hoards action cards, and names any colour that it holds."""
    held = {COLOR_OF[card] for card in view.hand}

    def appeal(move: Move) -> tuple[bool, bool, bool, int]:
        is_number = RANK_OF.get(move.card, "").isdigit()
        taken = 0 if move.target is None else view.counts[move.target]
        return move.card in WILDS, is_number, bool(move.color) and move.color in held, -taken

    return best_of(plays(view) or view.legal, appeal, chance)


def easy(view: View, history: Sequence[GameEvent], chance: Random) -> Move:
    """Any card that fits. It names its longest colour and takes the smallest hand."""
    held = Counter(COLOR_OF[card] for card in view.hand)
    moves = plays(view) or view.legal
    card = chance.choice([*dict.fromkeys(move.card for move in moves)])
    return best_of(
        [move for move in moves if move.card == card],
        lambda move: held[move.color] if move.target is None else -view.counts[move.target],
        chance,
    )


def plays(view: View) -> list[Move]:
    return [move for move in view.legal if move.kind == "play"]
