"""What one seat knew at a moment. The coach judges by this, and never sees a state."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.chromeld.cards import Card
from engine.chromeld.computers.beliefs import MEMORY, hand_origins, possible_faces, remove_card
from engine.chromeld.computers.runs import without
from engine.chromeld.state import View
from engine.game import GameEvent, Seen


class Knowledge(NamedTuple):
    view: View
    history: tuple[GameEvent, ...]
    hands: tuple[tuple[Card, ...], ...]  # its own, and what is left of those that it passed on

    def hidden_faces(self) -> list[list[int]]:
        """For each seat, the faces that each card beyond `hands` may have."""
        faces = possible_faces(self.view, self.history)
        for masks, cards in zip(faces, self.hands, strict=True):
            for card in cards:
                remove_card(masks, card, just_drawn=False)
        return faces


def follow(steps: Iterable[Seen]) -> Iterator[Knowledge]:
    """The seat's knowledge at the start, and after each move."""
    history: tuple[GameEvent, ...] = ()
    hands: list[tuple[Card, ...]] = []
    for view, events in steps:
        hands = hands or [()] * len(view.counts)
        for event in events:
            known = hands[event.seat]
            if event.kind in ("played", "jumped-in") and event.card in known:
                hands[event.seat] = tuple(without(known, event.card))
            elif event.kind in ("swapped-hands", "passed-hands"):
                hands = [hands[origin] for origin in hand_origins(view, event)]
            elif event.kind == "resigned":
                hands[event.seat] = ()
        hands[view.seat] = view.hand
        history = (*history, *events)[-MEMORY:]
        yield Knowledge(view, history, tuple(hands))
