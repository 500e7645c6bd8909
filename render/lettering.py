"""Text as sprites, shrunk or cut to fit a width in pixels (`room`)."""

from functools import lru_cache

from PIL import Image

from render import typesetting
from render.names import split_suffix
from render.palette import rgb
from render.pen import Sprite, pixel_bytes
from render.typesetting import length

_SMALLEST = 0.7  # of the size asked for; below that, text is cut instead


def fitted(text: str, size: int, room: int) -> tuple[str, int]:
    """The text and size that fit: shrunk first, then cut with an ellipsis before any number."""
    needed = length(text, size)
    if needed <= room:
        return text, size
    smallest = round(size * _SMALLEST)
    size = max(smallest, int(size * room / needed))
    while size > smallest and length(text, size) > room:
        size -= 1
    stem, suffix = split_suffix(text)
    while length(text, size) > room and stem:
        stem = stem[:-1].rstrip()
        text = f"{stem}…{suffix}"
    return text, size


@lru_cache(maxsize=1024)
def look(text: str, size: int, room: int) -> bytes:
    """As it is cut to fit, and in pixels, since letters of two alphabets can look the same."""
    image = typesetting.coverage(fitted(text, size, room)[0], 12)
    return pixel_bytes(image.crop(image.getbbox()))


@lru_cache(maxsize=1024)
def label(text: str, size: int, color: str, on: str, room: int) -> Sprite:
    return _lettered(*fitted(text, size, room), color, on)


@lru_cache(maxsize=1024)
def _lettered(text: str, size: int, color: str, on: str) -> Sprite:
    """Cached apart from `label`, so that one sprite serves every width that it fits."""
    coverage = typesetting.coverage(text, size)
    width, height = coverage.size
    if inked := coverage.getbbox():  # crop top and bottom equally, so that it stays centred
        blank = min(inked[1], height - inked[3])
        coverage = coverage.crop((0, blank, width, height - blank))
    return Sprite.of(Image.new("RGB", coverage.size, rgb(color)), coverage, on)


@lru_cache(maxsize=256)
def wrapped(text: str, size: int, room: int, most_lines: int) -> tuple[tuple[str, ...], int]:
    """The lines of a paragraph, and the size at which there are few enough of them."""
    for trial in range(size, round(size * _SMALLEST) - 1, -1):
        lines: list[str] = []
        for word in text.split(" "):  # not at a no-break space
            if lines and length(f"{lines[-1]} {word}", trial) <= room:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        if len(lines) <= most_lines:
            return tuple(lines), trial
    return (*lines[: most_lines - 1], " ".join(lines[most_lines - 1 :])), trial
