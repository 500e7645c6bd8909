"""ChromaWerks' table: each grid in a housing of its own, or one grid beside its score."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from engine.chromawerks.cards import Card, face
from engine.chromawerks.grid import Grid, complete_blocks, junctions, width
from engine.chromawerks.state import SOLO_1, View
from render.canvas import WIDTH, Canvas
from render.chromawerks.grid_picture import (
    LARGE,
    MEDIUM,
    SMALL,
    CardSize,
    Mark,
    draw_grid,
    draw_other_side,
    draw_side,
    grid_size,
    marks,
)
from render.chromawerks.parts import quadrant
from render.chromawerks.text import as_shown, describe, scoring_text
from render.footnote import Footnote, level_names
from render.pen import Sprite
from render.plates import RESIGNED, WINNER, NameLine, Plate, plate_for, shown_name
from render.scene import Picture, Scene

_MARGIN = 6
_WALL, _PADDING = 3, 9  # a housing's wall, and the room from its outside to its grid
_PLATE_HEIGHT = 72
_DRAFT_HEIGHT = 100
_PIP, _PIP_STEP = 22, 26


class Focus(NamedTuple):
    """On a pad, its player's grid comes first, and the one that its buttons name is large."""

    seat: int
    large: int
    chosen: int | None = None  # the cell that the player is about to swap


def table(view: View, scene: Scene, focus: Focus | None = None) -> Picture:
    """Without a focus, the grids are of one size and in the order of their seats."""
    lines = [_in_words(view, scene)]
    if view.options.solitaire and not (view.over or scene.stopped):
        lines.append(scoring_text(view, scene))
    if focus and focus.chosen:
        lines.insert(0, scene.words("picture-card-to-swap", cell=focus.chosen) + ".")
    return draw_table(view, scene, focus=focus).picture("\n".join(lines))


@lru_cache(maxsize=16)
def _in_words(view: View, scene: Scene) -> str:
    """The same for a table and both of its pads."""
    return describe(view, scene.for_alt_text(), compact=True)


def draw_table(view: View, scene: Scene, footer: int = 0, focus: Focus | None = None) -> Canvas:
    """`footer` leaves that much room at the bottom."""
    view = as_shown(view, scene)
    if view.options.solitaire:
        return _draw_solitaire(view, scene, footer)
    seats = (focus.seat, 1 - focus.seat) if focus else (0, 1)
    sizes = [(LARGE if seat == focus.large else SMALL) if focus else MEDIUM for seat in seats]
    bottom = _MARGIN + _PLATE_HEIGHT + _housing_size(view.grids[0], max(sizes))[1]
    strip = _DRAFT_HEIGHT if view.drawn and not focus else 0
    footnote = Footnote.of(level_names(scene))
    height = bottom + strip + _MARGIN + footnote.height + footer
    canvas = Canvas(WIDTH, height, scene.high_contrast)
    marked = _marked(view, focus)
    for place, (seat, size) in enumerate(zip(seats, sizes, strict=True)):
        room, tall = _housing_size(view.grids[seat], size)
        x = WIDTH - _MARGIN - room if place else _MARGIN
        plate = _plate(view, seat)
        canvas.put(_housing(room, tall, plate), x, _MARGIN)
        _draw_player(canvas, view, seat, scene, plate, x, room, pips=size is not SMALL)
        inside = x + _PADDING, _MARGIN + _PLATE_HEIGHT + _PADDING
        draw_grid(canvas, view.grids[seat], *inside, marked[seat], size)
        if size is SMALL and (held := _held(view, scene, focus)):
            top = 2 * _MARGIN + _PLATE_HEIGHT + tall + 4
            _draw_held_card(canvas, *held, x, top, room, bottom - top)
    if view.drawn and strip:
        _draw_drawn_card(canvas, view.drawn, scene, bottom + _MARGIN)
    footnote.draw(canvas, bottom + strip + _MARGIN)
    return canvas


def _housing_size(grid: Grid, size: CardSize) -> tuple[int, int]:
    across, down = grid_size(width(grid), size)
    return across + 2 * _PADDING, down + 2 * _PADDING


