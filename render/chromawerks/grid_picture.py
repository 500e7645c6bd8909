"""Cards and grids. A band across each card holds its number, its other side and its lock."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from engine.chromawerks.cards import Card, back, face
from engine.chromawerks.grid import Grid, complete_blocks, locked_cells, width
from engine.chromawerks.state import Move
from render.canvas import Canvas
from render.chromawerks.parts import machine, quadrant
from render.chromawerks.text import UNKNOWN
from render.icons import icon
from render.pen import Pen, Sprite

_WIDTH, _HEIGHT, _GAP = 107, 160, 8
_RIM, _QUADRANT, _SMALL_QUADRANT = 3, 50, 20
_MACHINE = 2 * (_RIM + _QUADRANT) + _GAP + 2
_MARKED = "green-pale"  # no quadrant is green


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


def grid_size(cards_wide: int) -> tuple[int, int]:
    return cards_wide * (_WIDTH + _GAP) - _GAP, cards_wide * (_HEIGHT + _GAP) - _GAP


def draw_grid(canvas: Canvas, grid: Grid, x: int, y: int, marked: Mapping[int, Mark]) -> None:
    def corner(cell: int) -> tuple[int, int]:
        row, column = divmod(cell - 1, width(grid))
        return x + column * (_WIDTH + _GAP), y + row * (_HEIGHT + _GAP)

    locked = locked_cells(grid)
    for cell, card in enumerate(grid, 1):
        _draw_cell(canvas, card, cell, *corner(cell), cell in locked, marked.get(cell))
    for block in complete_blocks(grid):
        left, top = corner(block.cells[3])
        canvas.put(machine(block.color, _MACHINE), left - _GAP // 2, top - _GAP // 2, "mm")


def draw_side(canvas: Canvas, side: str, x: int, y: int, size: int, on: str) -> None:
    """Four quadrants of `size` pixels each, around a point."""
    gap = 1 if size < _QUADRANT else 2
    for corner, part in enumerate(side):
        low, right = divmod(corner, 2)
        left, top = x - size - 1 + right * (size + gap), y - size - 1 + low * (size + gap)
        canvas.put(quadrant(part, corner, size, on), left, top)


def _draw_cell(
    canvas: Canvas, card: Card | None, cell: int, x: int, y: int, locked: bool, mark: Mark | None
) -> None:
    middle_x, middle_y = x + _WIDTH // 2, y + _HEIGHT // 2
    if card is None:
        canvas.put(_empty_cell(), x, y)
        canvas.text(str(cell), middle_x, middle_y, 44, _WIDTH, "muted", align="m")
        return
    body = _MARKED if mark else "steel" if locked else "silver"
    ink = "paper" if body == "steel" else "ink"
    if mark:
        canvas.put(_halo(), middle_x, middle_y, "mm")
    canvas.put(_card(card, body), x, y)
    canvas.text(str(cell), x + 16, middle_y, 30, 29, ink, body, "m")
    sign_x = x + _WIDTH - 16
    if mark:
        sign = icon(mark.icon, 24, ink, body, mark.degrees)
        canvas.put(sign, sign_x, middle_y - (13 if locked else 0), "mm")
    if locked:
        lock = icon("lock", 22 if mark else 24, ink if mark else "gold", body)
        canvas.put(lock, sign_x, middle_y + (12 if mark else 0), "mm")


@lru_cache(maxsize=1)
def _empty_cell() -> Sprite:
    pen = Pen(_WIDTH, _HEIGHT)
    pen.box((0, 0, _WIDTH, _HEIGHT), "steel", 8, outline=3)
    return pen.sprite("table")


@lru_cache(maxsize=3)
def _blank(body: str) -> Sprite:
    pen = Pen(_WIDTH, _HEIGHT)
    pen.box((0, 0, _WIDTH, _HEIGHT), "muted" if body == "steel" else body, 8)
    pen.box((2, 2, _WIDTH - 2, _HEIGHT - 2), body, 6)
    return pen.sprite(body if body == _MARKED else "table")


@lru_cache(maxsize=1)
def _halo() -> Sprite:
    size = _WIDTH + 12, _HEIGHT + 12
    pen = Pen(*size)
    pen.box((0, 0, *size), _MARKED, 14)
    return pen.sprite("table")


@lru_cache(maxsize=256)
def _card(card: Card, body: str) -> Sprite:
    canvas = Canvas(_WIDTH, _HEIGHT)
    canvas.put(_blank(body), 0, 0)
    middle_x, middle_y = _WIDTH // 2, _HEIGHT // 2
    if card == UNKNOWN:
        canvas.text("?", middle_x, middle_y, 72, _WIDTH, "ink", body, "m")
    else:
        for corner, part in enumerate(face(card)):
            low, right = divmod(corner, 2)
            left = _WIDTH - _RIM - _QUADRANT if right else _RIM
            top = _HEIGHT - _RIM - _QUADRANT if low else _RIM
            canvas.put(quadrant(part, corner, _QUADRANT, body), left, top)
        canvas.panel(middle_x - 23, middle_y - 23, 45, 45, "ink", body, radius=5)
        draw_side(canvas, back(card), middle_x, middle_y, _SMALL_QUADRANT, "ink")
    return Sprite(canvas.image, _blank(body).mask)
