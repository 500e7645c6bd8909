"""What the coach gives back. The bot's own process loads this, so it imports nothing heavy."""

from typing import NamedTuple

from engine.chromeld.cards import Card
from engine.chromeld.state import Move, View


class Reason(NamedTuple):
    """A fact that speaks for one move over another. Each kind uses the details that it needs."""

    kind: str
    tip: str = ""  # the published tip that it illustrates
    card: Card = ""
    color: str = ""
    seat: int | None = None
    amount: int = 0
    other_amount: int = 0


class Comparison(NamedTuple):
    """Two moves' chances to win, from the same deals."""

    better: float
    other: float
    margin: float  # a gap no wider than this may be sampling error

    @property
    def gap(self) -> float:
        return self.better - self.other

    @property
    def is_clear(self) -> bool:
        return self.gap > self.margin


class ChromeldHint(NamedTuple):
    move: Move
    reason: Reason | None  # None for a close call, or if a rough hint cannot tell
    runner_up: Move | None = None
    chances: Comparison | None = None  # None if nothing was played out
    rough: bool = False  # made without the compiled playouts


class Mistake(NamedTuple):
    number: int  # of the move in the record, from 1
    view: View  # before it
    played: Move
    better: Move
    chances: Comparison
    reason: Reason | None  # None if a rough review cannot tell


class Review(NamedTuple):
    chances: dict[int, float]  # to win, after so many moves; the last is the seat's result
    decisions: int  # the seat's moves that had an alternative
    findings: tuple[Mistake, ...]  # the costliest first
    rough: bool = False
