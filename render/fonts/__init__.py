"""The typefaces of all pictures: Inter, and Noto Sans for names in other scripts.

Their licences are `OFL.txt` and `OFL-Noto.txt`. A Noto file is opened when a name first needs it.
"""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import ImageFont, features

FOLDER = Path(__file__).parent
_NO_SUCH_CHARACTER = "\U0010ffff"


class Face(NamedTuple):
    file: str
    ranges: tuple[tuple[int, int], ...] = ()  # the first and last code points that it may have
    is_shaped: bool = False  # its letters join, or carry marks that must be placed
    scale: float = 1.0  # so that it looks as large as Inter


_HAN = ((0x3000, 0x303F), (0x3400, 0x9FFF), (0xF900, 0xFAFF), (0x20000, 0x3134F))
INTER = Face("Inter-ExtraBold.otf")
ARABIC = Face("NotoSansArabic-Bold.ttf", ((0x600, 0x6FF), (0x750, 0x77F), (0x8A0, 0x8FF)), True)
DEVANAGARI = Face("NotoSansDevanagari-Bold.ttf", ((0x900, 0x97F), (0xA8E0, 0xA8FF)), True, 1.05)
HEBREW = Face("NotoSansHebrew-Bold.ttf", ((0x590, 0x5FF),), True, 1.1)
THAI = Face("NotoSansThai-Bold.ttf", ((0xE00, 0xE7F),), True, 1.05)
KOREAN = Face("NotoSansKR-Bold.otf", ((0x3130, 0x318F), (0xAC00, 0xD7A3)))
CHINESE = Face("NotoSansSC-Bold.otf", (*_HAN, (0x3100, 0x312F)))
JAPANESE = Face("NotoSansJP-Bold.otf", (*_HAN, (0x3040, 0x30FF), (0x31F0, 0x31FF)))
_NOTO = (ARABIC, DEVANAGARI, HEBREW, THAI, KOREAN, CHINESE, JAPANESE)
FACES = (INTER, *_NOTO)


def check(face: Face) -> None:
    """Raises OSError if the font cannot be loaded."""
    with (FOLDER / face.file).open("rb") as file:
        ImageFont.truetype(file)


@lru_cache(maxsize=1)
def can_shape() -> bool:
    """Pillow's wheels have the Raqm layout, but it works only if the system has FriBiDi."""
    return bool(features.check_feature("raqm"))


@lru_cache(maxsize=16)  # each size maps the file again
def font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, so pictures are the same everywhere.
    return ImageFont.truetype(FOLDER / INTER.file, size, layout_engine=ImageFont.Layout.BASIC)


def font_of(face: Face, size: int) -> ImageFont.FreeTypeFont:
    return font(size) if face is INTER else _noto(face, size)


@lru_cache(maxsize=16)  # apart from Inter's, which they would push out
def _noto(face: Face, size: int) -> ImageFont.FreeTypeFont:
    layout = ImageFont.Layout.RAQM if face.is_shaped and can_shape() else ImageFont.Layout.BASIC
    return ImageFont.truetype(FOLDER / face.file, round(size * face.scale), layout_engine=layout)


@lru_cache(maxsize=4096)
def face_for(character: str, japanese: bool = False) -> Face | None:
    """None if no font has it. Chinese and Japanese write some characters differently."""
    code = ord(character)
    for face in (JAPANESE, *_NOTO) if japanese else _NOTO:
        if any(first <= code <= last for first, last in face.ranges) and _has(face, character):
            return face
    return INTER if _has(INTER, character) else None


def _has(face: Face, character: str) -> bool:
    try:
        sized = font_of(face, 12)
    except OSError:
        if face is INTER:
            raise
        return False  # a damaged install, which `doctor` reports, must not stop a game
    return bytes(sized.getmask(character)) != bytes(sized.getmask(_NO_SUCH_CHARACTER))
