"""Chromeld's cards and colours in a player's language."""

from collections.abc import Mapping
from functools import lru_cache

from engine.chromeld.cards import COLOR_NAMES, COLOR_OF, NUMBERS, RANK_OF, WILDS, Card
from engine.errors import Refusal
from render.words import Wording, Words

_RANK_KEYS = {"S": "skip", "R": "reverse", "D": "draw-2", "W": "wild", "W4": "wild-draw-4"}


def color_name(color: str, words: Words) -> str:
    return words(f"color-{COLOR_NAMES[color]}")


def rank_name(card: Card, words: Words) -> str:
    rank = RANK_OF[card]
    return rank if rank in NUMBERS else words(f"rank-{_RANK_KEYS[rank]}")


@lru_cache(maxsize=512)
def card_name(card: Card, words: Words) -> str:
    """A Chromeld card in words: Red 7, Green Skip, Wild Draw 4."""
    color, name = COLOR_OF[card], rank_name(card, words)
    return name if color is None else words("card", color=color_name(color, words), rank=name)


class _ChromeldWording(Wording):
    def card(self, card: str, words: Words) -> str:
        return card_name(card, words)

    def event(self, key: str, details: Mapping[str, object], words: Words) -> str:
        return words(f"{key}-wild" if "color" in details else key, **_named(details, words))

    def refusal(self, key: str, details: Mapping[str, object], words: Words) -> str:
        return words(key, **_named(details, words))

    def for_a_player(self, refusal: Refusal) -> Refusal:
        """On a wild card, what a card fails to match is the colour that was named."""
        if refusal.key == "chromeld-no-match" and refusal.details["top"] in WILDS:
            return Refusal("chromeld-no-match-wild", **refusal.details)
        return refusal


def _named(details: Mapping[str, object], words: Words) -> dict[str, object]:
    named = dict(details)
    for key, value in details.items():
        if key in ("card", "top") and value in COLOR_OF:
            named[key] = card_name(str(value), words)
        elif key == "color":
            named[key] = color_name(str(value), words)
    return named


WORDING = _ChromeldWording()
