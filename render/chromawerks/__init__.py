"""ChromaWerks in pictures and words."""

from render.chromawerks.previews import choices, preview
from render.chromawerks.table_picture import Focus, draw_table, table
from render.chromawerks.text import describe, side_text

__all__ = ["Focus", "choices", "describe", "draw_table", "preview", "side_text", "table"]
