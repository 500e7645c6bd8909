"""Randomness that is the same on every Python, so that records replay for ever.

Changing anything here changes every stored game.
"""

import hashlib
import struct
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def numbers(seed: int, label: str, count: int) -> tuple[int, ...]:
    """`count` 64-bit numbers: SHAKE-256 of "seed:label", read as big-endian."""
    digest = hashlib.shake_256(f"{seed}:{label}".encode()).digest(8 * count)
    return struct.unpack(f">{count}Q", digest)


def shuffled(items: Sequence[T], seed: int, label: str) -> tuple[T, ...]:
    """The items, sorted by one number each, rounded to a double because that sorts faster."""
    keys = list(map(float, numbers(seed, label, len(items))))
    return tuple([items[index] for index in sorted(range(len(items)), key=keys.__getitem__)])
