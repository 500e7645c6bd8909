"""What every renderer is given besides a view, and what it gives back."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from render.names import spoken, told_apart
from render.words import Words

MAX_ALT = 1024


@dataclass(frozen=True)
class Scene:
    names: tuple[str, ...]  # one for each seat
    words: Words
    high_contrast: bool = False
    daily: bool = False  # by the rules it is a Solo 1, but it has no pile to show
    levels: tuple[str, ...] = ()  # of the computer players, each level once

    def for_alt_text(self) -> "Scene":
        names = tuple(
            spoken(name) or self.words("seat-number", number=seat)
            for seat, name in enumerate(self.names)
        )
        return replace(self, names=told_apart(names, str))


class Picture(NamedTuple):
    png: bytes
    alt: str  # at most MAX_ALT characters