def draw_alone(
    grid: Grid, marked: Mapping[int, Mark], scene: Scene, footer: int = 0
) -> tuple[Canvas, int, int]:
    """One housed grid on the left of a new picture, with the housing's right edge and height."""
    size = LARGE if width(grid) == 3 else MEDIUM
    room, height = _housing_size(grid, size)
    canvas = Canvas(WIDTH, height + 2 * _MARGIN + footer, scene.high_contrast)
    canvas.put(_housing(room, height, None), _MARGIN, _MARGIN)
    draw_grid(canvas, grid, _MARGIN + _PADDING, _MARGIN + _PADDING, marked, size)
    return canvas, _MARGIN + room, height


@lru_cache(maxsize=12)
def _housing(room: int, height: int, plate: Plate | None) -> Sprite:
    """Empty, and under a blank plate if it is a duellist's."""
    top, inner = _PLATE_HEIGHT if plate else 0, room - 2 * _WALL
    wall = plate.fill if plate and plate.fill != "panel" else "steel"
    canvas = Canvas(room, top + height)
    canvas.panel(0, 0, room, top + height, wall)
    if plate:
        canvas.panel(_WALL, _WALL, inner, _PLATE_HEIGHT, plate.fill, wall, 11)
        _name_line(room).draw_sign(canvas, plate)
    canvas.panel(_WALL, top + _WALL, inner, height - 2 * _WALL, "ink", wall, 11)
    return canvas.sprite()


def _name_line(room: int) -> NameLine:
    return NameLine(12, 23, 26, room - 24)


def _marked(view: View, focus: Focus | None = None) -> tuple[dict[int, Mark], ...]:
    """By seat, the card chosen, or else those of the last move: one kind of mark at a time."""
    marked: tuple[dict[int, Mark], ...] = {}, {}
    if focus and focus.chosen:
        marked[focus.seat][focus.chosen] = Mark("swap")
    elif view.last:
        for (seat, cell), mark in marks(*view.last, width(view.grids[0])).items():
            marked[seat][cell] = mark
    return marked


def _plate(view: View, seat: int) -> Plate:
    return plate_for(seat, None if view.over else view.turn, view.winner, view.resigned)


