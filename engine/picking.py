"""Choices that the computer players of every game share."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeVar

from engine.game import GameEvent

T = TypeVar("T")


def best_of(options: Sequence[T], score: Callable[[T], Any], chance: Random) -> T:
    """The option with the highest score; ties at random."""
    scores = [score(option) for option in options]
    top = max(scores)
    return chance.choice([o for o, value in zip(options, scores, strict=True) if value == top])


def at_random(view: Any, history: Sequence[GameEvent], chance: Random) -> Any:
    """The `random` baseline: a uniformly random legal move, but it never keeps a drawn card."""
    return chance.choice([move for move in view.legal if getattr(move, "kind", "") != "pass"])
