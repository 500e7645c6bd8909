"""Chromeld in pictures and words."""

from render.chromeld.hand_picture import hand
from render.chromeld.table_picture import draw_table, table
from render.chromeld.text import ORDERS, describe, hand_text, sorted_hand
from render.chromeld.wording import WORDING

__all__ = [
    "ORDERS",
    "WORDING",
    "describe",
    "draw_table",
    "hand",
    "hand_text",
    "sorted_hand",
    "table",
]
