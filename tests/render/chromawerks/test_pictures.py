from itertools import combinations

import pytest
from PIL import ImageChops

from engine.chromawerks.cards import DECK, ways_to_lie
from engine.chromawerks.game import CHROMAWERKS
from engine.chromawerks.state import Move, Options
from render import chromawerks
from render.canvas import Canvas
from render.chromawerks import Focus
from render.chromawerks.grid_picture import LARGE, MEDIUM, SMALL, Mark, draw_grid, marks
from render.chromawerks.parts import quadrant, trace, wedge
from render.chromawerks.text import scoring_text
from render.palette import INDEX, rgb

# Cells 1, 2, 4 and 5 meet in a red block.
GRID = ("YXBR/BRBY", "RYRB/BXRY", DECK[2], "BRYB/RYXB", "RYBR/YBXR", *DECK[5:9])


@pytest.fixture
def view(position):
    return position("chromawerks", 2, 0)._replace(grids=(GRID, DECK[9:]))


def test_a_grid_reads_cell_by_cell_with_both_sides_and_locks(view, scene):
    lines = chromawerks.describe(view, scene).splitlines()
    assert lines[0] == "Ann is to move."
    assert lines[1] == "Duel · 40 actions each"
    assert lines[3] == "Grid of Ann: 1 of 4 blocks. 40 actions left."
    assert lines[4] == (
        "Cell 1, locked: yellow, broken, blue, red; other side blue, red, blue, yellow."
    )
    assert lines[6] == "Cell 3: yellow, blue, red, yellow; other side blue, red, broken, yellow."
    assert "Block at cells 1, 2, 4, 5: red." in lines
    assert sum(line.startswith("Cell ") for line in lines) == 18


def test_the_compact_text_and_the_alt_text_hold_every_card(view, scene):
    text = chromawerks.describe(view, scene, compact=True)
    assert text == chromawerks.table(view, scene).alt
    assert all(f"{n} {card}" in text for grid in view.grids for n, card in enumerate(grid, 1))
    assert "Locked: 1, 2, 4, 5." in text


@pytest.mark.parametrize(
    ("ending", "text"),
    [
        ({"winner": 1}, "Bob has won."),
        ({"winner": 1, "resigned": (0,)}, "Ann has resigned. Bob has won."),
        ({}, "The game is a draw."),
    ],
)
def test_an_ending_is_told(view, scene, ending, text):
    ended = chromawerks.table(view._replace(over=True, **ending), scene)
    assert ended.alt.splitlines()[0] == text
    assert ended.png != chromawerks.table(view, scene).png


def test_the_draft_shows_the_drawn_card(position, scene):
    view = position("chromawerks", 2, 3, mode="draft")
    pictures = [chromawerks.table(view._replace(drawn=card), scene) for card in DECK[:2]]
    assert pictures[0].png != pictures[1].png
    assert f"The card to place: {DECK[0]}." in pictures[0].alt


def test_a_card_shows_its_other_side():
    drawn = set()
    for card in ("BRYB/RYXB", "BRYB/RYBX"):
        canvas = Canvas(120, 170)
        draw_grid(canvas, (card,), 0, 0, {})
        drawn.add(canvas.image.tobytes())
    assert len(drawn) == 2


