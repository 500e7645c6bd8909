"""Five to eight players around the table: slim plates in a ring, with arrows between them."""

from collections.abc import Sequence
from functools import lru_cache

from engine.chromeld.state import View
from render.canvas import WIDTH, Canvas
from render.icons import icon
from render.pen import Sprite
from render.plates import RESIGNED, WINNER, NameLine, Plate, shown_name
from render.scene import Scene

_PLATE_WIDTH, _PLATE_HEIGHT = 324, 52
_NAME = NameLine(14, _PLATE_HEIGHT // 2, 28, _PLATE_WIDTH - 84)
_MARGIN, _GAP, _FELT_HEIGHT = 12, 24, 272
_LEFT, _CENTER, _RIGHT = _MARGIN, (WIDTH - _PLATE_WIDTH) // 2, WIDTH - _MARGIN - _PLATE_WIDTH
_TOP = _MARGIN
_ABOVE = _TOP + _PLATE_HEIGHT + _GAP
FELT_TOP = _ABOVE + _PLATE_HEIGHT + 8
_BELOW = FELT_TOP + _FELT_HEIGHT + 8
_BOTTOM = _BELOW + _PLATE_HEIGHT + _GAP
_NEAR_LEFT, _NEAR_RIGHT = (WIDTH - _GAP) // 2 - _PLATE_WIDTH, (WIDTH + _GAP) // 2
_ONE_ON_TOP, _TWO_ON_TOP = [(_CENTER, _TOP)], [(_NEAR_LEFT, _TOP), (_NEAR_RIGHT, _TOP)]
_DOWN, _UP = [(_RIGHT, _ABOVE), (_RIGHT, _BELOW)], [(_LEFT, _BELOW), (_LEFT, _ABOVE)]
# Clockwise, in playing order.
_PLACES = {
    5: (*_ONE_ON_TOP, *_DOWN, *_UP),
    6: (*_ONE_ON_TOP, *_DOWN, (_CENTER, _BOTTOM), *_UP),
    7: (*_TWO_ON_TOP, *_DOWN, (_CENTER, _BOTTOM), *_UP),
    8: (*_TWO_ON_TOP, *_DOWN, (_NEAR_RIGHT, _BOTTOM), (_NEAR_LEFT, _BOTTOM), *_UP),
}


def height(seats: int) -> int:
    return max(y for _, y in _PLACES[seats]) + _PLATE_HEIGHT + _MARGIN


def draw(canvas: Canvas, view: View, scene: Scene, plates: Sequence[Plate]) -> None:
    places = _PLACES[len(plates)]
    for seat, (plate, (x, y)) in enumerate(zip(plates, places, strict=True)):
        count = None if plate in (WINNER, RESIGNED) else view.counts[seat]
        canvas.put(_blank_plate(plate, count), x, y)
        _NAME.write(canvas, plate, shown_name(scene, seat), x, y)
        _draw_arrow(canvas, (x, y), places[(seat + view.direction) % len(places)])


def _draw_arrow(canvas: Canvas, start: tuple[int, int], end: tuple[int, int]) -> None:
    """In the gap between two plates. Across the felt, its own arrows show the way."""
    (x, y), (next_x, next_y) = start, end
    if abs(next_y - y) > _FELT_HEIGHT:
        return
    degrees = (0 if next_x > x else 180) if y == next_y else (90 if next_y > y else -90)
    arrow = icon("turn", _GAP, "muted", "table", degrees)
    canvas.put(arrow, (x + next_x + _PLATE_WIDTH) // 2, (y + next_y + _PLATE_HEIGHT) // 2, "mm")


@lru_cache(maxsize=48)
def _blank_plate(plate: Plate, count: int | None) -> Sprite:
    """All but the name."""
    canvas, color, on = Canvas(_PLATE_WIDTH, _PLATE_HEIGHT), plate.strong, plate.fill
    canvas.panel(0, 0, _PLATE_WIDTH, _PLATE_HEIGHT, on)
    _NAME.draw_sign(canvas, plate)
    if count == 1:  # about to go out
        canvas.panel(_PLATE_WIDTH - 58, 4, 48, _PLATE_HEIGHT - 8, "red", on)
        color, on = "paper", "red"
    if count is not None:
        canvas.text(str(count), _PLATE_WIDTH - 34, _NAME.y, 38, 58, color, on, "m")
    return canvas.sprite()
