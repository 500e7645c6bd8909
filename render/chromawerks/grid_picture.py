"""Cards and grids. Where four cards meet, their corners make a wheel: the place of a block.

A band across each card holds its number, its other side and its lock.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from engine.chromawerks.cards import Card, back, face
from engine.chromawerks.grid import Grid, complete_blocks, width
from engine.chromawerks.state import Move
from render.canvas import Canvas
from render.chromawerks.parts import machine, quadrant, trace, wedge
from render.chromawerks.text import UNKNOWN
from render.icons import icon
from render.mosaic import Rows, Tile, rows_of, side_by_side, stacked, tile_of
from render.palette import INDEX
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


def grid_size(cards_wide: int, size: CardSize) -> tuple[int, int]:
    return cards_wide * (size.width + _GAP) - _GAP, cards_wide * (size.height + _GAP) - _GAP


def draw_grid(
    canvas: Canvas, grid: Grid, x: int, y: int, marked: Mapping[int, Mark], size: CardSize = MEDIUM
) -> None:
    """On an ink ground."""

    def corner(cell: int) -> tuple[int, int]:
        row, column = divmod(cell - 1, wide)
        return x + column * (size.width + _GAP), y + row * (size.height + _GAP)

    wide, blocks = width(grid), complete_blocks(grid)
    locked = {cell for block in blocks for cell in block.cells}
    half = size.width // 2
    for column in range(wide):
        lefts: list[Tile] = []
        rights: list[Tile] = []
        for cell in range(column + 1, len(grid) + 1, wide):
            halves = _halves(grid[cell - 1], cell, wide, size, cell in locked, marked.get(cell))
            lefts += halves[0]
            rights += halves[1]
        left = x + column * (size.width + _GAP)
        canvas.put(stacked(tuple(lefts), half), left, y)
        canvas.put(stacked(tuple(rights), half), left + half, y)
    if None in grid or UNKNOWN in grid:
        for cell, card in enumerate(grid, 1):
            if card in (None, UNKNOWN):
                body = _body(card, cell in locked, marked.get(cell))
                _draw_stand_in(canvas, card, cell, *corner(cell), size, body)
    for block in blocks:
        left, top = corner(block.cells[3])
        joined = machine(block.color, 2 * size.wedge + _GAP)
        canvas.put(joined, left - _GAP // 2, top - _GAP // 2, "mm")


def draw_side(canvas: Canvas, side: str, x: int, y: int, size: int, on: str) -> None:
    """Four quadrants of `size` pixels each, around a point."""
    canvas.put(_side(side, size, on), x - size - 1, y - size - 1)


@lru_cache(maxsize=128)
def _side(side: str, size: int, on: str) -> Sprite:
    step = size + (1 if size < 50 else 2)
    canvas = Canvas.filled(step + size, step + size, on)
    for corner, part in enumerate(side):
        low, right = divmod(corner, 2)
        canvas.put(quadrant(part, corner, size, on), right * step, low * step)
    return canvas.sprite()


def draw_other_side(canvas: Canvas, card: Card, x: int, y: int, size: int, on: str) -> None:
    """Four small signs of `size` pixels each, around a point."""
    canvas.put(_other_side(back(card), size, on), x, y, "mm")


@lru_cache(maxsize=192)
def _other_side(side: str, size: int, on: str) -> Sprite:
    canvas = Canvas.filled(2 * size, 2 * size, on)
    for corner, part in enumerate(side):
        low, right = divmod(corner, 2)
        canvas.put(trace(part, corner, size, on), right * size, low * size)
    return canvas.sprite()


@lru_cache(maxsize=64)
def _wheel_corners(cell: int, cards_wide: int) -> tuple[bool, ...]:
    """For each corner of a cell in reading order, whether it meets three others."""
    row, column = divmod(cell - 1, cards_wide)
    return tuple(
        0 < row + low < cards_wide and 0 < column + right < cards_wide
        for low in (0, 1)
        for right in (0, 1)
    )


def _body(card: Card | None, locked: bool, mark: Mark | None) -> str:
    if card is None:
        return _GROUND
    return _MARKED if mark else _LOCKED if locked else _PLAIN


@lru_cache(maxsize=4096)
def _halves(
    card: Card | None, cell: int, cards_wide: int, size: CardSize, locked: bool, mark: Mark | None
) -> tuple[tuple[Tile, ...], tuple[Tile, ...]]:
    """A card's left and right half, in tiles that cards share: the gap above, top, band, bottom."""
    known, body = card if card != UNKNOWN else None, _body(card, locked, mark)
    parts, meets = face(known) if known else (None,) * 4, _wheel_corners(cell, cards_wide)
    corners = [_corner(parts[n], n, meets[n], size, body) for n in range(4)]
    other_side = back(known) if known else ""
    left = _numbered_band(cell if card else None, other_side[::2], size, body)
    right = _signed_band(locked, mark if card else None, other_side[1::2], size, body)
    gap = _gap(size) if cell > cards_wide else b""
    return (gap, corners[0], left, corners[2]), (gap, corners[1], right, corners[3])


