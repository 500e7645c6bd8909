"""Small opaque pieces stacked into one sprite. Pasting each would cost several times more."""

from collections.abc import Iterable
from functools import lru_cache
from threading import get_ident

from PIL import Image

from render.pen import Sprite

Tile = bytes  # palette indexes, row after row


def tile_of(image: Image.Image, left: int, top: int, width: int, height: int) -> Tile:
    return image.crop((left, top, left + width, top + height)).tobytes()


def stacked(tiles: Iterable[Tile], width: int) -> Sprite:
    """Tiles of one width, each below the last. Paste it at once: the next stack takes its place."""
    joined = b"".join(tiles)
    pixels, sprite = _place_to_stack(width, len(joined) // width, get_ident())
    pixels[:] = joined
    return sprite


@lru_cache(maxsize=16)
def _place_to_stack(width: int, height: int, thread: int) -> tuple[bytearray, Sprite]:
    """A new image would cost more than its paste."""
    pixels = bytearray(width * height)
    return pixels, Sprite(Image.frombuffer("P", (width, height), pixels, "raw", "P", 0, 1), None)
