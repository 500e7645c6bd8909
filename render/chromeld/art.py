"""Chromeld's cards. Each colour has a shape: red triangle, green square, blue disc, yellow star."""

from functools import lru_cache
from itertools import product

from engine.chromeld.cards import COLOR_OF, COLORS, NUMBERS, RANK_OF, REVERSE, SKIP, WILD, Card
from render.icons import arrow
from render.palette import HUES
from render.pen import Pen, Point, Sprite, polar

# A card is drawn in these units, whatever its size in pixels.
_WIDTH, _HEIGHT = 100, 144
_MIDDLE = (50, 72)
_FACE = (5.5, 5.5, 94.5, 138.5)
# The large shape: its radius, how far below its middle the rank sits, and the rank's size.
_EMBLEMS = {"R": (37, 7, 43), "G": (32, 0, 50), "B": (32, 0, 50), "Y": (37, 2, 42)}
_PRINTED = {"D": "+2", "W4": "+4"}


def card_height(width: int) -> int:
    return round(width * _HEIGHT / _WIDTH)


def _ink_on(color: str | None) -> str:
    """What reads best on a card of this colour."""
    return "ink" if color == "Y" else "paper"


def _shape(pen: Pen, color: str, center: Point, radius: float, fill: str) -> None:
    x, y = center
    if color == "R":
        corners = [polar((x, y + radius * 0.2), radius, turn) for turn in (-90, 30, 150)]
        pen.polygon(corners, fill, radius * 0.2)
    elif color == "G":
        half = radius * 0.84
        pen.box((x - half, y - half, x + half, y + half), fill, radius * 0.2)
    elif color == "B":
        pen.disc(center, radius * 0.95, fill)
    else:
        reach = (radius, radius * 0.54)
        points = [polar((x, y + radius * 0.06), reach[n % 2], n * 36 - 90) for n in range(10)]
        pen.polygon(points, fill, radius * 0.12)


def _four_shapes(pen: Pen, center: Point, spread: float, radius: float) -> None:
    for color, degrees in zip(COLORS, (-90, 0, 90, 180), strict=True):
        _shape(pen, color, polar(center, spread, degrees), radius, HUES[color])


def _rank(pen: Pen, rank: str, center: Point, size: float, color: str) -> None:
    x, y = center
    if rank == SKIP:
        radius = size * 0.33
        pen.arc(center, radius, color, size * 0.14)
        pen.line([polar(center, radius, -45), polar(center, radius, 135)], color, size * 0.13)
    elif rank == REVERSE:
        for side, degrees in ((-1, 0), (1, 180)):
            tail = x + side * size * 0.3, y + side * size * 0.2
            arrow(pen, tail, degrees, size * 0.7, color, size * 0.14)
    elif rank in _PRINTED:
        pen.text(center, _PRINTED[rank], size * 0.76, color)
    else:
        pen.text(center, rank, size, color)


def _blank(width: int, border: str, face: str) -> Pen:
    pen = Pen(_WIDTH, _HEIGHT, width / _WIDTH)
    pen.box((0, 0, _WIDTH, _HEIGHT), "ink", 12)
    pen.box((1.5, 1.5, _WIDTH - 1.5, _HEIGHT - 1.5), border, 10.5)
    pen.box(_FACE, face, 7)
    return pen


def _colored(color: str, rank: str, width: int, dimmed: bool) -> Pen:
    hue = HUES[color]
    if dimmed:
        pen = _blank(width, "steel", f"{hue}-deep")
        index, emblem, figure = "paper", hue, _ink_on(color)
    else:
        pen = _blank(width, "paper", hue)
        left, _, right, bottom = _FACE
        pen.box((left, 104, right, bottom), f"{hue}-shade", 7)
        pen.polygon([(left, 112), (right - 0.4, 32), (right - 0.4, 112)], f"{hue}-shade")
        index = emblem = _ink_on(color)
        figure = hue if color == "Y" else f"{hue}-deep"
    radius, drop, size = _EMBLEMS[color]
    _shape(pen, color, (51, 76), radius, emblem)
    _rank(pen, rank, (51, 76 + drop), size if rank in NUMBERS else size * 0.9, figure)
    _rank(pen, rank, (22, 21), 27, index)
    _shape(pen, color, (17, 42), 6.5, index)
    _shape(pen, color, (80, 124), 8, index)
    return pen


def _wild(card: Card, width: int, dimmed: bool) -> Pen:
    pen = _blank(width, "steel" if dimmed else "paper", "ink")
    left, top, right, bottom = _FACE
    for place, color in enumerate(COLORS):
        low, far = divmod(place, 2)
        x, y = (51.5, right) if far else (left, 48.5), (73.5, bottom) if low else (top, 70.5)
        pen.box((x[0], y[0], x[1], y[1]), HUES[color] + ("-deep" if dimmed else ""), 7)
    pen.disc(_MIDDLE, 37, "ink")
    pen.arc(_MIDDLE, 33, "muted" if dimmed else "paper", 2.5)
    if card == WILD:
        _four_shapes(pen, _MIDDLE, 16.5, 9.5)
        pen.text((24, 21), "W", 24, "paper")
    else:
        _rank(pen, card, _MIDDLE, 50, "paper")
        _rank(pen, card, (24, 21), 28, "paper")
    for color, corner in (("G", (80, 20)), ("B", (20, 124)), ("Y", (80, 124))):
        _shape(pen, color, corner, 8, "paper" if dimmed else _ink_on(color))
    return pen


@lru_cache(maxsize=512)
def card_face(card: Card, width: int, dimmed: bool = False, tilt: int = 0) -> Sprite:
    color = COLOR_OF[card]
    pen = _colored(color, RANK_OF[card], width, dimmed) if color else _wild(card, width, dimmed)
    pen.turn(tilt)
    return pen.sprite("table")


@lru_cache(maxsize=8)
def card_back(width: int) -> Sprite:
    pen = _blank(width, "paper", "panel")
    for row, column in product(range(9), range(6)):
        spot = 17.5 + 13 * column, 18 + 13.5 * row
        pen.polygon((polar(spot, 5, degrees) for degrees in (0, 90, 180, 270)), "steel")
    pen.disc(_MIDDLE, 33, "paper")
    pen.disc(_MIDDLE, 30.5, "ink")
    _four_shapes(pen, _MIDDLE, 16, 9)
    return pen.sprite("table")


@lru_cache(maxsize=16)
def small_back(on: str) -> Sprite:
    """One card of a player's fan."""
    pen = Pen(22, 30)
    pen.box((0, 0, 22, 30), on, 5)
    pen.box((1.5, 1.5, 20.5, 28.5), "muted" if on == "panel" else "steel", 3.5)
    pen.polygon((polar((10.5, 15), 5, degrees) for degrees in (0, 90, 180, 270)), on)
    return pen.sprite(on)


@lru_cache(maxsize=32)
def color_sign(color: str | None, size: int, on: str) -> Sprite:
    """A colour's shape, or all four when any colour will do."""
    pen = Pen(100, 100, size / 100)
    if color:
        _shape(pen, color, (50, 50), 44, HUES[color])
    else:
        _four_shapes(pen, (50, 50), 31, 17)
    return pen.sprite(on)
