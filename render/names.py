"""People's names, made fit for a picture and for its alt text."""

import unicodedata
from functools import lru_cache

from anyascii import anyascii

from render.fonts import can_draw

MAX_NAME = 40
_MAX_READ = 400


def _tidy(text: str) -> str:
    return " ".join(text.split())[:MAX_NAME].rstrip()


def spoken(name: str) -> str:
    """One short line in the name's own script, without control or direction marks."""
    return _tidy("".join(c for c in name[:_MAX_READ] if c.isprintable() or c.isspace()))


@lru_cache(maxsize=4096)
def drawable(name: str) -> str:
    """The name in characters that our font has; empty if nothing readable is left.

    Other scripts are romanised. Emoji are dropped, unless they are the whole name.
    """
    plain = unicodedata.normalize("NFKC", name[:_MAX_READ])
    kept = _tidy("".join(map(_stand_in, plain)))
    return kept or _tidy(spoken(anyascii(plain)).replace(":", " ").replace("_", " "))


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
