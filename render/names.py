"""People's names, made fit for a picture and for its alt text."""

import re
import unicodedata
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from itertools import count

from render import fonts
from render.fonts import HEBREW, INTER, Face, face_for
from render.typesetting import JOINERS

MAX_NAME = 40
_MAX_READ = 400
_SUFFIX = re.compile(r"(?: [0-9]{1,3})?(?: \([0-9]{1,3}\))?\Z")
_LONGEST_SUFFIX = len(" 999 (999)")
# NFKC makes fancy letters plain, but would take Thai's sara am and lone Korean letters apart.
_TO_NORMALISE = re.compile("[^\u0e33\u3131-\u3163]+")
_BLANKS = "\u115f\u1160"  # letters to Unicode, but they show nothing
_FANCY_LETTER = re.compile(r"LATIN (?:(SMALL) LETTER|CAPITAL LETTER|LETTER SMALL CAPITAL) (\w)\Z")
_MOST_MARKS = 3  # on one letter; more are piled-up decoration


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
def drawable(name: str, username: str = "") -> str:
    """The name in its own script or, if that cannot be drawn rightly here, the username.

    Empty if neither can. Emoji and other decoration that our fonts lack are dropped.
    """
    stem, suffix = split_suffix(name)
    if kept := drawable_text(stem):
        return _tidy(kept, suffix) + suffix
    return drawable(username) if username else ""


def drawable_text(text: str) -> str:
    """A line that someone wrote. Empty if a letter would be lost or wrong, or none is left."""
    plain = _TO_NORMALISE.sub(lambda part: unicodedata.normalize("NFKC", part[0]), text[:_MAX_READ])
    kept: list[str] = []
    bearer, marks, has_lost_symbols = INTER, 0, False
    for character in plain:
        kind = unicodedata.category(character)[0]
        if kind == "M" or character in JOINERS:
            if marks < _MOST_MARKS and _belongs_on(bearer, character):
                if not fonts.can_shape():
                    return ""
                kept.append(character)
                marks += 1
        elif character.isspace() or character in _BLANKS:
            kept.append(" ")
            bearer = INTER
        elif kind != "C":
            face = _face_that_draws(character)
            shown = character if face else _plain_letter(character)
            if not shown and character.isalnum():
                return ""
            kept.append(shown or " ")
            bearer, marks = face or INTER, 0
            has_lost_symbols |= not shown
    if has_lost_symbols and not any(map(str.isalnum, kept)):
        return ""
    return " ".join("".join(kept).split())


def _belongs_on(face: Face, mark: str) -> bool:
    """A vowel sign on a letter of its own script. Any other mark is decoration."""
    return face.is_shaped and (mark in JOINERS or face_for(mark) is face)


def _face_that_draws(character: str) -> Face | None:
    if "LETTER SMALL CAPITAL" in unicodedata.name(character, "") and _plain_letter(character):
        return None  # Inter has only some of them, which would not match the rest
    face = face_for(character)
    # Hebrew without vowel points needs only ordering, which we do ourselves.
    needs_raqm = face is not None and face.is_shaped and face is not HEBREW
    return None if needs_raqm and not fonts.can_shape() else face


def _plain_letter(character: str) -> str:
    """For the fancy Latin letters that NFKC leaves, such as 🅰 and small capitals."""
    found = _FANCY_LETTER.search(unicodedata.name(character, ""))
    if found is None:
        return ""
    return found[2].lower() if found[1] else found[2]
