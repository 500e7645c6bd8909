"""The picture that teaches ChromaWerks' basics."""

from engine.chromawerks.cards import DECK, back, face, flip_horizontally, rotate
from render.canvas import WIDTH, Canvas
from render.chromawerks.grid_picture import SMALL, draw_grid, draw_other_side, draw_side, grid_size
from render.chromawerks.parts import quadrant
from render.chromawerks.text import PART_NAMES
from render.icons import icon
from render.scene import Picture
from render.words import Words

# The inner corners of cells 1, 2, 4 and 5 are all red.
_GRID = (flip_horizontally(DECK[3]), DECK[4], DECK[2], DECK[0], DECK[1], *DECK[5:9])
# Each action before and after: a card's face, or a row of cards told apart by number.
_EXAMPLES = {
    "flip": (face(DECK[0]), back(DECK[0])),
    "rotate": (face(DECK[0]), face(rotate(DECK[0]))),
    "slide": ("123", "231"),
    "swap": ("1 9", "9 1"),
}


def chromawerks_basics(words: Words, high_contrast: bool = False) -> Picture:
    canvas = Canvas(WIDTH, 950, high_contrast)
    canvas.text(words("lesson-goal"), 20, 34, 30, WIDTH - 40)
    across, down = grid_size(3, SMALL)
    canvas.panel(14, 62, across + 12, down + 12, "ink", radius=11)
    draw_grid(canvas, _GRID, 20, 68, {}, SMALL)
    canvas.paragraph(words("lesson-block"), 266, 118, 24, 436, 3)
    canvas.put(icon("lock", 36, "gold", "table"), 284, 230, "mm")
    canvas.paragraph(words("lesson-lock"), 318, 230, 24, 384, 3)
    draw_other_side(canvas, _GRID[0], 284, 338, 20, "table")
    canvas.paragraph(words("lesson-other-side"), 318, 338, 24, 384, 3)
    for place, (part, name) in enumerate(PART_NAMES.items()):
        x = 14 + 176 * place
        canvas.put(quadrant(part, 0, 50, "table"), x + 6, 438, "lm")
        canvas.put(quadrant(part, 0, 22, "table"), x + 62, 452, "lm")
        canvas.text(words(f"lesson-{name}"), x + 62, 423, 22, 112)
    for row, (action, (before, after)) in enumerate(_EXAMPLES.items()):
        y = 482 + 116 * row
        canvas.panel(12, y, WIDTH - 24, 108, "panel")
        canvas.put(icon(action, 44, "gold", "panel"), 48, y + 54, "mm")
        canvas.text(words(f"lesson-{action}"), 86, y + 24, 26, 380, "gold", "panel")
        canvas.paragraph(words(f"lesson-{action}-does"), 86, y + 71, 22, 376, 2, on="panel")
        _draw_example(canvas, before, 518, y + 54)
        canvas.put(icon("turn", 20, "muted", "panel"), 583, y + 54, "mm")
        _draw_example(canvas, after, 648, y + 54)
    return canvas.picture(words("lesson-chromawerks-alt"))


def _draw_example(canvas: Canvas, example: str, x: int, y: int) -> None:
    if example.isalpha():
        draw_side(canvas, example, x, y, 40, "panel")
        return
    for place, number in enumerate(example, -1):
        if number == " ":
            canvas.fill(x - 1, y - 34, 2, 68, "muted")  # between two players' grids
            continue
        body = "green-pale" if number == "1" else "silver"
        canvas.panel(x + 32 * place - 14, y - 22, 29, 44, body, "panel", radius=5)
        canvas.text(number, x + 32 * place, y, 24, 26, "ink", body, "m")
