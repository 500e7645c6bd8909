"""Game terms in a player's language."""

from collections.abc import Mapping
from typing import Protocol

from engine.errors import Refusal


class Words(Protocol):
    """A catalogue: a message's key and details go in, its text comes out."""

    language: str

    def __call__(self, key: str, /, **details: object) -> str: ...

    def __hash__(self) -> int: ...


class Wording:
    """How a game's own terms are said. By default, as the engine writes them."""

    def card(self, card: str, words: Words) -> str:
        return card

    def event(self, key: str, details: Mapping[str, object], words: Words) -> str:
        """`details` has the event's `card` and `color`, if any."""
        return words(key, **details)

    def refusal(self, key: str, details: Mapping[str, object], words: Words) -> str:
        """One whose key starts with the game's name and a hyphen."""
        return words(key, **details)

    def for_a_player(self, refusal: Refusal) -> Refusal:
        """The refusal as a player in Discord hears it. The command line shows the original."""
        return refusal