def _draw_player(
    canvas: Canvas, view: View, seat: int, scene: Scene, plate: Plate, x: int, room: int, pips: bool
) -> None:
    _name_line(room).write(canvas, plate, shown_name(scene, seat), x, _MARGIN)
    note, y = _note(view, seat, scene, plate), _MARGIN + 55
    if pips:
        _draw_pips(canvas, view.grids[seat], plate, x + 13, y - _PIP // 2)
        canvas.text(note, x + room - 12, y, 22, room - 132, plate.soft, plate.fill, "r", alone=True)
    else:
        canvas.text(note, x + 12, y, 22, room - 24, plate.soft, plate.fill, alone=True)


def _draw_pips(canvas: Canvas, grid: Grid, plate: Plate, x: int, y: int) -> None:
    colors = "".join(block.color for block in complete_blocks(grid))
    canvas.put(_pips(colors, len(junctions(width(grid))), plate), x - 1, y - 1)


@lru_cache(maxsize=64)
def _pips(colors: str, places: int, plate: Plate) -> Sprite:
    """One place for each block, filled as they are completed."""
    canvas = Canvas.filled((places - 1) * _PIP_STEP + _PIP + 2, _PIP + 2, plate.fill)
    for place in range(places):
        left = 1 + place * _PIP_STEP
        if place < len(colors):
            canvas.fill(left - 1, 0, _PIP + 2, _PIP + 2, "ink")
            canvas.put(quadrant(colors[place], 0, _PIP, "ink"), left, 1)
        else:
            canvas.fill(left, 1, _PIP, _PIP, plate.soft)
            canvas.fill(left + 2, 3, _PIP - 4, _PIP - 4, plate.fill)
    return canvas.sprite()


def _note(view: View, seat: int, scene: Scene, plate: Plate) -> str:
    words = scene.words
    if plate in (WINNER, RESIGNED):
        return words("picture-winner" if plate is WINNER else "picture-resigned")
    if view.over and view.winner is None and not scene.stopped:
        return words("picture-draw")
    left = view.actions_left(seat)
    if left is None or view.over:
        return words("picture-actions", count=view.actions[seat])
    return words("picture-actions-left", count=left)


def _held(view: View, scene: Scene, focus: Focus | None) -> tuple[Card, str] | None:
    """The card that a pad's buttons would move, and its caption."""
    if view.drawn:
        return view.drawn, scene.words("picture-card-to-place")
    if focus and focus.chosen and (card := view.grids[focus.seat][focus.chosen - 1]):
        return card, scene.words("picture-card-to-swap", cell=focus.chosen)
    return None


def _draw_held_card(
    canvas: Canvas, card: Card, caption: str, x: int, y: int, room: int, height: int
) -> None:
    canvas.panel(x, y, room, height, "panel")
    canvas.paragraph(caption, x + room // 2, y + 27, 22, room - 16, 2, on="panel", align="m")
    middle = y + height - 62
    canvas.panel(x + 30, middle - 56, 112, 112, "green-pale", "panel", radius=9)
    draw_side(canvas, face(card), x + 86, middle, 50, "green-pale")
    draw_other_side(canvas, card, x + 188, middle, 26, "panel")


def _draw_drawn_card(canvas: Canvas, card: Card, scene: Scene, y: int) -> None:
    height = _DRAFT_HEIGHT - _MARGIN
    middle = y + height // 2
    canvas.panel(_MARGIN, y, WIDTH - 2 * _MARGIN, height, "panel")
    caption = scene.words("picture-card-to-place")
    canvas.paragraph(caption, 296, middle, 28, 270, 2, on="panel", align="r")
    draw_side(canvas, face(card), WIDTH // 2, middle, 42, "panel")
    draw_other_side(canvas, card, 464, middle, 26, "panel")
    canvas.paragraph(scene.words("picture-other-side"), 504, middle, 22, 196, 2, "muted", "panel")


def _draw_solitaire(view: View, scene: Scene, footer: int) -> Canvas:
    words, plate, grid = scene.words, _plate(view, 0), view.grids[0]
    canvas, right, height = draw_alone(grid, _marked(view)[0], scene, footer)
    x = right + 2 * _MARGIN
    column = WIDTH - _MARGIN - x
    room, middle = column - 24, x + column // 2
    canvas.panel(x, _MARGIN, column, _PLATE_HEIGHT, plate.fill)
    name_line = NameLine(x + 12, _MARGIN + 22, 28, room)
    name_line.draw_sign(canvas, plate)
    name_line.write(canvas, plate, shown_name(scene, 0), 0, 0)
    ending = "picture-stopped" if view.winner is None else "picture-finished"
    mode = "picture-daily" if scene.daily else f"mode-{view.options.mode}"
    note = words(ending if view.over else "picture-puzzle" if scene.puzzle_actions else mode)
    canvas.text(note, x + 12, _MARGIN + 53, 22, room, plate.soft, plate.fill)
    figures = {
        "picture-score-blocks": f"{len(complete_blocks(grid))} / {len(junctions(width(grid)))}",
        "picture-score-actions": str(view.actions[0]),
    }
    if scene.puzzle_actions:
        figures["picture-score-actions"] += f" / {scene.puzzle_actions}"
        scored = ""
    elif view.options.mode == SOLO_1 and not scene.daily:
        figures["picture-score-pile"] = str(view.pile)
        scored = "picture-score-pile"
    else:
        scored = "picture-score-actions" if scene.daily else "picture-score-blocks"
    step = (height - _PLATE_HEIGHT) // len(figures)
    for number, (key, figure) in enumerate(figures.items()):
        y = 2 * _MARGIN + _PLATE_HEIGHT + number * step
        canvas.panel(x, y, column, step - _MARGIN, "panel")
        center = y + (step - _MARGIN) // 2
        if key == scored and not view.over:
            center -= 14
            rule = words("picture-fewer-is-better" if scene.daily else "picture-point-each")
            canvas.text(rule, middle, center + 62, 22, room, "gold", "panel", "m")
        canvas.text(figure, middle, center - 16, 56, room, "paper", "panel", "m")
        canvas.text(words(key), middle, center + 34, 24, room, "muted", "panel", "m")
    return canvas
