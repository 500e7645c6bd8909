"""A palette image as a PNG. ISA-L compresses as well as zlib, several times faster."""

import struct
import zlib
from functools import lru_cache
from io import BytesIO

from PIL import Image

try:
    from isal import isal_zlib
except ImportError:  # it has no wheel for some platforms
    isal_zlib = None  # type: ignore[assignment]

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_END = b"\0\0\0\0IEND" + zlib.crc32(b"IEND").to_bytes(4)
_BITS, _PALETTE_TYPE = 8, 3


def quickly(image: Image.Image, palette: bytes) -> bytes:
    if isal_zlib is None:
        colored = image.copy()
        colored.putpalette(palette)
        return _by_pillow(colored, effort=2)
    # Each row starts with the number of its filter, 0 for none: the padding of the row before.
    padded = memoryview(image.tobytes("raw", "P", image.width + 1))
    packer = isal_zlib.compressobj(1)
    pixels = packer.compress(b"\0") + packer.compress(padded[:-1]) + packer.flush()
    return b"".join((_head(image.size, palette), *_chunk(b"IDAT", pixels), _END))


def tightly(image: Image.Image) -> bytes:
    return _by_pillow(image, effort=9)


@lru_cache(maxsize=64)
def _head(size: tuple[int, int], palette: bytes) -> bytes:
    header = struct.pack(">IIBBBBB", *size, _BITS, _PALETTE_TYPE, 0, 0, 0)
    return b"".join((_SIGNATURE, *_chunk(b"IHDR", header), *_chunk(b"PLTE", palette)))


def _chunk(kind: bytes, content: bytes) -> tuple[bytes, ...]:
    checksum = isal_zlib.crc32(content, isal_zlib.crc32(kind))
    return len(content).to_bytes(4), kind, content, checksum.to_bytes(4)


def _by_pillow(image: Image.Image, effort: int) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", compress_level=effort)
    return file.getvalue()
