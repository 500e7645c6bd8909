"""ChromaWerks' table: two grids side by side, or one grid beside its score."""

from engine.chromawerks.cards import Card, back, face
from engine.chromawerks.grid import Grid, complete_blocks, junctions, width
from engine.chromawerks.state import SOLO_1, View
from render.canvas import WIDTH, Canvas
from render.chromawerks.grid_picture import draw_grid, draw_side, grid_size, marks
from render.chromawerks.parts import quadrant
from render.chromawerks.text import describe
from render.plates import RESIGNED, WINNER, Plate, plate_for, shown_name, write_name
from render.scene import Picture, Scene

_MARGIN = 10
_PLATE_HEIGHT = 78
_DRAFT_HEIGHT = 128
_SCORE_WIDTH = 234
_PIP, _PIP_STEP = 24, 28


def table(view: View, scene: Scene) -> Picture:
    return draw_table(view, scene).picture(describe(view, scene.for_alt_text(), compact=True))


def draw_table(view: View, scene: Scene, footer: int = 0) -> Canvas:
    """`footer` leaves that much room at the bottom."""
    grid_width, grid_height = grid_size(width(view.grids[0]))
    if view.options.solitaire:
        size = grid_width + _SCORE_WIDTH + 3 * _MARGIN + 4, grid_height + 2 * _MARGIN + footer
        canvas = Canvas(*size, scene.high_contrast)
        _draw_grid(canvas, view, 0, _MARGIN, _MARGIN)
        _draw_score(canvas, view, scene, grid_width + 2 * _MARGIN + 4, grid_height)
        return canvas
    top = _PLATE_HEIGHT + 2 * _MARGIN
    bottom = top + grid_height + _MARGIN
    height = bottom + (_DRAFT_HEIGHT if view.drawn else 0) + footer
    canvas = Canvas(WIDTH, height, scene.high_contrast)
    for seat, x in enumerate((_MARGIN, WIDTH - _MARGIN - grid_width)):
        _draw_player(canvas, view, seat, scene, x, grid_width)
        _draw_grid(canvas, view, seat, x, top)
    if view.drawn:
        _draw_drawn_card(canvas, view.drawn, scene, bottom)
    return canvas


def _draw_grid(canvas: Canvas, view: View, seat: int, x: int, y: int) -> None:
    grid = view.grids[seat]
    touched = marks(*view.last, width(grid)) if view.last else {}
    own = {cell: mark for (owner, cell), mark in touched.items() if owner == seat}
    draw_grid(canvas, grid, x, y, own)


def _plate(view: View, seat: int) -> Plate:
    return plate_for(seat, None if view.over else view.turn, view.winner, view.resigned)


def _draw_player(canvas: Canvas, view: View, seat: int, scene: Scene, x: int, room: int) -> None:
    plate = _plate(view, seat)
    canvas.panel(x, _MARGIN, room, _PLATE_HEIGHT, plate.fill)
    write_name(canvas, plate, shown_name(scene, seat), x + 12, _MARGIN + 23, 28, room - 24)
    _draw_pips(canvas, view.grids[seat], plate, x + 13, _MARGIN + 45)
    note = _note(view, seat, scene)
    canvas.text(note, x + room - 12, _MARGIN + 57, 22, room - 140, plate.soft, plate.fill, "r")


def _draw_pips(canvas: Canvas, grid: Grid, plate: Plate, x: int, y: int) -> None:
    """One place for each block, filled as they are completed."""
    blocks = complete_blocks(grid)
    for place in range(len(junctions(width(grid)))):
        left = x + place * _PIP_STEP
        if place < len(blocks):
            canvas.fill(left - 1, y - 1, _PIP + 2, _PIP + 2, "ink")
            canvas.put(quadrant(blocks[place].color, 0, _PIP, "ink"), left, y)
        else:
            canvas.fill(left, y, _PIP, _PIP, plate.soft)
            canvas.fill(left + 2, y + 2, _PIP - 4, _PIP - 4, plate.fill)


def _note(view: View, seat: int, scene: Scene) -> str:
    words, plate = scene.words, _plate(view, seat)
    if plate in (WINNER, RESIGNED):
        return words("picture-winner" if plate is WINNER else "picture-resigned")
    if view.over and view.winner is None:
        return words("picture-draw")
    left = view.actions_left(seat)
    if left is None or view.over:
        return words("picture-actions", count=view.actions[seat])
    return words("picture-actions-left", count=left)


def _draw_drawn_card(canvas: Canvas, card: Card, scene: Scene, y: int) -> None:
    height = _DRAFT_HEIGHT - _MARGIN
    middle = y + height // 2
    canvas.panel(_MARGIN, y, WIDTH - 2 * _MARGIN, height, "panel")
    caption = scene.words("picture-card-to-place")
    canvas.paragraph(caption, 290, middle, 28, 264, 2, on="panel", align="r")
    draw_side(canvas, face(card), WIDTH // 2, middle, 50, "panel")
    draw_side(canvas, back(card), 470, middle, 28, "panel")
    canvas.paragraph(scene.words("picture-other-side"), 512, middle, 22, 184, 2, "muted", "panel")


def _draw_score(canvas: Canvas, view: View, scene: Scene, x: int, height: int) -> None:
    words, plate, grid = scene.words, _plate(view, 0), view.grids[0]
    room, middle = _SCORE_WIDTH - 24, x + _SCORE_WIDTH // 2
    canvas.panel(x, _MARGIN, _SCORE_WIDTH, _PLATE_HEIGHT, plate.fill)
    write_name(canvas, plate, shown_name(scene, 0), x + 12, _MARGIN + 23, 28, room)
    ending = "picture-stopped" if view.winner is None else "picture-finished"
    mode = "picture-daily" if scene.daily else f"mode-{view.options.mode}"
    note = words(ending if view.over else mode)
    canvas.text(note, x + 12, _MARGIN + 57, 22, room, plate.soft, plate.fill)
    figures = {
        "picture-score-blocks": f"{len(complete_blocks(grid))} / {len(junctions(width(grid)))}",
        "picture-score-actions": str(view.actions[0]),
    }
    if view.options.mode == SOLO_1 and not scene.daily:
        figures["picture-score-pile"] = str(view.pile)
    step = (height - _PLATE_HEIGHT) // len(figures)
    for number, (key, figure) in enumerate(figures.items()):
        y = 2 * _MARGIN + _PLATE_HEIGHT + number * step
        canvas.panel(x, y, _SCORE_WIDTH, step - _MARGIN, "panel")
        center = y + (step - _MARGIN) // 2
        canvas.text(figure, middle, center - 16, 56, room, "paper", "panel", "m")
        canvas.text(words(key), middle, center + 34, 24, room, "muted", "panel", "m")
