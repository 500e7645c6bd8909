"""A picture being drawn: cached sprites pasted onto a palette image."""

from functools import lru_cache
from typing import Self

from PIL import Image

from render import png
from render.lettering import label, wrapped
from render.palette import INDEX, palette
from render.pen import Pen, Sprite
from render.scene import MAX_ALT, Picture

WIDTH = 720  # twice a phone's width, so nothing smaller than about 20 pixels should matter
_MAX_BYTES = 55_000  # a larger picture is worth the time to compress it harder

# An anchor says which point of a sprite is placed: left, middle or right; top, middle or bottom.
_HALVES = {"l": 0, "t": 0, "m": 1, "r": 2, "b": 2}


class Canvas:
    def __init__(
        self, width: int, height: int, high_contrast: bool = False, ground: Sprite | None = None
    ) -> None:
        """`ground` is an opaque sprite to start from, at the top left."""
        if ground:
            self._sheet = ground.pixels.crop((0, 0, width, height))  # beyond it is 0, the table
        else:
            self._sheet = Image.new("P", (width, height), INDEX["table"])
        self._palette = palette(high_contrast)

    @classmethod
    def filled(cls, width: int, height: int, color: str) -> Self:
        canvas = cls(width, height)
        canvas.fill(0, 0, width, height, color)
        return canvas

    @property
    def size(self) -> tuple[int, int]:
        return self._sheet.size

    @property
    def image(self) -> Image.Image:
        """In its colours. Drawing and quick encoding need only the indexes."""
        self._sheet.putpalette(self._palette)
        return self._sheet

    def put(self, sprite: Sprite, x: int, y: int, anchor: str = "lt") -> None:
        pixels, mask = sprite
        width, height = pixels.size
        if anchor != "lt":
            x, y = x - width * _HALVES[anchor[0]] // 2, y - height * _HALVES[anchor[1]] // 2
        self._sheet.paste(pixels, (x, y, x + width, y + height), mask)

    def fill(self, x: int, y: int, width: int, height: int, color: str) -> None:
        self._sheet.paste(INDEX[color], (x, y, x + width, y + height))

    def panel(
        self,
        x: int,
        y: int,
        width: int,
        height: int,
        color: str,
        on: str = "table",
        radius: int = 14,
    ) -> None:
        """A box with round corners."""
        radius = min(radius, width // 2, height // 2)
        top, bottom = _ends(width, radius, color, on)
        self.put(top, x, y)
        self.fill(x, y + radius, width, height - 2 * radius, color)
        self.put(bottom, x, y + height - radius)

    def text(
        self,
        text: str,
        x: int,
        y: int,
        size: int,
        room: int,
        color: str = "paper",
        on: str = "table",
        align: str = "l",
        *,
        alone: bool = False,
    ) -> int:
        """One line centred on `y`, at most `room` wide. Returns its width.

        Pass `alone` if only the colour `on` lies behind it: it is then pasted without a mask.
        """
        sprite = label(text, size, color, on, room)
        width, height = sprite.pixels.size
        self.put(sprite.opaque() if alone and height <= _line(size) else sprite, x, y, f"{align}m")
        return width

    def paragraph(
        self,
        text: str,
        x: int,
        y: int,
        size: int,
        room: int,
        most_lines: int,
        color: str = "paper",
        on: str = "table",
        align: str = "l",
    ) -> None:
        """A few lines, together centred on `y`."""
        lines, size = wrapped(text, size, room, most_lines)
        step = _line(size)
        for number, line in enumerate(lines):
            middle = y + (2 * number + 1 - len(lines)) * step // 2
            self.text(line, x, middle, size, room, color, on, align)

    def sprite(self) -> Sprite:
        """Each paste has a fixed cost, so parts that recur together are cached as one of these."""
        return Sprite(self._sheet, None)

    def picture(self, alt: str) -> Picture:
        packed = png.quickly(self._sheet, self._palette)
        if len(packed) > _MAX_BYTES:
            packed = png.tightly(self.image)
        return Picture(packed, alt if len(alt) <= MAX_ALT else alt[: MAX_ALT - 1] + "…")


def _line(size: int) -> int:
    return size * 5 // 4


@lru_cache(maxsize=64)
def _ends(width: int, radius: int, color: str, on: str) -> tuple[Sprite, ...]:
    """A panel's top and bottom, each with its two corners."""
    ends = []
    for low in (0, 1):
        pixels, mask = (
            Image.new("P", (width, radius), INDEX[color]),
            Image.new("1", (width, radius), 255),
        )
        for right in (0, 1):
            corner, place = _corner(radius, right, low, color, on), (right * (width - radius), 0)
            assert corner.mask is not None
            pixels.paste(corner.pixels, place)
            mask.paste(corner.mask, place)
        ends.append(Sprite(pixels, mask))
    return tuple(ends)


@lru_cache(maxsize=256)
def _corner(radius: int, right: int, low: int, color: str, on: str) -> Sprite:
    pen = Pen(radius, radius)
    pen.disc(((1 - right) * radius, (1 - low) * radius), radius, color)
    return pen.sprite(on)
