"""Which way each character of a line runs, by Unicode's bidirectional algorithm (UAX #9).

Pillow orders text only within one font, and only with FriBiDi. A name can need several fonts.
Names hold no direction marks, so the rules for those are left out.
"""

import re
import unicodedata

# One letter for each class, so that the rules can be patterns. Any other is neutral: "n".
_LETTERS = {
    "L": "L",
    "R": "R",
    "AL": "A",  # left to right, right to left, Arabic
    "EN": "e",
    "AN": "a",  # European and Arabic digits
    "ES": "+",
    "ET": "%",
    "CS": ",",  # what can be part of a number
    "NSM": "m",
    "BN": "m",  # marks and joiners
}
_CLOSING = dict(zip("([{「『【《〈", ")]}」』】》〉", strict=True))
_OPPOSITES = _CLOSING | {"<": ">", "«": "»", "‹": "›", "≤": "≥"}
MIRRORED = str.maketrans(_OPPOSITES | {right: left for left, right in _OPPOSITES.items()})
_SIDE = str.maketrans("ea", "RR")  # beside a neutral, digits count as right to left


def levels(text: str) -> list[int]:
    """For each character: even runs left to right, odd right to left, and higher lies within."""
    kinds = "".join(_LETTERS.get(unicodedata.bidirectional(each), "n") for each in text)
    first = re.search("[LRA]", kinds)
    base = "L" if first is None or first[0] == "L" else "R"
    kinds = _with_brackets(text, _with_numbers(base + kinds)[1:], base)
    sides = f"{base}{kinds}{base}".translate(_SIDE)
    sides = re.sub(r"(?<=([LR]))n+(?=\1)", lambda run: run[1] * len(run[0]), sides)  # N1
    sides = sides.replace("n", base)[1:-1]  # N2
    left = 0 if base == "L" else 2
    return [
        2 if kind in "ea" else 1 if side == "R" else left
        for kind, side in zip(kinds, sides, strict=True)
    ]


def _with_numbers(kinds: str) -> str:
    """Rules W1 to W7."""
    kinds = re.sub("([^m])m+", lambda run: run[1] * len(run[0]), kinds)
    kinds = re.sub("A[^LR]*", lambda run: run[0].replace("e", "a"), kinds).replace("A", "R")
    kinds = re.sub("(?<=a),(?=a)", "a", re.sub("(?<=e)[+,](?=e)", "e", kinds))
    kinds = re.sub("%*e[e%]*", lambda run: "e" * len(run[0]), kinds)
    kinds = re.sub("[+%,]", "n", kinds)
    return re.sub("L[^R]*", lambda run: run[0].replace("e", "L"), kinds)


def _with_brackets(text: str, kinds: str, base: str) -> str:
    """Rule N0: both brackets of a pair run the same way."""
    resolved = list(kinds)
    for start, end in _bracket_pairs(text):
        sides = "".join(resolved).translate(_SIDE)
        inside, before = sides[start:end].replace("n", ""), (base + sides[:start]).rstrip("n")
        if inside:
            resolved[start] = resolved[end] = base if base in inside else before[-1]
    return "".join(resolved)


def _bracket_pairs(text: str) -> list[tuple[int, int]]:
    pairs: list[tuple[int, int]] = []
    opened: list[int] = []
    for index, character in enumerate(text):
        if character in _CLOSING:
            opened.append(index)
        elif matching := [start for start in opened if _CLOSING[text[start]] == character]:
            pairs.append((matching[-1], index))
            del opened[opened.index(matching[-1]) :]
    return sorted(pairs)
