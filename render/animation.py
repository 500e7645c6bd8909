"""A whole game as an animated GIF."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any, TypeVar

from PIL import Image

from render.canvas import Canvas
from render.games import RENDERERS
from render.palette import indexed, palette
from render.scene import Scene

MAX_FRAMES = 100  # a longer game is sampled evenly, keeping its first and last positions
MAX_BYTES = 2_000_000  # frames are left out until it fits
_MOST_FULL_SIZE_FRAMES = 24  # with more, they are halved to a phone's width
_FRAME_MS = 900
_LAST_FRAME_MS = 4000

T = TypeVar("T")


def animate(game: str, views: Sequence[Any], scene: Scene) -> bytes:
    if not views:
        raise ValueError("an animation needs at least one view")
    frames: list[Image.Image] = []
    size = None  # a table is never larger than at its start
    for view in sampled(views, MAX_FRAMES):
        table = RENDERERS[game].draw_table(view, scene).image
        size = size or table.size
        frame = _padded(table, size, scene)
        frames.append(frame if len(views) <= _MOST_FULL_SIZE_FRAMES else _halved(frame, scene))
    while len(gif := _encoded(frames)) > MAX_BYTES and len(frames) > 2:
        frames = sampled(frames, max(len(frames) * 3 // 4, 2))
    return gif


def sampled(items: Sequence[T], most: int) -> list[T]:
    """Evenly, keeping the first and the last."""
    count = min(len(items), most)
    return [items[number * (len(items) - 1) // max(count - 1, 1)] for number in range(count)]


def _encoded(frames: list[Image.Image]) -> bytes:
    file = BytesIO()
    durations = [_FRAME_MS] * (len(frames) - 1) + [_LAST_FRAME_MS]
    # Optimised, a frame holds only the pixels that differ from the one before.
    frames[0].save(
        file,
        "GIF",
        save_all=True,
        append_images=frames[1:],
        duration=durations,
        loop=0,
        optimize=True,
    )
    return file.getvalue()


def _halved(frame: Image.Image, scene: Scene) -> Image.Image:
    frame.putpalette(palette(False))  # the only colours that `indexed` knows
    small = indexed(frame.convert("RGB").reduce(2))
    small.putpalette(palette(scene.high_contrast))
    return small


def _padded(table: Image.Image, size: tuple[int, int], scene: Scene) -> Image.Image:
    if table.size == size:
        return table
    frame = Canvas(*size, scene.high_contrast).image
    frame.paste(table)
    return frame
