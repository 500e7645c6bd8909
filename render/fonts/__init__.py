"""The one typeface of all pictures: Inter, under the licence in `OFL.txt`."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL import ImageFont

FILE = Path(__file__).with_name("Inter-ExtraBold.otf")
_NO_SUCH_CHARACTER = "\U0010ffff"


def check() -> None:
    """Raises OSError if the font cannot be loaded."""
    ImageFont.truetype(BytesIO(FILE.read_bytes()))


@lru_cache(maxsize=16)  # each size maps the file again
def font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, so pictures are the same everywhere.
    return ImageFont.truetype(FILE, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _glyph(character: str) -> bytes:
    return bytes(font(12).getmask(character))


def can_draw(character: str) -> bool:
    return _glyph(character) != _glyph(_NO_SUCH_CHARACTER)
