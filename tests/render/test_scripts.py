"""Names in other scripts than Latin, with Pillow's Raqm layout and without it."""

import ctypes
import ctypes.util
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest
from PIL import ImageFont

from data.catalogue import catalogue
from engine.tournaments.crosstable import SWISS, Crosstable
from render import fonts, lettering, names, plates, typesetting
from render.direction import levels
from render.fonts import ARABIC, CHINESE, DEVANAGARI, HEBREW, INTER, JAPANESE, KOREAN, THAI
from render.names import drawable
from render.plates import shown_name
from render.tournaments.sheet import Sheet, drawn_names
from render.typesetting import isolated, length, runs

NEED_NO_SHAPING = ["山田太郎", "王伟 Wei", "陳さくら", "𠮷田", "김민준 ㅋㅋ", "שרה כהן"]
NEED_SHAPING = ["محمد", "علی\u200cرضا", "น้ำผึ้ง", "क्षितिज", "שָׁלוֹם", "Ali علي"]


def forget_fonts():
    for module in (fonts, typesetting, names, lettering, plates):
        for value in vars(module).values():
            if hasattr(value, "cache_clear"):
                value.cache_clear()


@pytest.fixture
def raqm():
    if not fonts.can_shape():
        pytest.skip("FriBiDi is not installed")


@pytest.fixture
def no_raqm(monkeypatch):
    monkeypatch.setattr(ImageFont.core, "HAVE_RAQM", False)
    forget_fonts()
    yield
    forget_fonts()


def drawn(text):
    return [(run.face, run.text) for run in runs(text)]


@pytest.mark.parametrize("name", NEED_NO_SHAPING + NEED_SHAPING)
def test_a_name_keeps_its_own_script(raqm, name):
    assert drawable(name, "username") == name


@pytest.mark.parametrize("name", NEED_NO_SHAPING + NEED_SHAPING)
def test_without_raqm_a_name_that_needs_shaping_gives_way_to_the_username(no_raqm, name):
    shown = drawable(name, "username")
    assert shown == (name if name in NEED_NO_SHAPING else "username")
    assert typesetting.coverage(shown, 28).getbbox()


def test_without_a_username_a_table_shows_the_seat(no_raqm, scene):
    scene = replace(scene, names=("محمد", "สมชาย", "Ann"), usernames=("mo", "", "ann"))
    assert [shown_name(scene, seat) for seat in range(3)] == ["mo", "Seat 2", "Ann"]


def test_a_tournament_has_stand_ins_for_its_entrants_and_its_title():
    entrants = {4: "ნინო", 5: "🎲", 6: "山田"}
    sheet = Sheet(Crosstable(SWISS, range(2, 3), (4, 5, 6)), entrants, catalogue(), "თასი", "")
    sheet = sheet._replace(usernames={4: "nino", 6: "yamada"}, plain_title="Swiss")
    assert drawn_names(sheet) == {4: "nino", 5: "Player 2", 6: "山田"}
    assert (sheet.drawn_title, sheet._replace(title="金曜杯").drawn_title) == ("Swiss", "金曜杯")


def test_a_missing_font_costs_only_its_script(no_raqm, monkeypatch, tmp_path):
    (tmp_path / INTER.file).write_bytes((fonts.FOLDER / INTER.file).read_bytes())
    monkeypatch.setattr(fonts, "FOLDER", tmp_path)
    assert drawable("김민준", "minjun") == "minjun"


def test_each_script_gets_its_font_and_kana_bring_japanese_forms():
    assert drawn("直Aก한क") == [
        *zip((CHINESE, INTER, THAI, KOREAN, DEVANAGARI), "直Aก한क", strict=True)
    ]
    assert drawn("直こ") == [(JAPANESE, "直こ")]


def test_letters_join_and_form_conjuncts(raqm):
    for name in ("حسين", "क्ष"):
        assert length(name, 40) < 0.9 * sum(length(letter, 40) for letter in name)


@pytest.mark.parametrize("name", ["ปิ่นที่", "น้ำผึ้ง", "مُحَمَّد", "أُسَامَة", "कीर्तिं", "कृष्णु"])
def test_the_marks_of_a_real_name_are_not_cut_off(raqm, name):
    [run] = runs(name)
    _, top, _, bottom = fonts.font_of(run.face, 28).getbbox(name)
    _, drawn_top, _, drawn_bottom = typesetting.coverage(name, 28).getbbox()
    assert drawn_bottom - drawn_top >= bottom - top - 1


def test_a_name_from_right_to_left_has_its_first_word_on_the_right(raqm):
    assert drawn("عبد الله Pro") == [
        (INTER, "Pro"),
        (INTER, " "),
        (ARABIC, "الله"),
        (INTER, " "),
        (ARABIC, "عبد"),
    ]
    assert {run.direction for run in runs("عبد الله") if run.face is ARABIC} == {"rtl"}


def test_hebrew_is_ordered_without_raqm_and_its_number_is_not_reversed(no_raqm):
    assert "".join(text for _, text in drawn("שרה (12)")) == "(12) הרש"
    assert drawn(f"{isolated('שרה')} : cotes")[-2:] == [(HEBREW, "הרש"), (INTER, " : cotes")]


def test_directions_agree_with_fribidi():
    if (path := ctypes.util.find_library("fribidi")) is None:
        pytest.skip("FriBiDi is not installed")
    fribidi, chance, first_letter_decides = ctypes.CDLL(path), Random(1), 0x40
    for _ in range(3000):
        pieces = [*"ab山שמعب12٣-+%$,.: !()[]", "שָ", "بُ"]
        text = "".join(chance.choices(pieces, k=chance.randint(1, 12))).strip() or "a"
        codes = (ctypes.c_uint32 * len(text))(*map(ord, text))
        base, found = ctypes.c_uint32(first_letter_decides), (ctypes.c_int8 * len(text))()
        fribidi.fribidi_log2vis(codes, len(text), ctypes.byref(base), None, None, None, found)
        assert levels(text) == list(found), ascii(text)


def test_a_font_is_opened_only_for_a_name_in_its_script():
    program = """
from PIL import ImageFont
from render.board import BoardRow, board_picture
opened, load = set(), ImageFont.truetype
ImageFont.truetype = lambda path, *a, **k: opened.add(path.name) or load(path, *a, **k)
for name in ("Zo\\xeb \\u0416 \\U0001f3b2", "\\uae40"):
    board_picture("Title", "", ("", ""), [BoardRow(1, name, ("1", "2"))], "")
    print(*sorted(opened))
"""
    root = fonts.FOLDER.parents[1]
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=root, text=True)
    assert printed.splitlines() == [INTER.file, f"{INTER.file} {KOREAN.file}"]


def test_the_added_fonts_stay_under_15_megabytes():
    assert sum(path.stat().st_size for path in fonts.FOLDER.glob("Noto*")) < 15_000_000
