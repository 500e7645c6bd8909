"""Chromeld in pictures and words."""

from render.chromeld.hand_picture import hand
from render.chromeld.table_picture import draw_table, table
from render.chromeld.text import ORDERS, describe, hand_text, sorted_hand

__all__ = ["ORDERS", "describe", "draw_table", "hand", "hand_text", "sorted_hand", "table"]
