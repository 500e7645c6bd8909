"""Two actions side by side, each with the grids that it leaves."""

from typing import NamedTuple

from engine.chromawerks.actions import grids_after
from engine.chromawerks.duel_hints import DuelStanding
from engine.chromawerks.grid import Grid
from engine.chromawerks.state import Move
from render.canvas import WIDTH, Canvas
from render.chromawerks.grid_picture import MEDIUM, SMALL, draw_grid, grid_size, marks
from render.plates import shown_name
from render.scene import Picture, Scene

_MARGIN, _HEAD, _NAME = 6, 96, 38
_COLUMN = (WIDTH - 3 * _MARGIN) // 2
# By role, which is also worded as `picture-<role>`.
_COLORS = {
    "played": "red-pale",
    "better": "green-pale",
    "right-try": "green-pale",
    "wrong-try": "red-pale",
    "reply": "silver",
}


class Side(NamedTuple):
    role: str
    grids: tuple[Grid, ...]  # before the action
    seat: int  # who takes it
    move: Move
    caption: str  # the action in words
    after: DuelStanding


def comparison(left: Side, right: Side, scene: Scene, alt: str, *, by_blocks: bool) -> Picture:
    """The other seat's grid is drawn if an action changes it, or if its blocks are counted."""
    mover, words = left.seat, scene.words
    both = by_blocks or right.seat != mover or "swap" in (left.move.kind, right.move.kind)
    seats, size = ((mover, 1 - mover), SMALL) if both else ((mover,), MEDIUM)
    across, down = grid_size(3, size)
    height = _HEAD + len(seats) * (_NAME + down) + 12
    canvas = Canvas(WIDTH, height + 2 * _MARGIN, scene.high_contrast)
    for column, side in enumerate((left, right)):
        x, color = _MARGIN + column * (_COLUMN + _MARGIN), _COLORS[side.role]
        middle, room = x + _COLUMN // 2, _COLUMN - 24
        canvas.panel(x, _MARGIN, _COLUMN, height, color)
        canvas.panel(x + 3, _MARGIN + _HEAD, _COLUMN - 6, height - _HEAD - 3, "ink", color, 11)
        canvas.text(
            words(f"picture-{side.role}"), middle, _MARGIN + 21, 28, room, "ink", color, "m"
        )
        canvas.paragraph(side.caption, middle, _MARGIN + 65, 22, room, 2, "ink", color, "m")
        grids = grids_after(side.grids, side.seat, side.move)
        touched = marks(side.seat, side.move, 3)
        for row, seat in enumerate(seats):
            top, needed = _MARGIN + _HEAD + row * (_NAME + down), side.after.race[row]
            note = words("picture-to-go", count="–" if needed is None else needed)
            if by_blocks:
                note = words("picture-blocks-count", count=side.after.blocks[row])
            used = canvas.text(note, x + _COLUMN - 12, top + 20, 22, room // 2, "gold", "ink", "r")
            canvas.text(shown_name(scene, seat), x + 12, top + 20, 22, room - used - 10, on="ink")
            marked = {cell: mark for (owner, cell), mark in touched.items() if owner == seat}
            draw_grid(canvas, grids[seat], middle - across // 2, top + _NAME, marked, size)
    return canvas.picture(alt)
