"""People's names, made fit for a picture and for its alt text."""

import re
import unicodedata
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from itertools import count

from anyascii import anyascii

from render.fonts import can_draw

MAX_NAME = 40
_MAX_READ = 400
_SUFFIX = re.compile(r"(?: [0-9]{1,3})?(?: \([0-9]{1,3}\))?\Z")
_LONGEST_SUFFIX = len(" 999 (999)")


def split_suffix(name: str) -> tuple[str, str]:
    """A name, and the number that tells it from a namesake, which no cut may lose."""
    found = _SUFFIX.search(name, max(len(name) - _LONGEST_SUFFIX, 0))
    assert found is not None
    return name[: found.start()], found[0]


def told_apart(names: Sequence[str], look: Callable[[str], Hashable]) -> tuple[str, ...]:
    """Numbers each name that has the same `look` as an earlier one: Robin, Robin (2)."""
    given = {look(name) for name in names}
    taken: set[Hashable] = set()
    distinct = []
    for name in names:
        shown = name
        if look(name) in taken:
            numbered = (f"{name} ({number})" for number in count(2))
            shown = next(each for each in numbered if look(each) not in given | taken)
        taken.add(look(shown))
        distinct.append(shown)
    return tuple(distinct)


def _tidy(text: str, suffix: str) -> str:
    return " ".join(text.split())[: MAX_NAME - len(suffix)].rstrip()


def spoken(name: str) -> str:
    """One short line in the name's own script, without control or direction marks."""
    stem, suffix = split_suffix(name)
    printable = "".join(c for c in stem[:_MAX_READ] if c.isprintable() or c.isspace())
    return (_tidy(printable, suffix) + suffix).lstrip()


@lru_cache(maxsize=4096)
def drawable(name: str) -> str:
    """The name in characters that our font has; empty if nothing readable is left.

    Other scripts are romanised. Emoji are dropped, unless they are the whole name.
    """
    stem, suffix = split_suffix(name)
    kept = drawable_text(stem)
    if not kept:
        spelled = anyascii(unicodedata.normalize("NFKC", stem[:_MAX_READ]))
        kept = spoken(spelled).replace(":", " ").replace("_", " ")
    return (_tidy(kept, suffix) + suffix).lstrip()


def drawable_text(text: str) -> str:
    """A line that may hold a name, with other scripts romanised and emoji dropped."""
    plain = unicodedata.normalize("NFKC", text[:_MAX_READ])
    return " ".join("".join(map(_stand_in, plain)).split())


def _stand_in(character: str) -> str:
    if character.isspace():
        return " "
    kind = unicodedata.category(character)[0]
    if kind == "C":
        return ""
    # A mark that did not join its letter is either a vowel sign or piled-up decoration.
    if kind == "M":
        return "" if ord(character) < 0x0900 else "".join(filter(str.isalpha, anyascii(character)))
    if can_draw(character):
        return character
    return " " if kind == "S" else anyascii(character)
