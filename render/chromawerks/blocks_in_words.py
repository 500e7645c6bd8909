"""How each block of a grid stands, short enough to listen to on every turn."""

from functools import lru_cache

from engine.chromawerks.cards import BROKEN, face
from engine.chromawerks.grid import Grid, junctions, width
from render.chromawerks.text import PART_NAMES
from render.words import Words

_PLACES = {
    3: ("top-left", "top-right", "bottom-left", "bottom-right"),
    4: (
        *("top-left", "top", "top-right"),
        *("left", "middle", "right"),
        *("bottom-left", "bottom", "bottom-right"),
    ),
}


def block_lines(grid: Grid, words: Words, touching: int | None = None) -> list[str]:
    """In reading order: all blocks, or those that the cell `touching` is part of."""
    size = width(grid)
    return [
        _block_line(place, cells, _corners(grid, cells), words, size > 3)
        for place, cells in zip(_PLACES[size], junctions(size), strict=True)
        if touching is None or touching in cells
    ]


def _corners(grid: Grid, cells: tuple[int, ...]) -> tuple[str | None, ...]:
    """What each card turns to the block: the top left card its bottom right corner, and so on."""
    cards = (grid[cell - 1] for cell in cells)
    return tuple(card and face(card)[3 - number] for number, card in enumerate(cards))


@lru_cache(maxsize=1024)
def _block_line(
    place: str,
    cells: tuple[int, ...],
    corners: tuple[str | None, ...],
    words: Words,
    is_short: bool,
) -> str:
    """Its commonest colour, and the cards that do not show it."""
    block = words(f"block-{place}")
    if not any(corners):
        return words("block-empty", block=block)
    colors = [corner for corner in corners if corner and corner != BROKEN]
    best = max(colors, key=colors.count, default=None)
    if best is None or (colors.count(best) == 1 and all(corners)):
        return words("block-mixed", block=block)
    color = words(f"quadrant-{PART_NAMES[best]}")
    lacking = [str(cell) for cell, corner in zip(cells, corners, strict=True) if corner != best]
    if not lacking:
        return words("block-complete", block=block, color=color)
    return words(
        "block-except-short" if is_short else "block-except",
        block=block,
        color=color,
        count=len(lacking),
        cells=", ".join(lacking),
    )
