"""A player's profile as a card to post, and their badges as a sheet."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from render.badges import medal
from render.canvas import WIDTH, Canvas
from render.palette import HUES
from render.pen import Pen, Sprite
from render.scene import Picture

_MARGIN, _GAP, _PAD = 16, 10, 18
_HEADER, _TILE = 140, 136
_LINE_WIDTH, _LINE_HEIGHT, _LINE_POINTS = 130, 56, 40
_MEDAL, _NAMED_ROW, _NAMED_COLUMNS = 96, 170, 4


class Figure(NamedTuple):
    """One tile of the card."""

    label: str
    value: str
    detail: str = ""
    course: Sequence[int] = ()  # drawn as a small line beside the value


class Shown(NamedTuple):
    """A badge as it is drawn."""

    badge: str
    name: str
    is_earned: bool


class Card(NamedTuple):
    name: str  # must be `drawable`
    subtitle: str
    figures: Sequence[Figure]
    badges_title: str
    badges: Sequence[Shown]


def profile_card(card: Card, alt: str, high_contrast: bool = False) -> Picture:
    """The hardest badges earned are large and named. The rest make a row of small ones."""
    earned = [each for each in reversed(card.badges) if each.is_earned]
    named = earned[:_NAMED_COLUMNS]
    rest = [*earned[_NAMED_COLUMNS:], *(each for each in card.badges if not each.is_earned)]
    shelf = _HEADER + _MARGIN + (len(card.figures) + 1) // 2 * (_TILE + _GAP)
    last_row = shelf + 56 + _named_height(named)
    step = min((WIDTH - _MARGIN) // max(len(rest), 1), _MEDAL)
    canvas = Canvas(WIDTH, last_row + step + _GAP, high_contrast)
    _draw_header(canvas, card)
    half = (WIDTH - 2 * _MARGIN - _GAP) // 2
    for number, figure in enumerate(card.figures):
        row, column = divmod(number, 2)
        is_alone = number == len(card.figures) - 1 and not column
        x, y = _MARGIN + column * (half + _GAP), _HEADER + _MARGIN + row * (_TILE + _GAP)
        _draw_figure(canvas, figure, x, y, WIDTH - 2 * _MARGIN if is_alone else half)
    canvas.text(card.badges_title, WIDTH // 2, shelf + 26, 28, WIDTH - 40, "gold", align="m")
    _draw_named(canvas, named, shelf + 56, high_contrast)
    for number, each in enumerate(rest):
        x = WIDTH // 2 + (2 * number + 1 - len(rest)) * step // 2
        canvas.put(_medal(each, step - 6, high_contrast), x, last_row, "mt")
    return canvas.picture(alt)


def badge_sheet(badges: Sequence[Shown], alt: str, high_contrast: bool = False) -> Picture:
    canvas = Canvas(WIDTH, _named_height(badges) + _MARGIN, high_contrast)
    _draw_named(canvas, badges, _MARGIN, high_contrast)
    return canvas.picture(alt)


def _draw_header(canvas: Canvas, card: Card) -> None:
    canvas.fill(0, 0, WIDTH, _HEADER, "felt")
    for number, hue in enumerate(HUES.values()):
        canvas.fill(number * WIDTH // 4, _HEADER - 8, WIDTH // 4, 8, hue)
    x, room = _MARGIN + _PAD, WIDTH - 2 * (_MARGIN + _PAD)
    if best := next((each for each in reversed(card.badges) if each.is_earned), None):
        canvas.put(medal(best.badge, 108, on="felt"), WIDTH - _MARGIN, 66, "rm")
        room -= 104
    canvas.text(card.name, x, 48, 52, room, "paper", "felt")
    canvas.text(card.subtitle, x, 102, 26, room, "gold", "felt")


def _draw_figure(canvas: Canvas, figure: Figure, x: int, y: int, width: int) -> None:
    canvas.panel(x, y, width, _TILE, "panel")
    left, room = x + _PAD, width - 2 * _PAD
    canvas.text(figure.label, left, y + 25, 24, room, "muted", "panel")
    taken = canvas.text(figure.value, left, y + 68, 50, room, "paper", "panel")
    canvas.text(figure.detail, left, y + 112, 23, room, "muted", "panel")
    if len(figure.course) > 1 and taken + _GAP + _LINE_WIDTH <= room:
        last = len(figure.course) - 1
        steps = min(last, _LINE_POINTS)
        sampled = tuple(figure.course[step * last // steps] for step in range(steps + 1))
        canvas.put(_line(sampled), left + room, y + 68, "rm")


@lru_cache(maxsize=16)
def _line(values: tuple[int, ...]) -> Sprite:
    pen, low, span = Pen(_LINE_WIDTH, _LINE_HEIGHT), min(values), max(values) - min(values) or 1
    points = [
        (
            6 + (_LINE_WIDTH - 12) * number / (len(values) - 1),
            _LINE_HEIGHT - 6 - (_LINE_HEIGHT - 12) * (value - low) / span,
        )
        for number, value in enumerate(values)
    ]
    for stretch in pairwise(points):
        pen.line(stretch, "gold", 3.5)
    pen.disc(points[-1], 6, "paper")
    return pen.sprite("panel")


def _medal(shown: Shown, size: int, high_contrast: bool) -> Sprite:
    outline = "muted" if high_contrast else "steel"
    return medal(shown.badge, size, None if shown.is_earned else outline)


def _named_height(badges: Sequence[Shown]) -> int:
    return -(-len(badges) // _NAMED_COLUMNS) * _NAMED_ROW


def _draw_named(canvas: Canvas, badges: Sequence[Shown], top: int, high_contrast: bool) -> None:
    step = (WIDTH - _MARGIN) // _NAMED_COLUMNS
    for number, each in enumerate(badges):
        row, column = divmod(number, _NAMED_COLUMNS)
        in_row = min(len(badges) - row * _NAMED_COLUMNS, _NAMED_COLUMNS)
        x, y = WIDTH // 2 + (2 * column + 1 - in_row) * step // 2, top + row * _NAMED_ROW
        canvas.put(_medal(each, _MEDAL, high_contrast), x, y, "mt")
        color = "paper" if each.is_earned else "muted"
        canvas.paragraph(each.name, x, y + _MEDAL + 30, 23, step - _GAP, 2, color, align="m")
