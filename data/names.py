"""What people are called now, and numbers that tell namesakes apart."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import count

from engine.reading import fold

# Unicode counts these as letters or symbols, but they show nothing.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800"), " ")


def told_apart(
    names: Mapping[int, str], reserved: Iterable[str] = (), *, by_seat: bool = False
) -> dict[int, str]:
    """Numbers each name that looks like another, or like a `reserved` one: Robin 1, Robin 2.

    The keys are user ids, whose order gives the numbers. With `by_seat` they are seats, and a
    player's number is their place at the table, which nobody's renaming or leaving can shift.
    """
    taken = Counter(map(_look, (*names.values(), *reserved)))
    shown = dict(names)
    for key in sorted(key for key, name in names.items() if taken[_look(name)] > 1):
        numbered = (f"{names[key]} {number}" for number in count(key + 1 if by_seat else 1))
        shown[key] = next(each for each in numbered if _look(each) not in taken)
        taken[_look(shown[key])] = 1
    return shown


def _look(name: str) -> str:
    return fold(name if name.isascii() else name.translate(_BLANKS))
