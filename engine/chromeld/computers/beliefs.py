"""What the public events reveal about each hand.

A player who draws had no playable card, and has none of those cards until they draw more.
For each card in a hand we keep the set of faces that it may be, as a bit mask over `FACES`.
"""

from collections.abc import Iterable, Sequence

from engine.chromeld.cards import COLOR_OF, FACES, MATCHING, Card
from engine.chromeld.house_rules import stack_answers
from engine.chromeld.state import View
from engine.game import GameEvent

MEMORY = 150  # events; older ones say next to nothing

FACE_NUMBER = {card: number for number, card in enumerate(FACES)}


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << FACE_NUMBER[card] for card in set(cards))


ANY = mask_of(FACES)
PLAYABLE = {(top, c): mask_of(cards) for top in FACES for c, cards in MATCHING[top].items()}
_ANSWERS = {situation: mask_of(stack_answers(*situation)) for situation in PLAYABLE}
_PLAYS = ("played", "jumped-in")


def possible_faces(view: View, history: Sequence[GameEvent]) -> list[list[int]]:
    """For each seat, a mask for each of its cards, oldest first. The true hand always fits."""
    events = history[-MEMORY:]
    # Nobody saw how many cards a player gave up with, so counting starts after that.
    resignations = [index for index, event in enumerate(events) if event.kind == "resigned"]
    events = events[resignations[-1] + 1 :] if resignations else events
    hands = [[ANY] * count for count in _counts_before(view, events)]
    top = _top_before(view, events)
    drawer = None  # who may still play or keep the card that they drew
    could_answer = True

    for index, event in enumerate(events):
        kind, seat = event.kind, event.seat
        hand = hands[seat]
        if kind in _PLAYS:
            remove_card(hand, event.card, just_drawn=drawer == seat and kind == "played")
            top, drawer = (event.card, event.color or COLOR_OF[event.card]), None
            could_answer = False
        elif kind == "drew":
            unplayable = ANY & ~PLAYABLE[top] if top else ANY
            if not view.options.free_draw:
                hand[:] = [faces & unplayable for faces in hand]
            hand += [unplayable] * event.amount
            drawer = seat if _drew_playable(view, events, index) else None
            if drawer is not None:
                hand[-1] = ANY
        elif kind == "passed":
            hand[-1] = PLAYABLE[top] if top else ANY
            drawer = None
        elif kind == "owes":
            could_answer = True
        elif kind == "took-penalty":
            if view.options.stacking and top and not could_answer:
                hand[:] = [faces & ~_ANSWERS[top] for faces in hand]
            hand += [ANY] * event.amount
        elif kind in ("swapped-hands", "passed-hands"):
            hands = [hands[origin] for origin in hand_origins(view, event)]

    if view.deciding and top:
        hands[view.turn][-1] = PLAYABLE[top]
    return hands


def remove_card(hand: list[int], card: Card, just_drawn: bool) -> None:
    """Drop the oldest mask that allows the card, which is nearly always the strictest."""
    bit = 1 << FACE_NUMBER[card]
    fitting = [index for index, faces in enumerate(hand) if faces & bit]
    played = hand.pop(fitting[-1] if just_drawn else fitting[0])
    if not just_drawn:
        # If another was played instead, this one has taken its place.
        for index in fitting[1:]:
            hand[index - 1] |= played


def _drew_playable(view: View, events: Sequence[GameEvent], index: int) -> bool:
    """Whether the draw at `index` ended with a playable card: then its player moves again."""
    if index + 1 == len(events):
        return view.deciding
    following = events[index + 1]
    return following.seat == events[index].seat and following.kind in ("played", "passed")


def hand_origins(view: View, event: GameEvent) -> list[int]:
    """For each seat, the seat whose hand it gets."""
    origins = list(range(len(view.counts)))
    if event.target is not None:
        origins[event.seat], origins[event.target] = event.target, event.seat
        return origins
    playing = [seat for seat in origins if seat not in view.resigned]
    for place, seat in enumerate(playing):
        origins[seat] = playing[(place - event.amount) % len(playing)]
    return origins


def _counts_before(view: View, events: Sequence[GameEvent]) -> list[int]:
    counts = list(view.counts)
    for event in reversed(events):
        if event.kind in _PLAYS:
            counts[event.seat] += 1
        elif event.kind in ("drew", "took-penalty"):
            counts[event.seat] -= event.amount
        elif event.kind in ("swapped-hands", "passed-hands"):
            origins = hand_origins(view, event)
            counts = [counts[origins.index(seat)] for seat in range(len(counts))]
    return counts


def _top_before(view: View, events: Sequence[GameEvent]) -> tuple[Card, str | None] | None:
    """The card that lay on top before these events, unless it was wild or has been reshuffled."""
    plays = sum(event.kind in _PLAYS for event in events)
    if plays >= len(view.discards):
        return None
    card = view.discards[-1 - plays]
    color = COLOR_OF[card] if plays else view.color
    return (card, color) if color else None
