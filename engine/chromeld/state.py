"""Chromeld's options, moves, state and views."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from engine.chromeld.cards import Card


class Options(NamedTuple):
    """The house rules, and whether the table seats more than the published game does."""

    stacking: bool = False
    jump_in: bool = False
    draw_until_playable: bool = False
    seven_zero: bool = False
    free_draw: bool = False
    party: bool = False

    def written(self) -> dict[str, bool]:
        """The published game is written without `party`."""
        return {name: on for name, on in self._asdict().items() if on or name != PARTY}

    def __repr__(self) -> str:
        """Computer players are seeded from this, so it must not change."""
        return f"Options({', '.join(f'{name}={on}' for name, on in self.written().items())})"


PARTY = "party"
HOUSE_RULES = tuple(name for name in Options._fields if name != PARTY)
PUBLISHED_SEATS, PARTY_SEATS = 4, 8  # at most


class Move(NamedTuple):
    kind: str  # play, draw, pass or resign
    card: Card = ""
    color: str | None = None
    target: int | None = None

    def __str__(self) -> str:
        return " ".join(str(part) for part in self if part not in ("", None))


DRAW, PASS, RESIGN = Move("draw"), Move("pass"), Move("resign")


@dataclass(frozen=True, slots=True)
class State:
    """The whole game, hidden cards too. It is copied and dumped like the named tuples here."""

    options: Options
    seed: int
    hands: tuple[tuple[Card, ...], ...]
    pile: tuple[Card, ...]  # next card first
    discards: tuple[Card, ...]  # top card last
    color: str | None  # None on a turned-up Wild
    turn: int = 0
    direction: int = 1
    drawn: Card | None = None  # a playable card just drawn, to play or keep
    stack: int = 0  # cards that the seat to move owes
    just_played: bool = False  # the last move was a play, so its card can be jumped on
    resigned: tuple[int, ...] = ()
    winner: int | None = None
    shuffles: int = 0

    def _replace(self, **changes: Any) -> Self:
        return replace(self, **changes)

    def _asdict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__slots__}


class View(NamedTuple):
    """What one seat may see. A spectator has no seat, hand or moves."""

    options: Options
    seat: int | None
    hand: tuple[Card, ...]
    drawn: Card | None
    legal: tuple[Move, ...]
    counts: tuple[int, ...]
    pile: int
    discards: tuple[Card, ...]
    color: str | None
    turn: int
    direction: int
    deciding: bool  # the seat to move drew a card, and may play or keep it
    stack: int
    just_played: bool
    resigned: tuple[int, ...]
    winner: int | None

    @property
    def top(self) -> Card:
        return self.discards[-1]
