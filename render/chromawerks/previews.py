"""What an action would do, shown before it is made."""

from dataclasses import replace
from functools import lru_cache

from engine.chromawerks import cards
from engine.chromawerks.actions import grids_after
from engine.chromawerks.cards import face
from engine.chromawerks.grid import Grid
from engine.chromawerks.state import Move, View
from render.canvas import WIDTH, Canvas
from render.chromawerks.grid_picture import Mark, draw_other_side, draw_side
from render.chromawerks.table_picture import Focus, draw_alone, draw_table
from render.chromawerks.text import UNKNOWN, grids_text, side_text
from render.icons import icon
from render.pen import Sprite
from render.scene import Picture, Scene

_BANNER_HEIGHT = 42
_BELOW_CAPTION, _REACH = 15, 92  # a choice's card from its panel's middle; what lies beside it
_TURNS = (
    ("picture-flip-h", Mark("flip"), cards.flip_horizontally),
    ("picture-flip-v", Mark("flip", 90), cards.flip_vertically),
    ("picture-rotate", Mark("rotate"), cards.rotate),
)


def preview(view: View, move: Move, scene: Scene, focus: Focus | None = None) -> Picture:
    """The grids as they would lie after a legal action or placement by the seat to move."""
    seat, acts = view.turn, move.kind != "place"
    after = view._replace(
        grids=grids_after(view.grids, seat, move, view.drawn or UNKNOWN),
        pile=view.pile - (move.kind == "swap" and view.options.solitaire),
        actions=tuple(n + (acts and owner == seat) for owner, n in enumerate(view.actions)),
        last=(seat, move),
        drawn=None,
    )
    canvas = draw_table(after, replace(scene, levels=()), _BANNER_HEIGHT, focus)
    width, height = canvas.size
    caption = scene.words("picture-preview")
    canvas.panel(6, height - _BANNER_HEIGHT, width - 12, 36, "gold")
    canvas.text(caption, width // 2, height - 24, 26, width - 44, "ink", "gold", "m")
    return canvas.picture(f"{caption}\n{grids_text(after, scene.for_alt_text(), compact=True)}")


def choices(grid: Grid, cell: int, scene: Scene) -> Picture:
    """A chosen card among its neighbours, and what each way of turning it would bring up."""
    words, card = scene.words, grid[cell - 1]
    assert card is not None
    canvas, right, height = draw_alone(grid, {cell: Mark("origin")}, scene)
    left, step = right + 12, (height + 6) // len(_TURNS)
    room = WIDTH - 6 - left
    middle = left + room // 2
    ways = [(words("picture-as-it-lies"), card)]
    for place, (key, mark, turn) in enumerate(_TURNS):
        top, lying = 6 + step * place, turn(card)
        y = top + step // 2 + _BELOW_CAPTION
        canvas.put(_choice_panel(words(key), mark, room, step), left, top)
        draw_side(canvas, face(lying), middle, y, 53, "silver")
        draw_other_side(canvas, lying, middle + _REACH, y, 21, "panel")
        ways.append((words(key), lying))
    return canvas.picture(
        "\n".join(
            words("text-choice", action=caption, side=side_text(face(lying), words))
            for caption, lying in ways
        )
    )


@lru_cache(maxsize=18)
def _choice_panel(caption: str, mark: Mark, room: int, step: int) -> Sprite:
    """With a blank place for the card."""
    canvas, x, y = Canvas(room, step - 6), room // 2, step // 2 + _BELOW_CAPTION
    canvas.panel(0, 0, room, step - 6, "panel")
    canvas.text(caption, x, 22, 24, room - 12, on="panel", align="m")
    canvas.put(icon(mark.icon, 36, "gold", "panel", mark.degrees), x - _REACH, y, "mm")
    canvas.panel(x - 58, y - 58, 116, 116, "silver", "panel", radius=8)
    return canvas.sprite()
