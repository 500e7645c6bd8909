"""Small opaque pieces stacked into columns. Pasting each would cost several times more."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import add
from threading import get_ident

from PIL import Image

from render.canvas import Canvas
from render.pen import Sprite

Tile = bytes  # palette indexes, row after row
Rows = tuple[bytes, ...]


def tile_of(canvas: Canvas, left: int, top: int, width: int, height: int) -> Tile:
    return canvas.sprite().pixels.crop((left, top, left + width, top + height)).tobytes()


def rows_of(canvas: Canvas, left: int, top: int, width: int, height: int) -> Rows:
    tile = tile_of(canvas, left, top, width, height)
    return tuple(tile[start : start + width] for start in range(0, len(tile), width))


def side_by_side(left: Rows, right: Rows) -> Tile:
    return b"".join(map(add, left, right))


def put_columns(
    canvas: Canvas, columns: Mapping[int, Sequence[Tile]], y: int, width: int, height: int
) -> None:
    """Columns of one size by their left edges, each as its tiles from the top down."""
    pixels, sprite = _place_to_stack(width, height, get_ident())
    for x, tiles in columns.items():
        pixels[:] = b"".join(tiles)
        canvas.put(sprite, x, y)


@lru_cache(maxsize=16)
def _place_to_stack(width: int, height: int, thread: int) -> tuple[bytearray, Sprite]:
    """A new image would cost more than its paste."""
    pixels = bytearray(width * height)
    return pixels, Sprite(Image.frombuffer("P", (width, height), pixels, "raw", "P", 0, 1), None)
