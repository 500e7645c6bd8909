import pytest

from render.canvas import Canvas
from render.chromeld.art import card_face


def test_a_sprite_on_its_own_ground_looks_the_same_without_its_mask():
    card, masked, opaque = card_face("R7", 104), Canvas(120, 160), Canvas(120, 160)
    masked.put(card, 5, 5)
    opaque.put(card.opaque(), 5, 5)
    assert opaque.image == masked.image != Canvas(120, 160).image


@pytest.mark.parametrize("text", ["Ann", "gjpqy_", "ÅÉÎ", "ǺỆ", " "])
def test_text_that_is_alone_on_its_line_spares_what_lies_above_and_below(text):
    def drawn(alone):
        canvas = Canvas.filled(200, 80, "red")
        canvas.fill(0, 40 - 18, 200, 36, "panel")
        canvas.text(text, 10, 40, 28, 180, on="panel", alone=alone)
        return canvas.image

    assert drawn(alone=True) == drawn(alone=False)


def test_a_canvas_has_the_table_beyond_its_ground_and_leaves_the_ground_as_it_was():
    ground, expected = Canvas.filled(8, 3, "gold"), Canvas(8, 6)
    expected.fill(0, 0, 8, 3, "gold")
    canvas = Canvas(8, 6, ground=ground.sprite())
    assert canvas.image == expected.image
    canvas.fill(0, 0, 8, 6, "red")
    assert ground.image == Canvas.filled(8, 3, "gold").image
