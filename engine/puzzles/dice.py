"""A stream of choices from a seed, which unlike `random` is the same on every Python."""

from collections.abc import Sequence
from itertools import count
from typing import TypeVar

from engine.chance import numbers, shuffled

T = TypeVar("T")


class Dice:
    def __init__(self, seed: int, label: str) -> None:
        self._numbers = (n for batch in count() for n in numbers(seed, f"{label} {batch}", 64))

    def number(self) -> int:
        return next(self._numbers)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.number() % len(options)]

    def shuffled(self, items: Sequence[T]) -> tuple[T, ...]:
        return shuffled(items, self.number(), "dice")
