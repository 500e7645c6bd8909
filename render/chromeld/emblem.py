"""Chromeld's part of the menu's picture: a fanned hand."""

from render.canvas import Canvas
from render.chromeld.art import card_face

_CARD_WIDTH = 104
# Each card with its tilt, and its middle's distance across and down from the emblem's.
_FAN = (("G2", 24, -84, 16), ("BR", 8, -30, -4), ("R7", -8, 30, -4), ("W", -24, 84, 16))


def draw_emblem(canvas: Canvas, x: int, y: int) -> None:
    for card, tilt, across, down in _FAN:
        canvas.put(card_face(card, _CARD_WIDTH, tilt=tilt), x + across, y + down, "mm")
