from dataclasses import replace
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops

from render import chromawerks, chromeld, fonts, lettering
from render.lettering import fitted, label
from render.names import MAX_NAME, drawable, spoken
from render.plates import shown_name
from render.typesetting import JOINERS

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
    "ก" + "\u0e49" * 300,
    "مُ" + "\u0651" * 300,
]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Zoë Nguyễn", "Zoë Nguyễn"),
        ("Дмитрий", "Дмитрий"),
        ("さくら", "さくら"),
        ("𝓐𝓷𝓷", "Ann"),
        ("Ann 🎲", "Ann"),
        ("꧁🅰🅽🅽꧂ ʟᴇᴇ", "ANN LEE"),
        ("🎲", "username"),
        ("🎲!🎲", "username"),
        ("ნინო", "username"),
        ("Nino ნინო 2", "username"),
        ("\u202eAnn\u200f", "Ann"),
        ("B\u0336\u0351o\u0489b", "Bob"),
    ],
)
def test_a_name_is_kept_or_gets_a_readable_stand_in(name, shown):
    assert drawable(name, "username") == shown


def test_a_name_with_nothing_to_read_becomes_its_seat(scene):
    assert shown_name(replace(scene, names=("Ann", "\u200b\u3164")), 1) == "Seat 2"


@pytest.mark.parametrize("stem", ["W" * 32, "名前" * 16, "שרה" * 16, "x" * 500])
def test_no_cut_loses_a_namesakes_number(stem):
    name = f"{stem} 2"
    assert spoken(name).endswith(" 2")
    assert fitted(drawable(name), 28, 120)[0].endswith("… 2")


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (("Robin", "Robin 2"), ["Robin", "Robin 2"]),
        (("𝓐𝓷𝓷", "Ann", "Ann (2)"), ["Ann", "Ann (3)", "Ann (2)"]),
        (("Ann 🎲", "Ann 🃏", "Ann"), ["Ann", "Ann (2)", "Ann (3)"]),
        (("Ann", "\u0410nn"), ["Ann", "\u0410nn (2)"]),
    ],
)
def test_names_that_would_look_alike_are_numbered(scene, names, shown):
    assert [shown_name(replace(scene, names=names), seat) for seat in range(len(names))] == shown


def test_names_that_differ_late_differ_on_every_plate(position, scene, monkeypatch):
    drawn = []

    def watch(text, size, room):
        result = fitted(text, size, room)
        if text.startswith("Max"):
            drawn.append(result[0])
        return result

    monkeypatch.setattr(lettering, "fitted", watch)
    cards, duel = position("chromeld", 3, 0)._replace(turn=2), position("chromawerks", 2, 0)
    for length in range(8, 32):
        names = tuple("Maximiliana Wilhelmina von Habsburg"[:length] + end for end in "ab")
        named = replace(scene, names=(*names, "Cy"))
        shown_name(named, 0)  # this fits them too, to compare them
        for draw in (
            partial(chromeld.draw_table, cards, named),
            partial(chromawerks.draw_table, duel._replace(over=True), named),
            partial(chromeld.hand, cards, named, "color"),
        ):
            label.cache_clear()
            drawn.clear()
            draw()
            assert len(set(drawn)) == 2


def test_alt_text_tells_apart_names_that_read_alike(scene):
    assert replace(scene, names=("Ann", "Ann\u200b")).for_alt_text().names == ("Ann", "Ann (2)")


def test_the_font_knows_what_it_lacks():
    assert set(map(fonts.face_for, "AßЖё×…· ")) == {fonts.INTER}
    assert not any(map(fonts.face_for, "ნ🎲\u0e00\u9fff"))


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text(max_size=60))
def test_no_name_is_drawn_as_boxes_or_past_its_room(name):
    shown = drawable(name)
    assert len(shown) <= MAX_NAME
    assert all(fonts.face_for(each) or each in JOINERS for each in shown)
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


@pytest.mark.parametrize("face", fonts.FACES, ids=lambda face: face.file)
def test_the_check_fails_without_the_font(monkeypatch, tmp_path, face):
    fonts.check(face)
    monkeypatch.setattr(fonts, "FOLDER", tmp_path)
    with pytest.raises(OSError, match=face.file):
        fonts.check(face)
    (tmp_path / face.file).write_text("not a font")
    with pytest.raises(OSError):
        fonts.check(face)
