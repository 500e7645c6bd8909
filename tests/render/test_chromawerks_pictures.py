from itertools import combinations

import pytest

from engine.chromawerks.cards import DECK, ways_to_lie
from engine.chromawerks.game import CHROMAWERKS
from engine.chromawerks.state import Move, Options
from render import chromawerks
from render.canvas import Canvas
from render.chromawerks.grid_picture import Mark, draw_grid, marks
from render.chromawerks.parts import quadrant

# Cells 1, 2, 4 and 5 meet in a red block.
GRID = ("YXBR/BRBY", "RYRB/BXRY", DECK[2], "BRYB/RYXB", "RYBR/YBXR", *DECK[5:9])


@pytest.fixture
def view(position):
    return position("chromawerks", 2, 0)._replace(grids=(GRID, DECK[9:]))


def test_a_grid_reads_cell_by_cell_with_both_sides_and_locks(view, scene):
    lines = chromawerks.describe(view, scene).splitlines()
    assert lines[0] == "Ann is to move."
    assert lines[2] == "Grid of Ann: 1 of 4 blocks. 40 actions left."
    assert lines[3] == (
        "Cell 1, locked: yellow, broken, blue, red; other side blue, red, blue, yellow."
    )
    assert lines[5] == "Cell 3: yellow, blue, red, yellow; other side blue, red, broken, yellow."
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


@pytest.mark.parametrize("size", [20, 50])
def test_each_part_has_its_own_shape(size):
    def outline(part):
        indexes = quadrant(part, 0, size, "ink").pixels.tobytes()
        field = max(set(indexes), key=indexes.count)
        return [index != field for index in indexes]

    for one, other in combinations(map(outline, "RYBX"), 2):
        assert sum(a != b for a, b in zip(one, other, strict=True)) > size * size / 10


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
        after = CHROMAWERKS.view(CHROMAWERKS.apply(state, 0, move)[0], 0)
        preview, table = chromawerks.preview(view, move, scene), chromawerks.table(after, scene)
        grids = (0, 92, pixels(table).width, 598)
        assert pixels(preview).crop(grids).tobytes() == pixels(table).crop(grids).tobytes()
        assert table.alt.endswith(preview.alt.split("\n", 1)[1])


def test_a_preview_leaves_the_card_from_the_pile_unknown(position, scene):
    view = position("chromawerks", 1, 0, mode="solo1")._replace(grids=(GRID,))
    assert ", 3 ?\n" in chromawerks.preview(view, Move("swap", 3), scene).alt


def test_choices_tell_what_each_turn_brings_up(scene):
    card = "BRYB/RYXB"
    assert chromawerks.choices(GRID, 4, scene).alt.splitlines() == [
        "As it lies: blue, red, yellow, blue.",
        "Flip horizontally: red, yellow, broken, blue.",
        "Flip vertically: blue, broken, yellow, red.",
        "Rotate: blue, yellow, red, blue.",
    ]
    grids = [(way, *GRID[1:]) for way in ways_to_lie(card)]
    assert len({chromawerks.choices(grid, 1, scene).png for grid in grids}) == 4
