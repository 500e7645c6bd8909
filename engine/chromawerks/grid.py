"""Grids, blocks and locks. Cells are numbered from 1 in reading order."""

from functools import cache
from math import isqrt
from typing import NamedTuple

from engine.chromawerks.cards import BROKEN, Card

Grid = tuple[Card | None, ...]  # None: a cell that the draft has yet to fill


class CompleteBlock(NamedTuple):
    cells: tuple[int, int, int, int]  # top left, top right, bottom left, bottom right
    color: str


def width(grid: Grid) -> int:
    return isqrt(len(grid))


def cells(grid: Grid) -> range:
    return range(1, len(grid) + 1)


@cache
def junctions(size: int) -> tuple[tuple[int, int, int, int], ...]:
    """Each four cells that touch, in a grid `size` cards wide."""
    corners = (row * size + column for row in range(size - 1) for column in range(1, size))
    return tuple((cell, cell + 1, cell + size, cell + size + 1) for cell in corners)


def complete_blocks(grid: Grid) -> list[CompleteBlock]:
    blocks = []
    for junction in junctions(width(grid)):
        first, second, third, fourth = junction
        a, b, c, d = grid[first - 1], grid[second - 1], grid[third - 1], grid[fourth - 1]
        if a and b and c and d and a[3] == b[2] == c[1] == d[0] != BROKEN:
            blocks.append(CompleteBlock(junction, a[3]))
    return blocks


def locked_cells(grid: Grid) -> frozenset[int]:
    return frozenset(cell for block in complete_blocks(grid) for cell in block.cells)


def unlocked_cells(grid: Grid) -> list[int]:
    locked = locked_cells(grid)
    return [cell for cell in cells(grid) if cell not in locked]


def empty_cells(grid: Grid) -> list[int]:
    return [cell for cell in cells(grid) if grid[cell - 1] is None]


def is_finished(grid: Grid) -> bool:
    return len(complete_blocks(grid)) == len(junctions(width(grid)))


@cache
def slide_targets(size: int, cell: int) -> tuple[int, ...]:
    """The other cells in the same row or column."""
    row, column = divmod(cell - 1, size)
    return tuple(
        index + 1
        for index in range(size * size)
        if (index // size == row) != (index % size == column)
    )


def put(grid: Grid, cell: int, card: Card | None) -> Grid:
    return (*grid[: cell - 1], card, *grid[cell:])


def slide(grid: Grid, start: int, end: int) -> Grid:
    """Lift a card and put it at `end`; the cards from there back to the gap move towards it."""
    size = width(grid)
    step = 1 if (start - 1) // size == (end - 1) // size else size
    if end < start:
        step = -step
    cards = list(grid)
    for cell in range(start, end, step):
        cards[cell - 1] = grid[cell - 1 + step]
    cards[end - 1] = grid[start - 1]
    return tuple(cards)
