"""Line charts. Each line has its own marker and a label, as well as a colour."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from math import ceil, floor, log10
from typing import NamedTuple

from render.canvas import WIDTH, Canvas
from render.pen import Pen, Point, Sprite, polar
from render.plates import shown_name
from render.scene import Picture, Scene

_HEIGHT = 440
_LEFT, _TOP, _RIGHT, _BOTTOM = 96, 134, 692, 388
_PAD = 12  # around the plot, for markers on its edge
_MOST_POINTS = 300  # a longer line is sampled evenly
_MOST_MARKERS = 16
_FLAG_WIDTH = 16
_STYLES = (("yellow", 0), ("blue", 4), ("paper", 3), ("red", 5))  # colour, marker's corners


class _Line(NamedTuple):
    label: str
    values: Sequence[float | None]
    is_sparse: bool = False  # it runs on past a None, and every value has a marker


def rating_chart(
    series: Mapping[str, Sequence[float]],
    title: str,
    alt: str,
    high_contrast: bool = False,
) -> Picture:
    """The starting rating, as game 0, and the rating after each game, with one line for each label.

    A name in the title must be `drawable` and `isolated`.
    """
    lines = [_Line(label, values) for label, values in series.items() if values]
    return _chart(title, lines, high_contrast, first=0).picture(alt)


def distance_chart(
    distances: Sequence[Sequence[int | None]], scene: Scene, flags: Mapping[int, str]
) -> Picture:
    """Each seat's distance from a finish at the start and after every action. None leaves a gap."""
    return _seats_chart(scene.words("chart-distance"), distances, min, scene, flags)


def blocks_chart(
    blocks: Sequence[Sequence[int]], scene: Scene, flags: Mapping[int, str]
) -> Picture:
    return _seats_chart(scene.words("chart-blocks"), blocks, max, scene, flags)


def _seats_chart(
    title: str,
    series: Sequence[Sequence[int | None]],
    best_of: Callable[[list[int]], int],
    scene: Scene,
    flags: Mapping[int, str],
) -> Picture:
    lines = [(shown_name(scene, seat), values) for seat, values in enumerate(series)]
    alt = [title]
    for name, values in zip(scene.for_alt_text().names, series, strict=False):
        if known := [value for value in values if value is not None]:
            figures = {"first": known[0], "best": best_of(known), "last": known[-1]}
            alt.append(scene.words("chart-distance-seat", player=name, **figures))
    return review_chart(title, lines, flags, "\n".join(alt), scene.high_contrast)


def review_chart(
    title: str,
    series: Sequence[tuple[str, Sequence[float | None]]],
    flags: Mapping[int, str],
    alt: str,
    high_contrast: bool = False,
    *,
    first: int = 0,
    percent: bool = False,
    sparse: bool = False,
) -> Picture:
    """Labelled lines over a game's course, from zero up, or from 0% to 100%.

    `flags` mark indexes into the values. Keep their texts to a numeral.
    `sparse` lines were measured only here and there: they join their values across each None.
    """
    lines = [_Line(label, values, sparse) for label, values in series]
    canvas = _chart(title, lines, high_contrast, first, flags, from_zero=True, percent=percent)
    return canvas.picture(alt)


def _round_step(span: float, most: int) -> int:
    """The smallest of 1, 2, 5, 10, 20... that covers the span in so many steps."""
    least = max(span / most, 1)
    unit: int = 10 ** floor(log10(least))
    return next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= least)


