from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops

from render import chromeld, fonts
from render.lettering import label
from render.names import MAX_NAME, drawable
from render.plates import shown_name

HOSTILE = [
    "",
    "W" * 32,
    "﷽" * 32,
    "👩‍👩‍👧" * 8,
    "\u202eevil\u200f",
    "Z" + "\u0336\u0351\u0489" * 300,
    "two\nlines\x00",
    "\ud83d",
    "x" * 100_000,
]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Zoë Nguyễn", "Zoë Nguyễn"),
        ("Дмитрий", "Дмитрий"),
        ("さくら", "sakura"),
        ("𝓐𝓷𝓷", "Ann"),
        ("Ann 🎲", "Ann"),
        ("🎲", "game die"),
        ("\u202eAnn\u200f", "Ann"),
        ("B\u0336\u0351o\u0489b", "Bob"),
    ],
)
def test_a_name_is_kept_or_gets_a_readable_stand_in(name, shown):
    assert drawable(name) == shown


def test_a_name_with_nothing_to_read_becomes_its_seat(scene):
    assert shown_name(replace(scene, names=("Ann", "\u200b\u3164")), 1) == "seat 1"


def test_the_font_knows_what_it_lacks():
    assert all(map(fonts.can_draw, "AßЖё×…· "))
    assert not any(map(fonts.can_draw, "漢🎲"))


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text(max_size=60))
def test_no_name_is_drawn_as_boxes_or_past_its_room(name):
    shown = drawable(name)
    assert len(shown) <= MAX_NAME
    assert all(map(fonts.can_draw, shown))
    assert label(shown, 28, "paper", "panel", 120).width <= 122


@pytest.mark.parametrize("name", HOSTILE, ids=range(len(HOSTILE)))
def test_a_hostile_name_stays_on_its_plate(name, position, scene, pixels):
    view = position("chromeld", 4, 0)
    picture = chromeld.table(view, replace(scene, names=(name, *scene.names[1:])))
    changed = ImageChops.difference(pixels(picture), pixels(chromeld.table(view, scene)))
    left, top, right, bottom = changed.getbbox()
    assert 12 < left < right < 280
    assert 12 < top < bottom < 60
    assert len(picture.alt.encode().splitlines()) == 8


def test_the_check_fails_without_the_font(monkeypatch, tmp_path):
    fonts.check()
    monkeypatch.setattr(fonts, "FILE", tmp_path / "font.otf")
    with pytest.raises(OSError, match=r"font\.otf"):
        fonts.check()
    fonts.FILE.write_text("not a font")
    with pytest.raises(OSError):
        fonts.check()
