"""ChromaWerks' part of the menu's picture: four cards that make a block, and two more machines."""

from engine.chromawerks.cards import DECK, flip_horizontally
from render.canvas import Canvas
from render.chromawerks.grid_picture import SMALL, draw_grid, grid_size
from render.chromawerks.parts import machine

_CARDS = (flip_horizontally(DECK[3]), DECK[4], DECK[0], DECK[1])  # their inner corners are red
_MACHINE, _RIM = 66, 6


def draw_emblem(canvas: Canvas, x: int, y: int) -> None:
    across, down = grid_size(2, SMALL)
    left, top = x - across // 2, y - down // 2
    canvas.panel(left - _RIM, top - _RIM, across + 2 * _RIM, down + 2 * _RIM, "ink", radius=11)
    draw_grid(canvas, _CARDS, left, top, {}, SMALL)
    for color, side in (("B", -1), ("Y", 1)):
        beside = x + side * (across // 2 + 2 * _RIM + _MACHINE // 2)
        canvas.put(machine(color, _MACHINE), beside, y + side * 44, "mm")
