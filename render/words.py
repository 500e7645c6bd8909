"""Game terms in a player's language."""

from collections.abc import Callable, Sequence
from typing import Protocol

from engine.chromeld.cards import COLOR_NAMES, COLOR_OF, NUMBERS, RANK_OF, WILDS, Card
from engine.errors import Refusal

_RANK_KEYS = {"S": "skip", "R": "reverse", "D": "draw-2", "W": "wild", "W4": "wild-draw-4"}


class Words(Protocol):
    """A catalogue: a message's key and details go in, its text comes out."""

    language: str

    def __call__(self, key: str, /, **details: object) -> str: ...

    def __hash__(self) -> int: ...


def color_name(color: str, words: Words) -> str:
    return words(f"color-{COLOR_NAMES[color]}")


def rank_name(card: Card, words: Words) -> str:
    rank = RANK_OF[card]
    return rank if rank in NUMBERS else words(f"rank-{_RANK_KEYS[rank]}")


def card_name(card: Card, words: Words) -> str:
    """A Chromeld card in words: Red 7, Green Skip, Wild Draw 4."""
    color, name = COLOR_OF[card], rank_name(card, words)
    return name if color is None else words("card", color=color_name(color, words), rank=name)


def with_color_named(refusal: Refusal) -> Refusal:
    """For a player: on a wild card, what a card fails to match is the colour that was named."""
    if refusal.key == "chromeld-no-match" and refusal.details["top"] in WILDS:
        return Refusal("chromeld-no-match-wild", **refusal.details)
    return refusal


def explain(
    refusal: Refusal, words: Words, names: Sequence[str] = (), quote: Callable[[str], str] = str
) -> str:
    """A refusal in words. `quote` makes what a person typed safe to show."""
    details = dict(refusal.details)
    for key, value in refusal.details.items():
        if key in ("card", "top"):
            details[key] = card_name(str(value), words)
        elif key == "color":
            details[key] = color_name(str(value), words)
        elif key == "typed":
            details[key] = quote(str(value))
        elif key == "seat":
            seat = int(value)
            details["player"] = names[seat] if names else words("seat-number", number=seat)
    return words(refusal.key, **details)
