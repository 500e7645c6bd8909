"""A leaderboard as a picture.

    board_picture(title, "March 2026", ("Won", "Played"), [BoardRow(1, "Ann", ("7", "9"))], alt)

Give it names as people wrote them, and at most ten lines. Draw it off the event loop, with
`workers.page`. `cogs.rankings.leaderboard_screens.public_screen` does all this for a page.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from render.canvas import WIDTH, Canvas
from render.icons import icon
from render.lettering import look
from render.names import drawable, drawable_text, told_apart
from render.palette import HUES
from render.pen import Pen, Sprite, polar
from render.plates import WAITING, WINNER, Plate
from render.scene import Picture
from render.typesetting import length

BANNER = 136  # its height
UNPLACED = 0  # a line's place while nobody has one

_MARGIN, _GAP, _SIGN = 14, 6, 30
_HEADINGS, _TAG = 50, 36
_ROW, _FIRSTS_ROW = 58, 76
_NAME_X, _NAME_SIZE, _NAME_ROOM = 88, 33, 336
_COLUMN_XS, _COLUMN_ROOM = (498, 634), 128
_FAN = (("red", -38), ("yellow", 38), ("green", -17), ("blue", 17))  # behind the cup
_MEDALS = {2: ("silver", "ink"), 3: ("yellow-deep", "paper")}  # metal and numeral


class BoardRow(NamedTuple):
    place: int
    name: str
    figures: tuple[str, str]  # the one that ranks it comes first
    sign: str = ""  # an icon after the name
    has_medal: bool = True  # at a place that gives one
    stand_in: str = "?"  # for a name that cannot be drawn
    tag: str | None = None  # their team's letter, before the name; empty to leave its room


class Inset(NamedTuple):
    """Something to draw under the banner."""

    height: int
    draw: Callable[[Canvas, int], None]  # is given its top


def board_picture(
    title: str,
    period: str,
    headings: tuple[str, str],
    lines: Sequence[BoardRow],
    alt: str,
    high_contrast: bool = False,
    inset: Inset | None = None,
) -> Picture:
    heights = [_FIRSTS_ROW if line.place == 1 else _ROW for line in lines]
    top = BANNER + (inset.height if inset else 0) + _HEADINGS
    canvas = Canvas(WIDTH, top + sum(heights) + _GAP * (len(lines) - 1) + _MARGIN, high_contrast)
    draw_banner(canvas, title, period)
    if inset:
        inset.draw(canvas, BANNER)
    for heading, x in zip(headings, _COLUMN_XS, strict=True):
        canvas.text(heading, x, top - 22, 25, _COLUMN_ROOM, "muted", align="m")
    drawn = [drawable(line.name, line.stand_in) for line in lines]
    names = told_apart(drawn, lambda name: look(name, _NAME_SIZE, _NAME_ROOM))
    for line, name, height in zip(lines, names, heights, strict=True):
        _draw_row(canvas, line._replace(name=name), top, height)
        top += height + _GAP
    return canvas.picture(alt)


def draw_banner(canvas: Canvas, title: str, period: str) -> None:
    canvas.fill(0, 0, WIDTH, BANNER, "felt")
    for hue, degrees in _FAN:
        x, y = polar((120, 162), 102, degrees - 90)
        canvas.put(_card(hue, degrees), round(x), round(y), "mm")
    for number, hue in enumerate(HUES.values()):
        canvas.fill(number * WIDTH // 4, BANNER - 8, WIDTH // 4, 8, hue)
    canvas.put(_cup(), 120, BANNER - 8, "mb")
    room = WIDTH - 244 - _MARGIN
    title = drawable_text(title)
    size = 44 if length(title, 32) <= room else 36  # from which it shrinks further before a cut
    canvas.text(title, 240, 44, size, room, "paper", "felt")
    canvas.text(drawable_text(period), 240, 94, 31, room, "gold", "felt")


def draw_tag(canvas: Canvas, letter: str, left: int, y: int, plate: Plate) -> None:
    canvas.panel(left, y - _TAG // 2, _TAG, _TAG, plate.strong, plate.fill, radius=8)
    canvas.text(letter, left + _TAG // 2, y, 27, _TAG, plate.fill, plate.strong, "m")


def _draw_row(canvas: Canvas, line: BoardRow, top: int, height: int) -> None:
    plate, y = WINNER if line.place == 1 else WAITING, top + height // 2
    canvas.panel(_MARGIN, top, WIDTH - 2 * _MARGIN, height, plate.fill)
    if plate.sign:
        canvas.put(icon(plate.sign, 46, plate.strong, plate.fill), 50, y, "mm")
    elif line.place in _MEDALS and line.has_medal:
        canvas.put(_medal(line.place), 50, y, "mm")
    else:
        canvas.text(str(line.place or "–"), 50, y, 29, 60, plate.soft, plate.fill, "m")
    if line.tag:
        draw_tag(canvas, line.tag, _NAME_X, y, plate)
    indent = 0 if line.tag is None else _TAG + 10
    left, room = _NAME_X + indent, _NAME_ROOM - indent - (_SIGN + 8 if line.sign else 0)
    width = canvas.text(line.name, left, y, _NAME_SIZE, room, plate.strong, plate.fill)
    if line.sign:
        canvas.put(icon(line.sign, _SIGN, plate.soft, plate.fill), left + width + 8, y, "lm")
    styles = ((34, plate.strong), (28, plate.soft))
    for figure, x, (size, color) in zip(line.figures, _COLUMN_XS, styles, strict=True):
        canvas.text(figure, x, y, size, _COLUMN_ROOM, color, plate.fill, "m")


@lru_cache(maxsize=4)
def _card(hue: str, degrees: int) -> Sprite:
    pen = Pen(54, 80)
    pen.box((0, 0, 54, 80), "paper", 9)
    pen.box((4, 4, 50, 76), hue, 6)
    pen.turn(degrees)
    return pen.sprite("felt")


@cache
def _cup() -> Sprite:
    pen = Pen(112, 98)
    for color, edge in (("ink", 4), ("gold", 0)):
        for x in (26, 86):
            pen.arc((x, 28), 14, color, 7 + 2 * edge)
        bowl = [(28, 8), (84, 8), *(polar((56, 34), 28, turn) for turn in range(0, 181, 10))]
        pen.polygon(bowl, color, 2 + edge)
        pen.polygon([(53, 60), (59, 60), (61, 84), (51, 84)], color, 2 + edge)
        pen.polygon([(38, 85), (74, 85), (78, 96), (34, 96)], color, 2 + edge)
    pen.polygon([polar((56, 33), 7 if n % 2 else 17, 36 * n - 90) for n in range(10)], "ink")
    return pen.sprite("felt")


@lru_cache(maxsize=2)
def _medal(place: int) -> Sprite:
    metal, numeral = _MEDALS[place]
    pen = Pen(46, 46)
    pen.disc((23, 23), 23, metal)
    pen.text((23, 23), str(place), 29, numeral)
    return pen.sprite(WAITING.fill)
