"""A player's name plate. Its colour and its sign both tell the player's standing."""

from collections.abc import Collection
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from render.canvas import Canvas
from render.icons import icon
from render.lettering import look
from render.names import drawable, told_apart
from render.scene import Scene
from render.words import Words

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
    return _shown_names(tuple(scene.names), scene.usernames, scene.words)[seat]


@lru_cache(maxsize=1024)
def _shown_names(
    names: tuple[str, ...], usernames: tuple[str, ...], words: Words
) -> tuple[str, ...]:
    drawn = [
        drawable(name, username) or words("name-seat", number=number)
        for number, (name, username) in enumerate(zip_longest(names, usernames, fillvalue=""), 1)
    ]
    return told_apart(drawn, lambda name: look(name, _TIGHT_SIZE, _TIGHT_ROOM))


class NameLine(NamedTuple):
    """Where a plate has its sign and, after that, its name."""

    x: int
    y: int
    size: int
    room: int

    def draw_sign(self, canvas: Canvas, plate: Plate) -> None:
        if plate.sign:
            sign = icon(plate.sign, self.size - 2, plate.strong, plate.fill)
            canvas.put(sign, self.x, self.y, "lm")

    def write(self, canvas: Canvas, plate: Plate, name: str, left: int, top: int) -> None:
        """On a plate that lies at `left` and `top`."""
        indent = self.size + 4 if plate.sign else 0
        x, y, room = left + self.x + indent, top + self.y, self.room - indent
        canvas.text(name, x, y, self.size, room, plate.strong, plate.fill, alone=True)
