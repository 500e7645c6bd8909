"""What an action would do, shown before it is made."""

from engine.chromawerks import cards
from engine.chromawerks.actions import grids_after
from engine.chromawerks.cards import Card, back, face
from engine.chromawerks.state import Move, View
from render.canvas import WIDTH, Canvas
from render.chromawerks.grid_picture import Mark, draw_side
from render.chromawerks.table_picture import draw_table
from render.chromawerks.text import UNKNOWN, grids_text, side_text
from render.icons import icon
from render.scene import Picture, Scene

_BANNER_HEIGHT = 54
_TURNS = (
    ("picture-flip-h", Mark("flip"), cards.flip_horizontally),
    ("picture-flip-v", Mark("flip", 90), cards.flip_vertically),
    ("picture-rotate", Mark("rotate"), cards.rotate),
)


def preview(view: View, move: Move, scene: Scene) -> Picture:
    """The grids as they would lie after a legal action or placement by the seat to move."""
    seat, acts = view.turn, move.kind != "place"
    after = view._replace(
        grids=grids_after(view.grids, seat, move, view.drawn or UNKNOWN),
        pile=view.pile - (move.kind == "swap" and view.options.solitaire),
        actions=tuple(n + (acts and owner == seat) for owner, n in enumerate(view.actions)),
        last=(seat, move),
        drawn=None,
    )
    canvas = draw_table(after, scene, _BANNER_HEIGHT)
    width, height = canvas.image.size
    caption = scene.words("picture-preview")
    canvas.panel(10, height - _BANNER_HEIGHT, width - 20, 44, "gold")
    canvas.text(caption, width // 2, height - 32, 26, width - 44, "ink", "gold", "m")
    return canvas.picture(f"{caption}\n{grids_text(after, scene.for_alt_text(), compact=True)}")


def choices(card: Card, scene: Scene) -> Picture:
    """A card as it lies, and what each way of turning it would bring up."""
    words = scene.words
    ways: list[tuple[str, Mark | None, Card]] = [(words("picture-as-it-lies"), None, card)]
    ways += [(words(key), mark, turn(card)) for key, mark, turn in _TURNS]
    canvas = Canvas(WIDTH, 330, scene.high_contrast)
    for place, (caption, mark, lying) in enumerate(ways):
        x, on = 92 + 179 * place, "table" if mark else "panel"
        if mark:
            canvas.put(icon(mark.icon, 36, "gold", on, mark.degrees), x, 32, "mm")
        else:
            canvas.panel(x - 86, 6, 172, 318, on)
        canvas.paragraph(caption, x, 82, 24, 164, 2, on=on, align="m")
        canvas.panel(x - 78, 118, 156, 156, "steel", on)
        draw_side(canvas, face(lying), x, 196, 70, "steel")
        draw_side(canvas, back(lying), x, 299, 18, on)
    return canvas.picture(
        "\n".join(
            words("text-choice", action=caption, side=side_text(face(lying), words))
            for caption, _, lying in ways
        )
    )
