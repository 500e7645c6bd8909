from io import BytesIO
from random import Random

import pytest
from PIL import Image

from render import png
from render.palette import palette


@pytest.mark.parametrize("size", [(1, 1), (7, 3), (720, 480), (720, 950)])
@pytest.mark.parametrize("has_isal", [True, False])
def test_a_png_gives_back_every_pixel_with_or_without_isal(size, has_isal, monkeypatch):
    if has_isal:
        pytest.importorskip("isal")
    else:
        monkeypatch.setattr(png, "isal_zlib", None)
    colors, chance = palette(False), Random(1)
    pixels = chance.choices(range(len(colors) // 3), k=size[0] * size[1])
    image = Image.frombytes("P", size, bytes(pixels))
    packed = png.quickly(image, colors)
    assert not image.getpalette()
    image.putpalette(colors)
    Image.open(BytesIO(packed)).verify()  # every chunk's checksum
    assert Image.open(BytesIO(packed)).convert("RGB") == image.convert("RGB")


def test_a_tight_png_keeps_the_images_own_colours():
    image = Image.frombytes("P", (7, 3), bytes(range(21)))
    image.putpalette(palette(True))
    assert Image.open(BytesIO(png.tightly(image))).convert("RGB") == image.convert("RGB")
