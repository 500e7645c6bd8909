"""What an action left, beside what a better one would have left."""

from typing import NamedTuple

from engine.chromawerks.actions import grids_after
from engine.chromawerks.duel_hints import Race
from engine.chromawerks.state import Move, View
from render.canvas import WIDTH, Canvas
from render.chromawerks.grid_picture import MEDIUM, SMALL, draw_grid, grid_size, marks
from render.plates import shown_name
from render.scene import Picture, Scene

_MARGIN, _HEAD, _NAME = 6, 96, 38
_COLUMN = (WIDTH - 3 * _MARGIN) // 2
_LOOKS = (("picture-played", "red-pale"), ("picture-better", "green-pale"))


class Side(NamedTuple):
    move: Move
    caption: str  # the action in words
    race: Race  # after it


def comparison(view: View, played: Side, better: Side, scene: Scene, alt: str) -> Picture:
    """The other seat's grid is drawn only if one of the two actions changes it."""
    mover, words = view.turn, scene.words
    swaps = "swap" in (played.move.kind, better.move.kind)
    seats, size = ((mover, 1 - mover), SMALL) if swaps else ((mover,), MEDIUM)
    across, down = grid_size(3, size)
    height = _HEAD + len(seats) * (_NAME + down) + 12
    canvas = Canvas(WIDTH, height + 2 * _MARGIN, scene.high_contrast)
    for column, (side, (key, color)) in enumerate(zip((played, better), _LOOKS, strict=True)):
        x = _MARGIN + column * (_COLUMN + _MARGIN)
        middle, room = x + _COLUMN // 2, _COLUMN - 24
        canvas.panel(x, _MARGIN, _COLUMN, height, color)
        canvas.panel(x + 3, _MARGIN + _HEAD, _COLUMN - 6, height - _HEAD - 3, "ink", color, 11)
        canvas.text(words(key), middle, _MARGIN + 21, 28, room, "ink", color, "m")
        canvas.paragraph(side.caption, middle, _MARGIN + 65, 22, room, 2, "ink", color, "m")
        grids, touched = grids_after(view.grids, mover, side.move), marks(mover, side.move, 3)
        for row, seat in enumerate(seats):
            top, left = _MARGIN + _HEAD + row * (_NAME + down), side.race[row]
            note = words("picture-to-go", count="–" if left is None else left)
            used = canvas.text(note, x + _COLUMN - 12, top + 20, 22, room // 2, "gold", "ink", "r")
            canvas.text(shown_name(scene, seat), x + 12, top + 20, 22, room - used - 10, on="ink")
            marked = {cell: mark for (owner, cell), mark in touched.items() if owner == seat}
            draw_grid(canvas, grids[seat], middle - across // 2, top + _NAME, marked, size)
    return canvas.picture(alt)
