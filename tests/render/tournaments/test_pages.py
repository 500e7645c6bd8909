from io import BytesIO

import pytest
from PIL import Image

from cogs.core.reply import LARGE_FILE
from cogs.core.safe_text import escaped
from data.catalogue import catalogue
from engine.tournaments.crosstable import ARENA, FORMATS, KNOCKOUT, SWISS
from render import board
from render.palette import INDEX
from render.tournaments import pages
from render.tournaments.podium import podium_picture, podium_text
from render.tournaments.sheet import Sheet
from tests.support.crosstables import (
    DUELS,
    TABLES,
    by_seed,
    crosstable_of,
    decided,
    paired,
    played_out,
)


def sheet_of(crosstable, words=None, name="P{}x".format):
    names = {entrant: name(entrant) for entrant in crosstable.entrants}
    return Sheet(crosstable, names, words or catalogue(), "Friday cup", "Round 2")


def under_way(format, count, sizes=DUELS):
    return paired(decided(paired(crosstable_of(format, count, sizes)), by_seed))


def finished(format, count, sizes=DUELS):
    return played_out(crosstable_of(format, count, sizes), by_seed)[0]


def image(picture):
    return Image.open(BytesIO(picture.png))


@pytest.mark.parametrize("sizes", [DUELS, TABLES])
@pytest.mark.parametrize("format", [SWISS, KNOCKOUT])
@pytest.mark.parametrize("count", [2, 3, 5, 11, 17, 33, 256])
def test_every_entrant_is_on_their_page_and_a_page_fits_a_phone(format, sizes, count):
    sheet = sheet_of(under_way(format, count, sizes))
    texts = [pages.text(sheet, escaped, page) for page in range(pages.page_count(sheet))]
    for entrant in range(0, count, 1 + count // 40):
        assert sheet.names[entrant] in texts[pages.page_of(sheet, entrant)]
    assert all(name in "".join(texts) for name in sheet.names.values())
    for page in {0, len(texts) - 1}:
        picture = pages.picture(sheet, page)
        assert image(picture).width == 720
        assert image(picture).height <= 1060
        assert len(picture.png) < LARGE_FILE


def test_a_brackets_first_page_starts_at_the_round_being_played():
    assert pages.text(sheet_of(under_way(KNOCKOUT, 4)), escaped).splitlines() == [
        "-# Final",
        "P0x – P1x · playing",
        "-# Semi-finals",
        "**P0x** goes through ahead of P3x",
        "**P1x** goes through ahead of P2x",
    ]
    assert pages.text(sheet_of(under_way(KNOCKOUT, 64)), escaped).startswith("-# Round 2\n")


def test_a_page_past_either_end_is_the_nearest():
    sheet = sheet_of(under_way(SWISS, 25))
    first, last = pages.text(sheet, escaped, 0), pages.text(sheet, escaped, 2)
    assert (pages.text(sheet, escaped, -1), pages.text(sheet, escaped, 99)) == (first, last)


def test_nobody_wears_the_crown_before_anyone_has_scored():
    def has_gold_row(crosstable):
        picture = image(pages.picture(sheet_of(crosstable)))
        return any(picture.getpixel((18, y)) == INDEX["gold"] for y in range(picture.height))

    assert not has_gold_row(paired(crosstable_of(SWISS, 4)))
    assert has_gold_row(under_way(SWISS, 4))


def test_standings_say_who_is_away_and_whose_next_win_counts_double():
    crosstable = crosstable_of(ARENA, 2, DUELS, *[((0, 1), (0,))] * 2)
    away = sheet_of(crosstable._replace(absent=frozenset({1})))
    assert pages.text(away, escaped).splitlines() == [
        "` 1.` **P0x** · 4 points · 2 wins · next win counts double",
        "` 2.` **P1x** · 0 points · 0 wins · not playing",
    ]
    assert pages.picture(away).png != pages.picture(sheet_of(crosstable)).png


def test_a_podium_shows_shared_places_and_counts_a_crowd():
    assert podium_text(sheet_of(finished(KNOCKOUT, 8)), escaped).splitlines() == [
        "🏆 **P0x**",
        "🥈 **P1x**",
        "🥉 **P2x**, **P3x**",
    ]
    level = sheet_of(decided(paired(crosstable_of(SWISS, 40)), lambda match: match.seats))
    assert podium_text(level, escaped).endswith("**P6x**, 33 more · 1 point")
    assert image(podium_picture(level)).height < 720


@pytest.mark.parametrize("count", [0, 1, 2])
@pytest.mark.parametrize("format", FORMATS)
def test_a_tournament_in_which_nothing_was_played_can_be_shown(format, count):
    sheet = sheet_of(crosstable_of(format, count))
    assert pages.picture(sheet).alt.startswith("Friday cup · Round 2")
    assert podium_picture(sheet).alt.endswith("Nobody won, so the podium is empty.")


@pytest.mark.parametrize("format", [SWISS, KNOCKOUT])
def test_the_longest_names_fit_the_texts_in_every_language(format, words):
    sheet = sheet_of(finished(format, 16), words, name=lambda _: "_@" * 16)
    for most in (60, 250, 1200):
        assert 0 < len(pages.text(sheet, escaped, most=most)) <= most
        assert 0 < len(podium_text(sheet, escaped, most)) <= most
    assert pages.text(sheet, escaped).count("\n") >= 9
    assert "sheet-" not in pages.picture(sheet).alt + podium_picture(sheet).alt


@pytest.mark.parametrize("format", [SWISS, KNOCKOUT])
def test_names_stay_text_and_namesakes_are_told_apart(format):
    sheet = sheet_of(finished(format, 4), name=lambda _: "@everyone\n**x**")
    for text in (pages.text(sheet, escaped), podium_text(sheet, escaped)):
        assert "@everyone" not in text
        assert escaped("@everyone **x** (2)") in text


def test_no_name_leaves_its_box_in_a_bracket():
    def gutter(name):
        picture = image(pages.picture(sheet_of(finished(KNOCKOUT, 8), name=lambda _: name)))
        return picture.crop((196, 186, 252, picture.height)).tobytes()

    assert {gutter(name) for name in ("W" * 32, "龍" * 32, "🎉" * 9, "\u200b")} == {gutter("A")}


def test_the_standings_give_no_medal_for_no_points(monkeypatch):
    drawn, medal = [], board._medal
    monkeypatch.setattr(board, "_medal", lambda place: drawn.append(place) or medal(place))
    pages.picture(sheet_of(finished(SWISS, 2)))
    assert drawn == []
    pages.picture(sheet_of(finished(SWISS, 4)))
    assert drawn == [2, 3]
