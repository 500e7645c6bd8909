"""Joins small opaque tiles into one sprite. Pasting each would cost several times more."""

from functools import lru_cache
from operator import add

from more_itertools import sliced
from PIL import Image

from render.pen import Sprite, pixel_bytes

Tile = bytes  # palette indexes, row after row
Rows = tuple[bytes, ...]


def tile_of(image: Image.Image, left: int, top: int, width: int, height: int) -> Tile:
    return pixel_bytes(image.crop((left, top, left + width, top + height)))


def rows_of(image: Image.Image, left: int, top: int, width: int, height: int) -> Rows:
    return tuple(sliced(tile_of(image, left, top, width, height), width))


def side_by_side(left: Rows, right: Rows) -> Tile:
    return b"".join(map(add, left, right))


@lru_cache(maxsize=64)  # one move draws the same columns for each tap and each message
def stacked(tiles: tuple[Tile, ...], width: int) -> Sprite:
    """Tiles of one width, each below the last."""
    pixels = b"".join(tiles)
    size = width, len(pixels) // width
    return Sprite(Image.frombuffer("P", size, pixels, "raw", "P", 0, 1), None)
