"""Many small opaque pieces joined into one sprite. Pasting each would cost several times more."""

from collections.abc import Sequence
from itertools import chain

from PIL import Image

from render.pen import Sprite

Tile = tuple[bytes, ...]  # rows of palette indexes


def tile_of(image: Image.Image, left: int, top: int, width: int, height: int) -> Tile:
    pixels = image.crop((left, top, left + width, top + height)).tobytes()
    return tuple(pixels[start : start + width] for start in range(0, len(pixels), width))


def mosaic(strips: Sequence[Sequence[Tile]]) -> Sprite:
    """The strips lie one below the other, and each one's tiles side by side."""
    rows = [*chain.from_iterable(zip(*strip, strict=True) for strip in strips)]
    pixels = b"".join(chain.from_iterable(rows))
    size = len(pixels) // len(rows), len(rows)
    return Sprite(Image.frombuffer("P", size, pixels, "raw", "P", 0, 1), None)
