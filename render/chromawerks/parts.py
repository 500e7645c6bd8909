"""The machinery: one quadrant of each kind, and the machine that four of a kind make."""

from collections.abc import Callable
from functools import lru_cache

from render.pen import Pen, Point, Sprite, polar

_FIELDS = {"R": "red", "Y": "yellow", "B": "blue", "X": "ink"}
_SIGNS = {"R": "paper", "Y": "ink", "B": "paper", "X": "muted"}
_SMALL = 38  # pixels; below this a quadrant is a plain sign
_CORNER_TURNS = (0, 90, 270, 180)  # from the top left quadrant, in reading order


def _gear(pen: Pen, center: Point, radius: float, teeth: int, color: str, phase: float) -> None:
    pitch, root = 360 / teeth, radius - 5.2
    outline = ((root, -0.3), (radius, -0.17), (radius, 0.17), (root, 0.3))
    pen.polygon(
        (
            polar(center, reach, phase + (tooth + offset) * pitch)
            for tooth in range(teeth)
            for reach, offset in outline
        ),
        color,
    )


def _cog(pen: Pen, center: Point, radius: float, teeth: int, phase: float) -> None:
    _gear(pen, center, radius, teeth, "red-pale", phase)
    pen.disc(center, radius * 0.48, "red-deep")
    pen.disc(center, radius * 0.2, "red-pale")


def _pulley(pen: Pen, center: Point, radius: float) -> None:
    pen.disc(center, radius, "yellow-deep")
    pen.disc(center, radius * 0.72, "yellow-pale")
    pen.disc(center, radius * 0.28, "ink")


def _belt(pen: Pen, first: Point, large: float, second: Point, small: float, slant: float) -> None:
    """Two pulleys in a belt. `slant` is the direction from the first to the second."""
    for grow, color in ((3.6, "ink"), (0, "yellow")):
        ends = ((first, large + grow, 82), (second, small + grow, 82))
        edge = [polar(center, radius, slant + turn) for center, radius, turn in ends]
        edge += [polar(center, radius, slant - turn) for center, radius, turn in ends[::-1]]
        pen.polygon(edge, color)
        pen.disc(first, large + grow, color)
        pen.disc(second, small + grow, color)
    _pulley(pen, first, large)
    _pulley(pen, second, small)


def _flange(pen: Pen, center: Point, upright: bool) -> None:
    x, y = center
    across, down = (4, 12) if upright else (12, 4)
    pen.box((x - across - 1.5, y - down - 1.5, x + across + 1.5, y + down + 1.5), "blue-deep", 3)
    pen.box((x - across, y - down, x + across, y + down), "paper", 2)


def _pipe(pen: Pen, center: Point, radius: float, span: Point = (0, 360)) -> None:
    pen.arc(center, radius, "blue-deep", 18, span)
    pen.arc(center, radius, "blue-pale", 14, span)
    pen.arc(center, radius + 3, "paper", 3, span)


# A quadrant is 50 units square, and is drawn as a top left one: its block lies at (0, 0).


def _gears(pen: Pen) -> None:
    _cog(pen, (25, 25), 21, 8, 22.5)


def _belts(pen: Pen) -> None:
    _belt(pen, (31, 31), 11, (13.5, 13.5), 6, 225)


def _pipes(pen: Pen) -> None:
    _pipe(pen, (2, 2), 29, (0, 90))
    _flange(pen, (31, 6), upright=False)
    _flange(pen, (6, 31), upright=True)


def _broken(pen: Pen) -> None:
    """A gear snapped in two, whose halves have come apart."""
    _gear(pen, (25, 25), 20, 8, "steel", 22.5)
    pen.disc((25, 25), 6, "ink")
    pen.polygon([(37, 2), (17, 22), (24, 27), (13, 48), (35, 25), (28, 20), (44, 5)], "ink", 1.5)
    pen.polygon([(36, 8), (20, 23), (26, 27), (16, 43), (32, 26), (26, 22)], "muted", 0.3)


def _sign(pen: Pen, part: str, color: str, weight: float = 1) -> None:
    if part == "R":
        pen.arc((25, 25), 11, color, 9 * weight)
    elif part == "Y":
        pen.line([(15, 15), (35, 35)], color, 12 * weight)
    elif part == "B":
        pen.line([(34, 13), (34, 34), (13, 34)], color, 10 * weight)
    else:
        pen.line([(14, 14), (36, 36)], color, 6)
        pen.line([(36, 14), (14, 36)], color, 6)


