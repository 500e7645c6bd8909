"""A whole game as an animated GIF."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

from PIL import Image

from render.canvas import Canvas
from render.games import RENDERERS
from render.scene import Scene

MAX_FRAMES = 100  # a longer game is sampled evenly, keeping its first and last positions
_FRAME_MS = 900
_LAST_FRAME_MS = 4000


def animate(game: str, views: Sequence[Any], scene: Scene) -> bytes:
    if not views:
        raise ValueError("an animation needs at least one view")
    count = min(len(views), MAX_FRAMES)
    chosen = (views[frame * (len(views) - 1) // max(count - 1, 1)] for frame in range(count))
    # One frame at a time, to spare memory. A table is never larger than at its start.
    tables = (RENDERERS[game].draw_table(view, scene).image for view in chosen)
    first = next(tables)
    rest = (_padded(table, first.size, scene) for table in tables)
    file = BytesIO()
    durations = [_FRAME_MS] * (count - 1) + [_LAST_FRAME_MS]
    first.save(
        file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0, optimize=False
    )
    return file.getvalue()


def _padded(table: Image.Image, size: tuple[int, int], scene: Scene) -> Image.Image:
    if table.size == size:
        return table
    frame = Canvas(*size, scene.high_contrast).image
    frame.paste(table)
    return frame
