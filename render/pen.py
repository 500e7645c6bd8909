"""Smooth shapes, drawn large and shrunk into sprites. Slow: callers cache what they draw."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from math import cos, radians, sin
from typing import NamedTuple, cast
from weakref import WeakValueDictionary

from PIL import Image, ImageDraw

from render.fonts import font
from render.palette import indexed, rgb

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom

_OVERSAMPLING = 3
_VISIBLE = [0] * 24 + [255] * 232
_UNLESS_FAINT = [level if shown else 0 for level, shown in enumerate(_VISIBLE)]
_MASKS = WeakValueDictionary[tuple[tuple[int, int], bytes], Image.Image]()


class Sprite(NamedTuple):
    pixels: Image.Image
    mask: Image.Image | None  # None if it is opaque, which is much quicker to paste

    @classmethod
    def of(cls, ink: Image.Image, coverage: Image.Image, on: str) -> "Sprite":
        """A palette has no half-transparency, so edges fade into the colour they will lie on."""
        flat = Image.new("RGB", coverage.size, rgb(on))
        flat.paste(ink, mask=coverage.point(_UNLESS_FAINT))
        return cls(indexed(flat), coverage.point(_VISIBLE, "1"))

    def opaque(self) -> "Sprite":
        """Without its mask. It looks the same on the background colour that it was made for."""
        return Sprite(self.pixels, None)

    @property
    def width(self) -> int:
        return self.pixels.width

    @property
    def height(self) -> int:
        return self.pixels.height


def pixel_bytes(image: Image.Image) -> bytes:
    """Of a small image with one channel.

    `tobytes` cuts its result from a 64 KB block. Done for each new name, that fragments the heap.
    """
    return bytes(cast(tuple[int, ...], image.get_flattened_data()))


def _shared(mask: Image.Image) -> Image.Image:
    """All cards of one size have one outline, which need be in memory only once."""
    return _MASKS.setdefault((mask.size, mask.tobytes()), mask)


def polar(center: Point, radius: float, degrees: float) -> Point:
    """Angles run clockwise from three o'clock."""
    return center[0] + radius * cos(radians(degrees)), center[1] + radius * sin(radians(degrees))


class Pen:
    """A transparent sheet, `width` by `height` units, with `zoom` pixels to the unit."""

    def __init__(self, width: float, height: float, zoom: float = 1) -> None:
        self._scale = zoom * _OVERSAMPLING
        size = round(width * zoom) * _OVERSAMPLING, round(height * zoom) * _OVERSAMPLING
        self._use(Image.new("RGBa", size))  # premultiplied, or shrinking would have to convert it

    def _use(self, image: Image.Image) -> None:
        self._image, self._draw = image, ImageDraw.Draw(image)

    def _box(self, box: Box) -> tuple[int, int, int, int]:
        left, top, right, bottom = (round(edge * self._scale) for edge in box)
        return left, top, max(left, right - 1), max(top, bottom - 1)

    def _around(self, center: Point, radius: float) -> tuple[int, int, int, int]:
        x, y = center
        return self._box((x - radius, y - radius, x + radius, y + radius))

    def _points(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]

    def box(self, box: Box, color: str, radius: float, outline: float = 0) -> None:
        """Filled, or only an outline of that thickness."""
        fill, width = None if outline else rgb(color), round(outline * self._scale)
        self._draw.rounded_rectangle(
            self._box(box), round(radius * self._scale), fill, rgb(color), width
        )

    def disc(self, center: Point, radius: float, color: str) -> None:
        self._draw.ellipse(self._around(center, radius), rgb(color))

    def arc(
        self, center: Point, radius: float, color: str, width: float, span: Point = (0, 360)
    ) -> None:
        box = self._around(center, radius + width / 2)
        self._draw.arc(box, *span, rgb(color), round(width * self._scale))

    def line(self, points: Iterable[Point], color: str, width: float) -> None:
        """With round ends and joints."""
        points = list(points)
        self._draw.line(self._points(points), rgb(color), round(width * self._scale))
        for point in points:
            self.disc(point, width / 2, color)

    def polygon(self, points: Iterable[Point], color: str, rounding: float = 0) -> None:
        """`rounding` grows the shape by that much, and rounds its corners."""
        points = list(points)
        self._draw.polygon(self._points(points), rgb(color))
        if rounding:
            self.line([*points, points[0]], color, 2 * rounding)

    def text(self, center: Point, text: str, size: float, color: str) -> None:
        [place] = self._points([center])
        self._draw.text(place, text, rgb(color), font(round(size * self._scale)), anchor="mm")

    @contextmanager
    def moved(self, x: float, y: float) -> Iterator[None]:
        """What is drawn meanwhile lands that far to the right and down."""
        below = self._image
        self._use(Image.new("RGBa", below.size))
        yield
        below.paste(self._image, (round(x * self._scale), round(y * self._scale)), self._image)
        self._use(below)

    def turn(self, degrees: float) -> None:
        """Turn all that is drawn so far clockwise; the sheet grows to hold it."""
        if degrees:
            self._use(self._image.rotate(-degrees, expand=True))

    def sprite(self, on: str) -> Sprite:
        small = self._image.reduce(_OVERSAMPLING).convert("RGBA")
        pixels, mask = Sprite.of(small.convert("RGB"), small.getchannel("A"), on)
        return Sprite(pixels, mask and _shared(mask))
