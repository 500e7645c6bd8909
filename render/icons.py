"""Small signs that both games use. Each is drawn on a sheet 24 units square."""

from collections.abc import Callable
from functools import lru_cache

from render.pen import Pen, Point, Sprite, polar


def arrowhead(pen: Pen, base: Point, degrees: float, length: float, color: str) -> None:
    wings = (polar(base, length * 0.8, degrees + side) for side in (90, -90))
    pen.polygon([polar(base, length, degrees), *wings], color, length / 10)


def arrow(pen: Pen, tail: Point, degrees: float, length: float, color: str, width: float) -> None:
    base = polar(tail, length - 1.8 * width, degrees)
    pen.line([tail, base], color, width)
    arrowhead(pen, base, degrees, 1.8 * width, color)


def _turn(pen: Pen, color: str) -> None:
    pen.polygon([(6, 5), (19, 12), (6, 19)], color, 2)


def _crown(pen: Pen, color: str) -> None:
    pen.polygon([(2, 6), (7.5, 11), (12, 3), (16.5, 11), (22, 6), (20, 16), (4, 16)], color, 0.8)
    pen.line([(4.5, 20), (19.5, 20)], color, 2.6)


def _flag(pen: Pen, color: str) -> None:
    pen.line([(5, 3), (5, 22)], color, 2.6)
    pen.polygon([(5, 3), (21, 3), (17, 8.5), (21, 14), (5, 14)], color, 0.5)


def _flame(pen: Pen, color: str) -> None:
    base = [polar((12, 15.5), 7, degrees) for degrees in range(-20, 201, 20)]
    pen.polygon([*base, (7, 7.5), (9.5, 11), (12.5, 1.5), (15.5, 7.5)], color, 0.8)


def _lock(pen: Pen, color: str) -> None:
    pen.box((6, 1, 18, 18), color, 6, outline=3)
    pen.box((3, 10, 21, 23), color, 3)


def _tick(pen: Pen, color: str) -> None:
    pen.line([(4, 13), (10, 18), (20, 6)], color, 4.5)


def _cross(pen: Pen, color: str) -> None:
    pen.line([(5, 5), (19, 19)], color, 4.5)
    pen.line([(19, 5), (5, 19)], color, 4.5)


def _flip(pen: Pen, color: str) -> None:
    for degrees in (0, 180):
        arrow(pen, (12, 12), degrees, 11, color, 3.6)


def _rotate(pen: Pen, color: str) -> None:
    pen.arc((12, 13), 8, color, 3.4, (-10, 270))
    arrowhead(pen, (12, 5.4), 0, 6, color)


def _slide(pen: Pen, color: str) -> None:
    arrow(pen, (3.5, 12), 0, 19, color, 4.6)


def _origin(pen: Pen, color: str) -> None:
    pen.arc((12, 12), 6, color, 4)


def _swap(pen: Pen, color: str) -> None:
    arrow(pen, (4, 6.5), 0, 18, color, 3.2)
    arrow(pen, (20, 17.5), 180, 18, color, 3.2)


def _place(pen: Pen, color: str) -> None:
    pen.line([(4, 12), (20, 12)], color, 4.5)
    pen.line([(12, 4), (12, 20)], color, 4.5)


_ICONS: dict[str, Callable[[Pen, str], None]] = {
    "turn": _turn,
    "crown": _crown,
    "flag": _flag,
    "flame": _flame,
    "lock": _lock,
    "tick": _tick,
    "cross": _cross,
    "flip": _flip,
    "rotate": _rotate,
    "slide": _slide,
    "origin": _origin,
    "swap": _swap,
    "place": _place,
}


def draw_icon(name: str, pen: Pen, color: str) -> None:
    _ICONS[name](pen, color)


@lru_cache(maxsize=128)
def icon(name: str, size: int, color: str, on: str, degrees: int = 0) -> Sprite:
    pen = Pen(24, 24, size / 24)
    draw_icon(name, pen, color)
    pen.turn(degrees)
    return pen.sprite(on)
