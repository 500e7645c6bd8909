"""A palette image as a PNG. ISA-L packs its pixels several times faster than zlib, and as small."""

import struct
import zlib
from io import BytesIO
from itertools import chain, starmap
from typing import Any

from PIL import Image

try:
    from isal import isal_zlib
except ImportError:  # it has no wheel for some platforms
    isal_zlib = None  # type: ignore[assignment]

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _PALETTE_TYPE = 8, 3


class Rows:
    """Pixels laid out as a PNG wants them, so that packing them takes no copy.

    Each row follows the number of its filter, which stays 0 for none.
    """

    def __init__(self, width: int, height: int) -> None:
        stride = width + 1
        memory = memoryview(bytearray(stride * height + 1))  # Pillow wants a whole last stride
        self.filtered = memory[:-1]
        pixels: Any = memory[1:]  # Pillow takes any buffer, though its annotation names a few
        self.image = Image.frombuffer("P", (width, height), pixels, "raw", "P", stride, 1)
        self.image.readonly = 0  # or Pillow would draw on a copy


def quickly(rows: Rows, palette: bytes) -> bytes:
    pixels = isal_zlib.compress(rows.filtered, 1) if isal_zlib else zlib.compress(rows.filtered, 2)
    header = struct.pack(">IIBBBBB", *rows.image.size, _BITS, _PALETTE_TYPE, 0, 0, 0)
    chunks = {b"IHDR": header, b"PLTE": palette, b"IDAT": pixels, b"IEND": b""}
    return b"".join(chain([_SIGNATURE], *starmap(_chunk, chunks.items())))


def tightly(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", compress_level=9)
    return file.getvalue()


def _chunk(kind: bytes, content: bytes) -> tuple[bytes, ...]:
    check = zlib.crc32(content, zlib.crc32(kind))
    return struct.pack(">I", len(content)), kind, content, struct.pack(">I", check)