def _chart(
    title: str,
    lines: Sequence[_Line],
    high_contrast: bool,
    first: int,
    flags: Mapping[int, str] | None = None,
    from_zero: bool = False,
    percent: bool = False,
) -> Canvas:
    """`first` is the number under the first value of each line."""
    values = [value for line in lines for value in line.values if value is not None] or [0]
    lowest, highest = 0 if from_zero else min(values), 100 if percent else max(values)
    step = _round_step(highest - lowest, 5)
    low, high = floor(lowest / step) * step, ceil(highest / step) * step
    if low == high:
        low, high = low - (not from_zero), high + 1
    length = max((len(line.values) for line in lines), default=1)

    def x_of(index: int) -> int:
        return _LEFT + round((_RIGHT - _LEFT) * (index / (length - 1) if length > 1 else 0.5))

    def y_of(value: float) -> int:
        return _BOTTOM - round((_BOTTOM - _TOP) * (value - low) / (high - low))

    canvas = Canvas(WIDTH, _HEIGHT, high_contrast)
    canvas.text(title, 20, 32, 30, WIDTH - 40)
    for level in range(low, high + 1, step):
        canvas.fill(_LEFT, y_of(level) - 1, _RIGHT - _LEFT, 2, "panel")
        canvas.text(f"{level}{'%' * percent}", _LEFT - 18, y_of(level), 22, 70, "muted", align="r")
    stride = _round_step(length - 1, 8)
    for index in range(-first % stride, length, stride):
        canvas.text(str(index + first), x_of(index), _BOTTOM + 28, 22, 56, "muted", align="m")
    flagged: list[int] = []
    for index, text in (flags or {}).items():
        if all(abs(x_of(index) - x) >= _FLAG_WIDTH for x in flagged):  # or it would cover one
            flagged.append(x_of(index))
            _draw_flag(canvas, x_of(index), text)
    pen = Pen(_RIGHT - _LEFT + 2 * _PAD, _BOTTOM - _TOP + 2 * _PAD)
    for number, line in enumerate(lines):
        measured = (each for each in enumerate(line.values) if each[1] is not None)
        points = [
            None if value is None else (x_of(index) - _LEFT + _PAD, y_of(value) - _TOP + _PAD)
            for index, value in (measured if line.is_sparse else _sampled(line.values))
        ]
        _plot(pen, points, number, mark_all=line.is_sparse)
        room = (WIDTH - 40) // len(lines)
        canvas.put(_key(number), 20 + number * room, 74, "lm")
        canvas.text(line.label, 72 + number * room, 74, 24, room - 60)
    canvas.put(pen.sprite("table"), _LEFT - _PAD, _TOP - _PAD)
    return canvas


def _sampled(values: Sequence[float | None]) -> list[tuple[int, float | None]]:
    count = min(len(values), _MOST_POINTS)
    indexes = (point * (len(values) - 1) // max(count - 1, 1) for point in range(count))
    return [(index, values[index]) for index in indexes]


def _draw_flag(canvas: Canvas, x: int, text: str) -> None:
    for y in range(_TOP - 14, _BOTTOM, 14):
        canvas.fill(x - 1, y, 3, 8, "muted")
    canvas.text(text, x, _TOP - 32, 22, 40, align="m")  # above its line, so neighbours stay apart


def _plot(pen: Pen, points: Sequence[Point | None], number: int, *, mark_all: bool) -> None:
    color, _ = _STYLES[number % len(_STYLES)]
    for _, stretch in groupby(points, bool):
        if len(joined := [point for point in stretch if point]) > 1:
            pen.line(joined, color, 6 if number == 0 else 4)
    known = [point for point in points if point]
    stride = 1 if mark_all else max(ceil(len(known) / _MOST_MARKERS), 1)
    for point in known[::-stride]:
        _marker(pen, point, number)


def _marker(pen: Pen, center: Point, number: int) -> None:
    color, corners = _STYLES[number % len(_STYLES)]
    if corners:
        pen.polygon((polar(center, 9, 360 * n / corners - 90) for n in range(corners)), color, 1)
    else:
        pen.disc(center, 9, color)


def _key(number: int) -> Sprite:
    pen = Pen(44, 24)
    pen.line([(3, 12), (41, 12)], _STYLES[number % len(_STYLES)][0], 4)
    _marker(pen, (22, 12), number)
    return pen.sprite("table")
