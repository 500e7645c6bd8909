"""A player's name plate. Its colour and its sign both tell the player's standing."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from render.canvas import Canvas
from render.fonts import font
from render.icons import icon
from render.lettering import fitted
from render.names import drawable, told_apart
from render.scene import Scene

# Less than any plate gives a name, so that names which differ here differ in every picture.
_TIGHT_SIZE, _TIGHT_ROOM = 28, 186


class Plate(NamedTuple):
    fill: str
    strong: str  # for the name
    soft: str  # for details
    sign: str | None = None


WAITING = Plate("panel", "paper", "muted")
TO_MOVE = Plate("paper", "ink", "steel", "turn")
WINNER = Plate("gold", "ink", "ink", "crown")
RESIGNED = Plate("panel", "muted", "muted", "flag")


def plate_for(seat: int, turn: int | None, winner: int | None, resigned: Collection[int]) -> Plate:
    if seat == winner:
        return WINNER
    if seat in resigned:
        return RESIGNED
    return TO_MOVE if seat == turn else WAITING


def shown_name(scene: Scene, seat: int) -> str:
    """Drawable, and unlike the other seats' names even when it is cut to fit."""
    names = tuple(
        drawable(name) or scene.words("seat-number", number=number)
        for number, name in enumerate(scene.names)
    )
    return _distinct(names)[seat]


@lru_cache(maxsize=1024)
def _distinct(names: tuple[str, ...]) -> tuple[str, ...]:
    return told_apart(names, _look)


@lru_cache(maxsize=256)
def _look(name: str) -> bytes:
    """Pixels, since letters of two alphabets can look the same."""
    text, _ = fitted(name, _TIGHT_SIZE, _TIGHT_ROOM)
    return bytes(font(12).getmask(text))


def write_name(
    canvas: Canvas, plate: Plate, name: str, x: int, y: int, size: int, room: int
) -> None:
    indent = 0
    if plate.sign:
        canvas.put(icon(plate.sign, size - 2, plate.strong, plate.fill), x, y, "lm")
        indent = size + 4
    canvas.text(name, x + indent, y, size, room - indent, plate.strong, plate.fill)
