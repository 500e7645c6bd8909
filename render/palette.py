"""The fixed palette: named colours, then blends for the edges where two of them meet.

High contrast keeps the indexes and changes only their colours, so both share every sprite.
"""

from functools import cache
from itertools import product
from threading import Lock

from PIL import Image, ImageColor

# Name: (standard, high contrast). Standard channels are multiples of 4, which Pillow's
# colour look-up matches exactly.
_COLORS = {
    "table": ("#182030", "#000000"),
    "ink": ("#0c1018", "#000000"),
    "panel": ("#283448", "#202020"),
    "felt": ("#18404c", "#000000"),
    "steel": ("#44546c", "#484848"),
    "muted": ("#a8b4c8", "#e0e0e0"),
    "silver": ("#d0d8e4", "#ffffff"),
    "paper": ("#fcf8ec", "#ffffff"),
    "gold": ("#f0c060", "#ffd870"),
    "red": ("#d83038", "#c00010"),
    "red-shade": ("#c02430", "#c00010"),
    "red-deep": ("#901c28", "#600008"),
    "red-pale": ("#fcc4b8", "#ffffff"),
    "green": ("#28b474", "#00c088"),
    "green-shade": ("#1c9c64", "#00c088"),
    "green-deep": ("#106848", "#004830"),
    "green-pale": ("#a0f4c8", "#70ffc0"),
    "blue": ("#2880e8", "#2878ff"),
    "blue-shade": ("#1c6cd0", "#2878ff"),
    "blue-deep": ("#14448c", "#001c68"),
    "blue-pale": ("#bce4fc", "#ffffff"),
    "yellow": ("#fcd030", "#ffec20"),
    "yellow-shade": ("#f4b818", "#ffec20"),
    "yellow-deep": ("#946408", "#584000"),
    "yellow-pale": ("#fcf0a8", "#ffffd0"),
}
HUES = {"R": "red", "G": "green", "B": "blue", "Y": "yellow"}

_NEIGHBORS = (
    ("table", "paper"),
    ("table", "panel"),
    ("panel", "muted"),
    ("panel", "steel"),
    ("steel", "paper"),
    ("ink", "paper"),
    ("ink", "steel"),
    ("ink", "gold"),
    ("table", "gold"),
    ("muted", "paper"),
    ("felt", "paper"),
    ("felt", "steel"),
    ("ink", "green-pale"),
    *product(HUES.values(), ("paper", "ink", "steel", "felt")),
    *(
        pair
        for hue in HUES.values()
        for pair in (
            (hue, f"{hue}-deep"),
            (hue, f"{hue}-pale"),
            (f"{hue}-deep", f"{hue}-pale"),
            (f"{hue}-deep", "muted"),
            (f"{hue}-shade", "paper"),
        )
    ),
)
_STEPS = 4
# Pillow fills the reference palette's look-up table as it goes, without the GIL.
_LOOKING_UP = Lock()

INDEX = {name: index for index, name in enumerate(_COLORS)}


def rgb(name: str, high_contrast: bool = False) -> tuple[int, ...]:
    return ImageColor.getrgb(_COLORS[name][high_contrast])


@cache
def palette(high_contrast: bool) -> bytes:
    named = [channel for name in _COLORS for channel in rgb(name, high_contrast)]
    blends = [
        start + (end - start) * step // _STEPS
        for first, second in _NEIGHBORS
        for step in range(1, _STEPS)
        for start, end in zip(rgb(first, high_contrast), rgb(second, high_contrast), strict=True)
    ]
    return bytes(named + blends)


@cache
def _reference() -> Image.Image:
    image = Image.new("P", (1, 1))
    image.putpalette(palette(False))
    return image


def indexed(image: Image.Image) -> Image.Image:
    """An RGB image in our palette."""
    with _LOOKING_UP:
        return image.quantize(palette=_reference(), dither=Image.Dither.NONE)
