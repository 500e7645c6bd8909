"""What every renderer is given besides a view, and what it gives back."""

from dataclasses import KW_ONLY, dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from render.names import spoken, told_apart
from render.words import Words

MAX_ALT = 1024


@dataclass(frozen=True)
class Scene:
    names: tuple[str, ...]  # one for each seat
    words: Words
    high_contrast: bool = False
    _: KW_ONLY
    daily: bool = False  # by the rules it is a Solo 1, but it has no pile to show
    levels: tuple[str, ...] = ()  # of the computer players, each level once
    stopped: bool = False  # the table closed in mid-game, so nobody is to move
    usernames: tuple[str, ...] = ()  # by seat, for names that cannot be drawn
    puzzle_actions: int = 0  # in a puzzle, how many its solution takes
    strength: int = 0  # of the `auto` level

    def for_alt_text(self) -> "Scene":
        names = _spoken_names(self.names, self.words)
        return self if names == self.names else replace(self, names=names)


@lru_cache(maxsize=256)
def _spoken_names(names: tuple[str, ...], words: Words) -> tuple[str, ...]:
    said = [spoken(name) or words("name-seat", number=n) for n, name in enumerate(names, 1)]
    return told_apart(said, str)


class Picture(NamedTuple):
    png: bytes
    alt: str  # at most MAX_ALT characters
