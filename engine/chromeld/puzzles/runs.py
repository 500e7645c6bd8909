"""Every way to play out a hand at two seats while the opponent never gets a turn.

That rests on the hand and the top card alone: what the opponent holds or draws changes nothing.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.chromeld.cards import (
    COLOR_OF,
    COLORS,
    FACES,
    MATCHING,
    PENALTY,
    RANK_OF,
    REVERSE,
    SKIP,
    Card,
)
from engine.chromeld.state import Move, State

SKIPS = frozenset(card for card in FACES if RANK_OF[card] in (SKIP, REVERSE))
KEEP_THE_TURN = SKIPS.union(PENALTY)


class Run(NamedTuple):
    """What is left to play, and on what."""

    hand: tuple[Card, ...]  # sorted
    top: Card
    color: str | None
    keepers: frozenset[Card] = KEEP_THE_TURN

    def plays(self) -> list[Move]:
        return [
            Move("play", card, None if COLOR_OF[card] else color)
            for card in dict.fromkeys(self.hand)
            if card in MATCHING[self.top][self.color]
            for color in COLOR_OF[card] or COLORS
        ]

    def after(self, move: Move) -> "Run":
        index = self.hand.index(move.card)
        rest = self.hand[:index] + self.hand[index + 1 :]
        return Run(rest, move.card, move.color or COLOR_OF[move.card], self.keepers)


def run_of(state: State) -> Run:
    """With stacking, the opponent may hold an answer to a Draw card."""
    keepers = SKIPS if state.options.stacking else KEEP_THE_TURN
    return Run(tuple(sorted(state.hands[state.turn])), state.discards[-1], state.color, keepers)


def right_plays(run: Run) -> list[Move]:
    return [move for move in run.plays() if not _left_after(run, move)]


def lines(run: Run) -> Iterator[tuple[Move, ...]]:
    if not run.hand:
        yield ()
    for move in right_plays(run):
        yield from ((move, *rest) for rest in lines(run.after(move)))


@lru_cache(maxsize=4096)
def stranded(run: Run) -> tuple[Card, ...]:
    """The fewest cards that can be left when the turn passes."""
    return min((_left_after(run, move) for move in run.plays()), key=len, default=run.hand)


def _left_after(run: Run, move: Move) -> tuple[Card, ...]:
    then = run.after(move)
    return stranded(then) if move.card in run.keepers else then.hand