@cache
def _gap(size: CardSize) -> Tile:
    return bytes([INDEX[_GROUND]]) * (size.width // 2 * _GAP)


def _draw_stand_in(
    canvas: Canvas, card: Card | None, cell: int, x: int, y: int, size: CardSize, body: str
) -> None:
    """An empty cell's number, or an unknown card's question mark."""
    x, y = x + size.width // 2, y + size.height // 2
    if card is None:
        canvas.text(str(cell), x, y, size.number + 6, size.width, "muted", body, "m")
    else:
        canvas.text("?", x, y, size.width // 2, size.width, "ink", body, "m")


@lru_cache(maxsize=16)
def _outline(size: CardSize, body: str) -> Sprite:
    pen = Pen(size.width, size.height)
    edge = {_MARKED: _MARKED, _GROUND: _PLAIN}.get(body, _EDGE)
    pen.box((0, 0, size.width, size.height), edge, 8)
    pen.box((2, 2, size.width - 2, size.height - 2), body, 6)
    return pen.sprite(_GROUND)


def _blank(size: CardSize, body: str) -> Canvas:
    card = Canvas(size.width, size.height)
    card.put(_outline(size, body).opaque(), 0, 0)
    return card


@lru_cache(maxsize=512)
def _corner(part: str | None, corner: int, meets: bool, size: CardSize, body: str) -> Tile:
    card, (low, right) = _blank(size, body), divmod(corner, 2)
    x, y, anchor = right * size.width, low * size.height, "lr"[right] + "tb"[low]
    if meets:
        card.put(wedge(part, corner, size.wedge, body), x, y, anchor)
    elif part:
        x, y = x + (-_RIM if right else _RIM), y + (-_RIM if low else _RIM)
        card.put(quadrant(part, corner, size.outer, body), x, y, anchor)
    rounded, across = Canvas.filled(size.width, size.height, _GROUND), size.width // 2
    rounded.put(Sprite(card.sprite().pixels, _outline(size, body).mask), 0, 0)
    top = low * (size.height - size.wedge)
    return tile_of(rounded.sprite().pixels, right * across, top, across, size.wedge)


@lru_cache(maxsize=1024)
def _numbered_band(cell: int | None, traces: str, size: CardSize, body: str) -> Tile:
    return side_by_side(_number(cell, size, body), _half_window(0, traces, size, body))


@lru_cache(maxsize=1024)
def _signed_band(locked: bool, mark: Mark | None, traces: str, size: CardSize, body: str) -> Tile:
    return side_by_side(_half_window(1, traces, size, body), _signs(locked, mark, size, body))


def _part_of_band(card: Canvas, left: int, right: int, size: CardSize) -> Rows:
    height = size.height - 2 * size.wedge
    return rows_of(card.sprite().pixels, left, size.wedge, right - left, height)


@lru_cache(maxsize=320)
def _half_window(right: int, traces: str, size: CardSize, body: str) -> Rows:
    """The window is on the card's other side, and half of it shows two `traces`."""
    card, x, y, reach = _blank(size, body), size.width // 2, size.height // 2, size.other_side + 1
    if traces:
        card.panel(x - reach, y - reach, 2 * reach, 2 * reach, _WINDOW, body, radius=6)
    for low, part in enumerate(traces):
        sign = trace(part, 2 * low + right, size.other_side, _WINDOW)
        card.put(sign, x, y, "rl"[right] + "bt"[low])
    left = x if right else x - reach
    return _part_of_band(card, left, left + reach, size)


@lru_cache(maxsize=128)
def _number(cell: int | None, size: CardSize, body: str) -> Rows:
    card, room = _blank(size, body), size.width // 2 - size.other_side
    if cell:
        ink = "ink" if body == _MARKED else "paper"
        card.text(str(cell), room // 2 + 1, size.height // 2, size.number, room - 4, ink, body, "m")
    return _part_of_band(card, 0, room - 1, size)


@lru_cache(maxsize=128)
def _signs(locked: bool, mark: Mark | None, size: CardSize, body: str) -> Rows:
    card, room = _blank(size, body), size.width // 2 - size.other_side
    signs = [(mark.icon, "ink", mark.degrees)] if mark else []
    if locked:
        signs.append(("lock", "ink" if mark else "gold", 0))
    each = size.sign if len(signs) == 1 else size.height // 2 - size.wedge
    for place, (name, color, degrees) in enumerate(signs):
        y = size.height // 2 + (2 * place + 1 - len(signs)) * each // 2
        card.put(icon(name, each, color, body, degrees), size.width - room // 2 - 2, y, "mm")
    return _part_of_band(card, size.width - room + 1, size.width, size)
