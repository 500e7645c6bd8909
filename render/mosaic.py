"""Small opaque pieces stacked into one sprite. Pasting each would cost several times more."""

from collections.abc import Iterable

from PIL import Image

from render.pen import Sprite

Tile = bytes  # palette indexes, row after row


def tile_of(image: Image.Image, left: int, top: int, width: int, height: int) -> Tile:
    return image.crop((left, top, left + width, top + height)).tobytes()


class Column:
    """Its sprite shows the tiles that were stacked last. A new sprite would cost more than they."""

    def __init__(self, width: int, height: int) -> None:
        self._pixels = memoryview(bytearray(width * height))
        image = Image.frombuffer("P", (width, height), self._pixels, "raw", "P", 0, 1)
        self._sprite = Sprite(image, None)

    def stacking(self, tiles: Iterable[Tile]) -> Sprite:
        """Tiles of its width, which together have its height."""
        self._pixels[:] = b"".join(tiles)
        return self._sprite
