"""A player's name plate. Its colour and its sign both tell the player's standing."""

from collections.abc import Collection
from typing import NamedTuple

from render.canvas import Canvas
from render.icons import icon
from render.names import drawable
from render.scene import Scene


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
    return drawable(scene.names[seat]) or scene.words("seat-number", number=seat)


def write_name(
    canvas: Canvas, plate: Plate, name: str, x: int, y: int, size: int, room: int
) -> None:
    indent = 0
    if plate.sign:
        canvas.put(icon(plate.sign, size - 2, plate.strong, plate.fill), x, y, "lm")
        indent = size + 4
    canvas.text(name, x + indent, y, size, room - indent, plate.strong, plate.fill)
