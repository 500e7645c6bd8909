"""A line of text in any mix of our scripts, as runs that each have one font and one direction."""

import re
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from PIL import Image, ImageDraw

from render import fonts
from render.direction import MIRRORED, levels
from render.fonts import INTER, Face, face_for, font, font_of

JOINERS = "\u200c\u200d"  # they stop or force the joining of the letters around them
_ISOLATES = re.compile("[\u2068\u2069]")
_ONLY_IN_JAPANESE = re.compile("[々\u3041-\u30ff]")


class Run(NamedTuple):
    face: Face
    text: str
    direction: str | None  # for Raqm. Without one, the text is already in the order it is drawn.


def isolated(name: str) -> str:
    """For a name within a sentence, so that one from right to left cannot turn it around."""
    return f"\u2068{name}\u2069"


@lru_cache(maxsize=1024)
def runs(text: str) -> tuple[Run, ...]:
    """From left to right."""
    if text.isascii():
        return (Run(INTER, text, None),)
    return tuple(run for part in _ISOLATES.split(text) for run in _runs(part))


def _runs(text: str) -> list[Run]:
    japanese = bool(_ONLY_IN_JAPANESE.search(text))
    faces: list[Face] = []
    for character in text:
        joins = character in JOINERS and faces
        faces.append(faces[-1] if joins else face_for(character, japanese) or INTER)
    placed = []
    for (level, face), group in groupby(
        zip(levels(text), faces, text, strict=True), lambda each: each[:2]
    ):
        placed.append((level, _run(face, "".join(each[2] for each in group), level % 2 == 1)))
    for least in (2, 1):  # rule L2 of the bidirectional algorithm
        stretches = groupby(placed, lambda each: each[0] >= least)  # noqa: B023
        placed = [each for turns, part in stretches for each in list(part)[:: -1 if turns else 1]]
    return [run for _, run in placed]


def _run(face: Face, text: str, backwards: bool) -> Run:
    if face.is_shaped and fonts.can_shape():
        return Run(face, text, "rtl" if backwards else "ltr")
    return Run(face, text[::-1].translate(MIRRORED) if backwards else text, None)


def _length(run: Run, size: int) -> float:
    return font_of(run.face, size).getlength(run.text, direction=run.direction)


def length(text: str, size: int) -> float:
    return sum(_length(run, size) for run in runs(text))


def coverage(text: str, size: int) -> Image.Image:
    """How much ink each pixel gets. The middle of the line is the middle of the image."""
    parts = runs(text)
    is_latin = len(parts) == 1 and parts[0].face is INTER
    height = size * 3 // 2 if is_latin else size * 2  # other scripts stack their marks higher
    image = Image.new("L", (int(length(text, size)) + 2, height))
    draw = ImageDraw.Draw(image)
    if is_latin:
        draw.text((1, height // 2), parts[0].text, 255, font(size), anchor="lm")
        return image
    ascent, descent = font(size).getmetrics()
    x, baseline = 1.0, height // 2 + (ascent - descent) // 2
    for run in parts:
        sized = font_of(run.face, size)
        draw.text((round(x), baseline), run.text, 255, sized, "ls", direction=run.direction)
        x += _length(run, size)
    return _under_the_ceiling(image, size)


def _under_the_ceiling(image: Image.Image, size: int) -> Image.Image:
    """Tall marks would leave the plate. The line sinks a little, and what is still above is cut."""
    ceiling, inked = image.height // 2 - size * 5 // 6, image.getbbox()
    if inked and inked[1] < ceiling:
        room_below = max(image.height - ceiling - inked[3] - 1, 0)
        sunk = min(ceiling - inked[1], room_below, size // 7)
        image = image.crop((0, -sunk, image.width, image.height - sunk))
        image.paste(0, (0, 0, image.width, ceiling))
    return image
