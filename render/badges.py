"""Badges as medals. Each has its own sign, and one that is still to earn is only an outline."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from render.icons import draw_icon
from render.pen import Pen, Sprite, polar

# A medal is drawn on a sheet 48 units square, and its sign within the middle 24.
_SHEET = 48
_MIDDLE = (24, 24)


def _star(pen: Pen, color: str) -> None:
    points = (polar((12, 13), 5 if n % 2 else 11.5, 36 * n - 90) for n in range(10))
    pen.polygon(points, color, 0.7)


def _table(pen: Pen, color: str) -> None:
    pen.disc((12, 12), 5.6, color)
    for degrees in range(45, 360, 90):
        pen.disc(polar((12, 12), 10.6, degrees), 3.4, color)


def _two_games(pen: Pen, color: str) -> None:
    pen.box((0.5, 4, 10.5, 20), color, 2)
    for left in (12.5, 18.5):
        for top in (6.5, 12.5):
            pen.box((left, top, left + 5, top + 5), color, 1)


def _cup(pen: Pen, color: str) -> None:
    bowl = [polar((12, 8), 6.5, degrees) for degrees in range(0, 181, 20)]
    pen.polygon([*bowl, (5.5, 2), (18.5, 2)], color, 0.4)
    pen.arc((5, 7.5), 3.4, color, 1.8, (80, 280))
    pen.arc((19, 7.5), 3.4, color, 1.8, (-100, 100))
    pen.line([(12, 14), (12, 20)], color, 3)
    pen.line([(7.5, 21), (16.5, 21)], color, 3)


def _gem(pen: Pen, color: str) -> None:
    pen.polygon([(6, 4), (18, 4), (22.5, 9), (1.5, 9)], color, 0.4)
    pen.polygon([(2, 11.5), (22, 11.5), (12, 23)], color, 0.4)


def _chevrons(count: int, pen: Pen, color: str) -> None:
    for number in range(count):
        y = 12 + 7 * (number - (count - 1) / 2)
        pen.line([(3.5, y + 3), (12, y - 3), (20.5, y + 3)], color, 5.4 - 0.7 * count)


def _calendar(days: int, pen: Pen, color: str) -> None:
    pen.box((1, 2.5, 23, 23), color, 3, outline=2)
    pen.box((1, 2.5, 23, 7.5), color, 2.4)
    for x in (7, 17):
        pen.line([(x, 1), (x, 4)], color, 2.2)
    pen.text((12, 14.3), str(days), 12.5, color)


def _number(number: int, pen: Pen, color: str) -> None:
    pen.text((12, 12), str(number), 20, color)


class _Medal(NamedTuple):
    face: str
    ink: str
    sign: Callable[[Pen, str], None]
    emoji: str  # stands for it in text


_MEDALS = {
    "first-win": _Medal("red", "paper", _star, "⭐"),
    "beat-normal": _Medal("blue", "paper", partial(_chevrons, 1), "🔧"),
    "full-table": _Medal("red", "paper", _table, "🪑"),
    "all-rounder": _Medal("red", "paper", _two_games, "🎴"),
    "daily-week": _Medal("green-deep", "paper", partial(_calendar, 7), "📅"),
    "win-run": _Medal("red", "paper", partial(draw_icon, "flame"), "🔥"),
    "beat-hard": _Medal("blue", "paper", partial(_chevrons, 2), "⚙️"),
    "flawless": _Medal("green-deep", "paper", _gem, "💎"),
    "champion": _Medal("yellow", "ink", _cup, "🏆"),
    "many-wins": _Medal("yellow", "ink", partial(_number, 50), "🎖️"),
    "daily-month": _Medal("yellow", "ink", partial(_calendar, 30), "🗓️"),
    "beat-expert": _Medal("yellow", "ink", partial(_chevrons, 3), "🤖"),
}


def emoji(badge: str) -> str:
    return _MEDALS[badge].emoji


@lru_cache(maxsize=64)
def medal(badge: str, size: int, outline: str | None = None, on: str = "table") -> Sprite:
    """With a colour for its `outline`, it is still to earn."""
    face, ink, sign, _ = _MEDALS[badge]
    pen = Pen(_SHEET, _SHEET, size / _SHEET)
    if outline is None:
        for degrees in range(0, 360, 20):
            pen.disc(polar(_MIDDLE, 20, degrees), 3.8, "gold")
        pen.disc(_MIDDLE, 21, "gold")
        pen.disc(_MIDDLE, 19.6, "ink")
        pen.disc(_MIDDLE, 18.4, face)
    else:
        pen.arc(_MIDDLE, 20.5, outline, 1.6)
    with pen.moved(12, 12):
        sign(pen, outline or ink)
    return pen.sprite(on)
