"""`normal`: the published advice, as a weighted sum of what each play does."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from engine.chromeld.cards import (
    COLOR_OF,
    DECK,
    DRAW_2,
    FACES,
    MATCHING,
    RANK_OF,
    REVERSE,
    SKIP,
    WILD,
    WILD_DRAW_4,
    WILDS,
    Card,
)
from engine.chromeld.computers.beliefs import FACE_NUMBER, PLAYABLE, possible_faces
from engine.chromeld.computers.runs import sure_win, without
from engine.chromeld.computers.simple import plays
from engine.chromeld.state import Move, View
from engine.game import GameEvent

WEIGHTS = {
    "spends a Wild": -10.0,
    "spends a Wild Draw 4": -9.0,
    "plays again, with a card to follow": 4.0,
    "plays again, on a wild card": -1.0,
    "plays again, with nothing to follow": -1.0,
    "makes the next player draw": 1.0,
    "stops a player who is nearly out": 3.0,
    "answers a last card with a Wild Draw 4": 16.0,
    "sends the turn to a larger hand": 1.0,
    "stays in a long colour": 2.0,
    "leaves the hand fewer colours": -0.5,
    "breaks up a pair": -0.5,
    "next player cannot follow": 3.0,
    "next player cannot go on to win": 3.0,
    "gains by moving hands": 3.0,
}
_BLUFF = 0.3  # noise on every score: between close colours, it does not always name the longest

_SINGLES = sum(1 << FACE_NUMBER[card] for card in FACES if DECK.count(card) == 1)
_WILDS = sum(1 << FACE_NUMBER[card] for card in WILDS)


def normal(view: View, history: Sequence[GameEvent], chance: Random) -> Move:
    moves = plays(view) or view.legal
    if len(moves) == 1:
        return moves[0]
    if winning := sure_win(view):
        return winning
    adviser = Adviser(view, history)
    return max(moves, key=lambda move: adviser.score(move) + _BLUFF * chance.random())


class Adviser:
    def __init__(self, view: View, history: Sequence[GameEvent]) -> None:
        assert view.seat is not None
        self._view, self._seat = view, view.seat
        self._hands = possible_faces(view, history)
        self._playing = [seat for seat in range(len(view.counts)) if seat not in view.resigned]

    def score(self, move: Move) -> float:
        return sum(WEIGHTS[name] * amount for name, amount in self.effects(move).items())

    def effects(self, move: Move) -> dict[str, float]:
        view, card = self._view, move.card
        rank, color = RANK_OF[card], move.color or COLOR_OF[card]
        rest = without(view.hand, card)
        held = Counter(COLOR_OF[other] for other in rest)
        victim = self._seat_after(1)
        danger = 1 / view.counts[victim]
        stops = self._stops(card)
        follower = self._seat_after(2 if stops else -1 if rank == REVERSE else 1)
        effects: dict[str, float] = {
            "spends a Wild": card == WILD,
            "spends a Wild Draw 4": card == WILD_DRAW_4,
            "makes the next player draw": rank == DRAW_2,
            "stops a player who is nearly out": danger * (rank in (DRAW_2, WILD_DRAW_4)),
            "answers a last card with a Wild Draw 4": card == WILD_DRAW_4 and danger == 1,
            "stays in a long colour": held[color] / len(rest),
            "leaves the hand fewer colours": not held[color],
            "breaks up a pair": card not in WILDS and rank in map(RANK_OF.get, rest),
        }
        if follower == self._seat:
            following = MATCHING[card][color].intersection(rest)
            kind = "with a card to follow" if following.difference(WILDS) else "on a wild card"
            effects[f"plays again, {kind if following else 'with nothing to follow'}"] = 1
        else:
            stuck = self._chance_stuck(follower, PLAYABLE[card, color])
            effects["next player cannot follow"] = stuck
            effects["next player cannot go on to win"] = stuck / view.counts[follower]
            effects["sends the turn to a larger hand"] = danger - 1 / view.counts[follower]
        if view.options.seven_zero and rank in "07":
            giver = self._seat_after(-1) if move.target is None else move.target
            effects["gains by moving hands"] = len(rest) - view.counts[giver]
        return effects

    def _stops(self, card: Card) -> bool:
        rank = RANK_OF[card]
        return rank in (SKIP, DRAW_2, WILD_DRAW_4) or (rank == REVERSE and len(self._playing) == 2)

    def _seat_after(self, steps: int) -> int:
        place = self._playing.index(self._seat) + steps * self._view.direction
        return self._playing[place % len(self._playing)]

    def _chance_stuck(self, seat: int, playable: int) -> float:
        chance = 1.0
        for faces in self._hands[seat]:
            chance *= _copies(faces & ~playable) / (_copies(faces) or 1)
        return chance


def _copies(faces: int) -> int:
    """How many cards of the deck have one of these faces."""
    return 2 * (faces.bit_count() + (faces & _WILDS).bit_count()) - (faces & _SINGLES).bit_count()
