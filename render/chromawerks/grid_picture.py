"""Cards and grids. Where four cards meet, their corners make a wheel: the place of a block.

A band across each card holds its number, its other side and its lock.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from engine.chromawerks.cards import Card, back, face
from engine.chromawerks.grid import Grid, complete_blocks, locked_cells, width
from engine.chromawerks.state import Move
from render.canvas import Canvas
from render.chromawerks.parts import machine, quadrant, trace, wedge
from render.chromawerks.text import UNKNOWN
from render.icons import icon
from render.pen import Pen, Sprite

_GAP = 6
_RIM = 4  # between a card's edge and a quadrant that meets no other
_GROUND, _PLAIN, _LOCKED, _EDGE, _WINDOW = "ink", "steel", "panel", "muted", "table"
_MARKED = "green-pale"  # no quadrant is green


class CardSize(NamedTuple):
    """In pixels."""

    width: int
    height: int
    wedge: int  # a quadrant that is part of a wheel
    outer: int  # one on the grid's edge
    other_side: int  # one of the other side
    number: int
    sign: int


SMALL = CardSize(72, 106, 35, 22, 13, 24, 18)
MEDIUM = CardSize(102, 138, 49, 30, 16, 30, 22)
LARGE = CardSize(136, 164, 62, 37, 19, 36, 28)


class Mark(NamedTuple):
    """The sign of the action that a card was part of."""

    icon: str
    degrees: int = 0


def marks(seat: int, move: Move, size: int) -> dict[tuple[int, int], Mark]:
    """The cards that a move touched, by seat and cell."""
    assert move.cell is not None
    if move.kind == "slide":
        assert move.other is not None
        in_row = (move.cell - 1) // size == (move.other - 1) // size
        degrees = (0 if in_row else 90) + (180 if move.other < move.cell else 0)
        return {
            (seat, move.cell): Mark("origin"),
            (seat, move.other): Mark("slide", degrees),
        }
    mark = Mark(move.kind, 90 if move.axis == "v" else 0)
    touched = {(seat if move.grid is None else move.grid, move.cell): mark}
    if move.other is not None:
        touched[1 - seat, move.other] = mark
    return touched


def grid_size(cards_wide: int, size: CardSize = MEDIUM) -> tuple[int, int]:
    return cards_wide * (size.width + _GAP) - _GAP, cards_wide * (size.height + _GAP) - _GAP


def draw_grid(
    canvas: Canvas, grid: Grid, x: int, y: int, marked: Mapping[int, Mark], size: CardSize = MEDIUM
) -> None:
    """On an ink ground."""

    def corner(cell: int) -> tuple[int, int]:
        row, column = divmod(cell - 1, wide)
        return x + column * (size.width + _GAP), y + row * (size.height + _GAP)

    wide, locked = width(grid), locked_cells(grid)
    for cell, card in enumerate(grid, 1):
        body = _MARKED if cell in marked else _LOCKED if cell in locked else _PLAIN
        place = corner(cell)
        _draw_card(canvas, card, _wheel_corners(cell, wide), *place, size, body)
        _draw_band(canvas, card, cell, *place, size, body, cell in locked, marked.get(cell))
    for block in complete_blocks(grid):
        left, top = corner(block.cells[3])
        joined = machine(block.color, 2 * size.wedge + _GAP)
        canvas.put(joined, left - _GAP // 2, top - _GAP // 2, "mm")


def draw_side(canvas: Canvas, side: str, x: int, y: int, size: int, on: str) -> None:
    """Four quadrants of `size` pixels each, around a point."""
    gap = 1 if size < 50 else 2
    for corner, part in enumerate(side):
        low, right = divmod(corner, 2)
        left, top = x - size - 1 + right * (size + gap), y - size - 1 + low * (size + gap)
        canvas.put(quadrant(part, corner, size, on), left, top)


def draw_other_side(canvas: Canvas, card: Card, x: int, y: int, size: int, on: str) -> None:
    """Four quiet signs of `size` pixels each, around a point."""
    _draw_traces(canvas, back(card), x, y, size, on)


def _draw_traces(canvas: Canvas, side: str, x: int, y: int, size: int, on: str) -> None:
    for corner, part in enumerate(side):
        low, right = divmod(corner, 2)
        canvas.put(trace(part, corner, size, on), x - size + right * size, y - size + low * size)


@lru_cache(maxsize=64)
def _wheel_corners(cell: int, cards_wide: int) -> tuple[bool, ...]:
    """For each corner of a cell in reading order, whether it meets three others."""
    row, column = divmod(cell - 1, cards_wide)
    return tuple(
        0 < row + low < cards_wide and 0 < column + right < cards_wide
        for low in (0, 1)
        for right in (0, 1)
    )


def _draw_band(
    canvas: Canvas,
    card: Card | None,
    cell: int,
    x: int,
    y: int,
    size: CardSize,
    body: str,
    locked: bool,
    mark: Mark | None,
) -> None:
    middle = y + size.height // 2
    if card is None:
        center = x + size.width // 2
        canvas.text(str(cell), center, middle, size.number + 6, size.width, "muted", _GROUND, "m")
        return
    ink, room = "ink" if mark else "paper", size.width // 2 - size.other_side
    canvas.text(str(cell), x + room // 2 + 1, middle, size.number, room - 4, ink, body, "m")
    signs = []
    if mark:
        signs.append((mark.icon, ink, mark.degrees))
    if locked:
        signs.append(("lock", ink if mark else "gold", 0))
    each = size.sign if len(signs) == 1 else size.height // 2 - size.wedge
    for place, (name, color, degrees) in enumerate(signs):
        sign_y = middle + (2 * place + 1 - len(signs)) * each // 2
        sign = icon(name, each, color, body, degrees)
        canvas.put(sign, x + size.width - room // 2 - 2, sign_y, "mm")


@lru_cache(maxsize=16)
def _blank(size: CardSize, body: str, edge: str) -> Sprite:
    pen = Pen(size.width, size.height)
    pen.box((0, 0, size.width, size.height), edge, 8)
    pen.box((2, 2, size.width - 2, size.height - 2), body, 6)
    return pen.sprite(_GROUND)


def _draw_card(
    canvas: Canvas,
    card: Card | None,
    in_wheel: tuple[bool, ...],
    x: int,
    y: int,
    size: CardSize,
    body: str,
) -> None:
    """In quarters, since there are too many whole cards to keep."""
    known = card if card != UNKNOWN else None
    parts = face(known) if known else (None,) * 4
    across, down = size.width // 2, size.height // 2
    for corner, (part, meets) in enumerate(zip(parts, in_wheel, strict=True)):
        quarter = _quarter(part, corner, meets, size, body, card is None)
        canvas.put(quarter, x + corner % 2 * across, y + corner // 2 * down)
    if known:
        canvas.put(_window(back(known), size.other_side, body), x + across, y + down, "mm")
    elif card:
        canvas.text("?", x + across, y + down, across, size.width, "ink", body, "m")


@lru_cache(maxsize=512)
def _quarter(
    part: str | None, corner: int, meets: bool, size: CardSize, body: str, is_empty: bool
) -> Sprite:
    """With the ground around its rounded corner."""
    body = _GROUND if is_empty else body
    blank = _blank(size, body, body if body == _MARKED else _PLAIN if is_empty else _EDGE)
    card = Canvas(size.width, size.height)
    card.put(blank, 0, 0)
    low, right = divmod(corner, 2)
    x, y, anchor = right * size.width, low * size.height, "lr"[right] + "tb"[low]
    if meets:
        card.put(wedge(part, corner, size.wedge, body), x, y, anchor)
    elif part:
        x, y = x + (-_RIM if right else _RIM), y + (-_RIM if low else _RIM)
        card.put(quadrant(part, corner, size.outer, body), x, y, anchor)
    across, down = size.width // 2, size.height // 2
    quarter = Canvas(across, down)
    quarter.fill(0, 0, across, down, _GROUND)
    quarter.put(Sprite(card.image, blank.mask), -right * across, -low * down)
    return Sprite(quarter.image, None)


@lru_cache(maxsize=1024)
def _window(side: str, size: int, body: str) -> Sprite:
    """A card's other side, in the middle of its band."""
    reach = size + 1
    canvas = Canvas(2 * reach, 2 * reach)
    canvas.fill(0, 0, 2 * reach, 2 * reach, body)
    canvas.panel(0, 0, 2 * reach, 2 * reach, _WINDOW, body, radius=6)
    _draw_traces(canvas, side, reach, reach, size, _WINDOW)
    return Sprite(canvas.image, None)