@pytest.mark.parametrize(
    ("draw", "size"), [(quadrant, 20), (quadrant, 50), (wedge, 35), (wedge, 62), (trace, 16)]
)
def test_each_part_has_its_own_shape(draw, size):
    def outline(part):
        indexes = draw(part, 0, size, "ink").pixels.tobytes()
        field = indexes[size * (size // 10) + size // 2] if draw is not trace else indexes[0]
        return [index != field for index in indexes]

    sheet = size * 50 / 66 if draw is wedge else size  # the rest of a wedge is its rim
    for one, other in combinations(map(outline, "RYBX"), 2):
        assert sum(a != b for a, b in zip(one, other, strict=True)) > sheet * sheet / 10


@pytest.mark.parametrize("size", [SMALL, MEDIUM, LARGE])
@pytest.mark.parametrize(("card", "rim"), [("RYBX/RYBB", "paper"), (None, "steel")])
@pytest.mark.parametrize("wide", [3, 4])
def test_a_wheel_shows_each_place_of_a_block_and_no_other(size, card, rim, wide):
    canvas = Canvas(600, 700)
    draw_grid(canvas, (card,) * wide**2, 0, 0, {}, size)
    reach = round(size.wedge * 0.67)
    wheels = {
        (column, row)
        for column in range(wide)
        for row in range(wide)
        if canvas.image.getpixel(
            (column * (size.width + 6) + reach, row * (size.height + 6) + reach)
        )
        == INDEX[rim]
    }
    assert wheels == {(column, row) for column in range(1, wide) for row in range(1, wide)}


def test_bare_table_runs_between_the_two_machines(view, scene, pixels):
    image = pixels(chromawerks.table(view, scene))
    assert image.crop((344, 0, 376, image.height)).getcolors() == [
        (32 * image.height, rgb("table"))
    ]


@pytest.mark.parametrize("seat", [0, 1])
def test_on_a_pad_the_own_grid_is_large_and_first(view, scene, pixels, seat):
    def changed_by_emptying(owner):
        grids = tuple((None,) * 9 if n == owner else grid for n, grid in enumerate(view.grids))
        before, after = (
            pixels(chromawerks.table(each, scene, Focus(seat, seat)))
            for each in (view, view._replace(grids=grids))
        )
        left, _, right, _ = ImageChops.difference(before, after).getbbox()
        return left, right

    own, other = changed_by_emptying(seat), changed_by_emptying(1 - seat)
    assert own[1] < other[0]
    assert own[1] - own[0] > 1.5 * (other[1] - other[0])


def test_the_swap_screen_marks_the_card_chosen_and_no_other(view, scene, pixels):
    picture = chromawerks.table(view._replace(last=(1, Move("rotate", 1))), scene, Focus(0, 1, 9))
    image = pixels(picture)
    green = [
        (x, y)
        for x in range(0, 720, 2)
        for y in range(0, 420, 2)
        if image.getpixel((x, y)) == rgb("green-pale")
    ]
    assert green
    assert all(170 < x < 244 and y > 310 for x, y in green)
    assert picture.alt.startswith("Card 9 to swap.")


@pytest.mark.parametrize("focus", [Focus(0, 0), Focus(0, 1)])
def test_a_drafting_pad_shows_the_drawn_card(position, scene, focus):
    view = position("chromawerks", 2, 2, mode="draft")
    pads = {chromawerks.table(view._replace(drawn=card), scene, focus).png for card in DECK[:2]}
    assert len(pads) == 2


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        ("flip 5 v", {(1, 5): Mark("flip", 90)}),
        ("swap 2 7", {(1, 2): Mark("swap"), (0, 7): Mark("swap")}),
        ("swap 2", {(1, 2): Mark("swap")}),
        ("place 0 4", {(0, 4): Mark("place")}),
        ("slide 1 3", {(1, 1): Mark("origin"), (1, 3): Mark("slide", 0)}),
        ("slide 8 2", {(1, 8): Mark("origin"), (1, 2): Mark("slide", 270)}),
    ],
)
def test_the_last_move_marks_the_cells_that_it_named(move, expected):
    assert marks(1, CHROMAWERKS.read_move(move), 3) == expected


@pytest.mark.parametrize("mode", ["duel", "draft", "solo2"])
def test_a_preview_shows_the_grids_that_the_move_leads_to(mode, scene, pixels):
    state = CHROMAWERKS.deal(1 if mode == "solo2" else 2, Options(mode), 4)
    view = CHROMAWERKS.view(state, 0)
    for move in view.legal[::17]:
        after = CHROMAWERKS.view(CHROMAWERKS.apply(state, 0, move)[0], 0)._replace(turn=0)
        preview, table = chromawerks.preview(view, move, scene), chromawerks.table(after, scene)
        grids = (0, 90, 440 if mode == "solo2" else 720, 520)
        assert pixels(preview).crop(grids).tobytes() == pixels(table).crop(grids).tobytes()
        in_words = table.alt.removesuffix("\n" + scoring_text(after, scene))
        assert in_words.endswith(preview.alt.split("\n", 1)[1])


def test_a_preview_leaves_the_card_from_the_pile_unknown(position, scene):
    view = position("chromawerks", 1, 0, mode="solo1")._replace(grids=(GRID,))
    assert ", 3 ?\n" in chromawerks.preview(view, Move("swap", 3), scene).alt


def test_choices_tell_what_each_turn_brings_up(scene):
    card = "BRYB/RYXB"
    assert chromawerks.choices(GRID, 4, scene).alt.splitlines() == [
        "As it is now: blue, red, yellow, blue.",
        "Flip horizontally: red, yellow, broken, blue.",
        "Flip vertically: blue, broken, yellow, red.",
        "Rotate: blue, yellow, red, blue.",
    ]
    grids = [(way, *GRID[1:]) for way in ways_to_lie(card)]
    assert len({chromawerks.choices(grid, 1, scene).png for grid in grids}) == 4
