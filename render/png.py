"""A palette image as a PNG. ISA-L packs its pixels several times faster than zlib, and as small."""

import struct
import zlib
from io import BytesIO

from PIL import Image

try:
    from isal import isal_zlib
except ImportError:  # it has no wheel for some platforms
    isal_zlib = None  # type: ignore[assignment]

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _PALETTE_TYPE = 8, 3


def quickly(image: Image.Image, palette: bytes) -> bytes:
    if isal_zlib is None:
        image.putpalette(palette)
        return _by_pillow(image, effort=2)
    # Each row starts with the number of its filter, 0 for none: the padding of the row before.
    padded = memoryview(image.tobytes("raw", "P", image.width + 1))
    packer = isal_zlib.compressobj(1)
    pixels = packer.compress(b"\0") + packer.compress(padded[:-1]) + packer.flush()
    header = struct.pack(">IIBBBBB", *image.size, _BITS, _PALETTE_TYPE, 0, 0, 0)
    chunks = {b"IHDR": header, b"PLTE": palette, b"IDAT": pixels, b"IEND": b""}
    return _SIGNATURE + b"".join(_chunk(kind, content) for kind, content in chunks.items())


def tightly(image: Image.Image) -> bytes:
    return _by_pillow(image, effort=9)


def _chunk(kind: bytes, content: bytes) -> bytes:
    checked = kind + content
    return struct.pack(">I", len(content)) + checked + struct.pack(">I", zlib.crc32(checked))


def _by_pillow(image: Image.Image, effort: int) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", compress_level=effort)
    return file.getvalue()