_PARTS: dict[str, Callable[[Pen], None]] = {"R": _gears, "Y": _belts, "B": _pipes, "X": _broken}


def _draw_part(pen: Pen, part: str, size: int) -> None:
    if size < _SMALL:
        _sign(pen, part, _SIGNS[part])
    else:
        _PARTS[part](pen)


@lru_cache(maxsize=384)
def quadrant(part: str, corner: int, size: int, on: str) -> Sprite:
    """`corner` counts from 0 in reading order. Parts reach towards the card's corner."""
    pen = Pen(50, 50, size / 50)
    pen.box((0, 0, 50, 50), _FIELDS[part], 5)
    _draw_part(pen, part, size)
    pen.turn(_CORNER_TURNS[corner])
    return pen.sprite(on)


@lru_cache(maxsize=256)
def wedge(part: str | None, corner: int, size: int, on: str) -> Sprite:
    """A quadrant as a quarter of the wheel where a block would form. None is only the rim."""
    pen = Pen(66, 66, size / 66)
    pen.arc((0, 0), 63, "paper" if part else "steel", 6, (0, 90))
    if part:
        pen.disc((0, 0), 60.5, _FIELDS[part])
        _draw_part(pen, part, size)
    pen.turn(_CORNER_TURNS[corner])
    return pen.sprite(on)


@lru_cache(maxsize=128)
def trace(part: str, corner: int, size: int, on: str) -> Sprite:
    """A quadrant of a card's other side: its sign alone, in its colour."""
    pen = Pen(50, 50, size / 50)
    _sign(pen, part, "muted" if part == "X" else _FIELDS[part], 1.3)
    pen.turn(_CORNER_TURNS[corner])
    return pen.sprite(on)


# A machine is 112 units square.
_HUB = (56, 56)
_DIAGONALS = (45, 135, 225, 315)


def _gearbox(pen: Pen) -> None:
    for degrees in _DIAGONALS:
        _cog(pen, polar(_HUB, 44.5, degrees), 19, 8, degrees + 22.5)
    _gear(pen, _HUB, 29, 12, "paper", 15)
    pen.disc(_HUB, 16, "red-deep")
    for degrees in _DIAGONALS:
        pen.line([_HUB, polar(_HUB, 16, degrees)], "paper", 4)
    pen.disc(_HUB, 6.5, "paper")
    pen.disc(_HUB, 2.5, "red-deep")


def _belt_drive(pen: Pen) -> None:
    pen.box((9, 9, 103, 103), "ink", 18, outline=4.5)
    for degrees in _DIAGONALS:
        _belt(pen, _HUB, 10, polar(_HUB, 41, degrees), 5, degrees)
    for degrees in _DIAGONALS:
        _pulley(pen, polar(_HUB, 41, degrees), 13.5)
    pen.disc(_HUB, 21, "ink")
    _pulley(pen, _HUB, 17.5)


def _pump(pen: Pen) -> None:
    for ends in (((20, 56), (92, 56)), ((56, 20), (56, 92))):
        pen.line(ends, "blue-deep", 12)
        pen.line(ends, "blue-pale", 8)
    _pipe(pen, _HUB, 38)
    for degrees in (0, 90, 180, 270):
        _flange(pen, polar(_HUB, 38, degrees), upright=degrees in (90, 270))
    pen.disc(_HUB, 19, "blue-deep")
    pen.disc(_HUB, 15.5, "paper")
    pen.arc(_HUB, 11, "blue", 3, (150, 390))
    pen.line([_HUB, polar(_HUB, 11, -45)], "ink", 3)
    pen.disc(_HUB, 3.5, "ink")


_MACHINES: dict[str, Callable[[Pen], None]] = {"R": _gearbox, "Y": _belt_drive, "B": _pump}


@lru_cache(maxsize=32)
def machine(color: str, size: int) -> Sprite:
    """A complete block: its four quadrants joined into one."""
    pen = Pen(112, 112, size / 112)
    pen.box((0, 0, 112, 112), "ink", 11)
    pen.box((1, 1, 111, 111), "paper", 10)
    pen.box((4, 4, 108, 108), _FIELDS[color], 7)
    _MACHINES[color](pen)
    return pen.sprite("ink")
