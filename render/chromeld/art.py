"""Chromeld's cards. Each colour has a shape: red triangle, green square, blue disc, yellow star."""

from functools import lru_cache

from engine.chromeld.cards import COLOR_OF, COLORS, RANK_OF, REVERSE, SKIP, WILD, Card
from render.icons import arrow
from render.palette import HUES
from render.pen import Pen, Point, Sprite, polar

# A card is drawn in these units, whatever its size in pixels.
_WIDTH, _HEIGHT = 100, 144
_MIDDLE = (50, 72)
_PRINTED = {"D": "+2", "W4": "+4"}


def card_height(width: int) -> int:
    return round(width * _HEIGHT / _WIDTH)


def ink_on(color: str | None) -> str:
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
    pen.box((5.5, 5.5, _WIDTH - 5.5, _HEIGHT - 5.5), face, 7)
    return pen


def _colored(color: str, rank: str, width: int, dimmed: bool) -> Pen:
    hue = HUES[color]
    pen = _blank(width, "steel" if dimmed else "paper", f"{hue}-deep" if dimmed else hue)
    index = "paper" if dimmed else ink_on(color)
    emblem, figure = ("ink", hue) if color == "Y" else ("paper", f"{hue}-deep")
    if dimmed:
        emblem, figure = hue, ink_on(color)
    _shape(pen, color, (50, 83), 34 if color in "GB" else 36, emblem)
    lower = {"R": 7, "Y": 2}.get(color, 0)
    _rank(pen, rank, (50, 83 + lower), 42 if lower else 50, figure)
    _rank(pen, rank, (23, 23), 29, index)
    _shape(pen, color, (77, 22), 10, index)
    pen.line([(38, 129), (62, 129)], index if not dimmed else hue, 3)
    return pen


def _wild(card: Card, width: int, dimmed: bool) -> Pen:
    pen = _blank(width, "steel" if dimmed else "paper", "ink")
    if card == WILD:
        _four_shapes(pen, (50, 83), 25, 14)
        pen.text((24, 23), "W", 25, "paper")
    else:
        _four_shapes(pen, (50, 83), 31, 10)
        _rank(pen, card, (50, 83), 40, "paper")
        _rank(pen, card, (23, 23), 29, "paper")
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
    pen.box((11, 11, _WIDTH - 11, _HEIGHT - 11), "steel", 4, outline=2)
    for color, start in zip(COLORS, (-135, -45, 45, 135), strict=True):
        pen.arc(_MIDDLE, 21, HUES[color], 13, (start + 3, start + 87))
    pen.disc(_MIDDLE, 7, "paper")
    return pen.sprite("table")


@lru_cache(maxsize=16)
def small_back(on: str) -> Sprite:
    """One card of a player's fan."""
    pen = Pen(22, 30)
    pen.box((0, 0, 22, 30), on, 5)
    pen.box((1.5, 1.5, 20.5, 28.5), "muted" if on == "panel" else "steel", 3.5)
    pen.arc((11, 15), 4, on, 2.5)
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
