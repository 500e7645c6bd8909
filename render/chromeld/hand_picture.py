"""A player's hand, under a strip that sums up the table."""

from collections import Counter
from math import ceil

from engine.chromeld.cards import Card
from engine.chromeld.state import View
from render.canvas import WIDTH, Canvas
from render.chromeld import art
from render.chromeld.table_picture import color_label, draw_stack, seat_plate
from render.chromeld.text import describe, hand_text, playable, sorted_hand
from render.icons import icon
from render.plates import RESIGNED, shown_name, write_name
from render.scene import Picture, Scene

_MARGIN = 12
_STRIP_HEIGHT = 176
_CARD_WIDTH = 104
_CARD_HEIGHT = art.card_height(_CARD_WIDTH)
_MOST_IN_ROW = 12
_MOST_SINGLY = 24  # in a larger hand, twins share a place
_LIFT = 34  # room above a row for the marks
_COVERED_ROW_HEIGHT = 82


def hand(view: View, scene: Scene, order: str) -> Picture:
    cards = sorted_hand(view.hand, order)
    piles = [(card, 1) for card in cards] if len(cards) <= _MOST_SINGLY else Counter(cards).items()
    rows = _rows(list(piles))
    row_height = _LIFT + _CARD_HEIGHT + 8
    height = _STRIP_HEIGHT + len(rows) * row_height + _MARGIN
    canvas = Canvas(WIDTH, height, scene.high_contrast)
    _draw_strip(canvas, view, scene)
    can_play, drawn = playable(view), view.drawn
    for number, row in enumerate(rows):
        y = _STRIP_HEIGHT + _LIFT + number * row_height
        room = WIDTH - 2 * _MARGIN - _CARD_WIDTH
        step = min(_CARD_WIDTH + 6, room // max(len(rows[0]) - 1, 1))
        left = (WIDTH - _CARD_WIDTH - step * (len(row) - 1)) // 2
        for place, (card, copies) in enumerate(row):
            x = left + place * step
            lifted = card in can_play
            top = y if lifted or not view.legal else y + 12
            canvas.put(art.card_face(card, _CARD_WIDTH, bool(view.legal) and not lifted), x, top)
            shown = _CARD_WIDTH if place == len(row) - 1 else min(step, _CARD_WIDTH)
            if card == drawn:
                drawn = None
                _draw_new_tag(canvas, scene.words("picture-just-drawn"), x + shown // 2, y - 17)
            elif lifted and not view.drawn:
                canvas.put(icon("tick", 28, "paper", "table"), x + shown // 2, y - 16, "mm")
            if copies > 1:
                canvas.panel(x + 7, top + _CARD_HEIGHT - 36, 44, 28, "ink", "ink")
                canvas.text(
                    f"×{copies}", x + 29, top + _CARD_HEIGHT - 22, 22, 42, "paper", "ink", "m"
                )
    spoken = scene.for_alt_text()
    return canvas.picture(
        f"{hand_text(view, spoken, order)}\n{describe(view, spoken, compact=True)}"
    )


def _rows(piles: list[tuple[Card, int]]) -> list[list[tuple[Card, int]]]:
    """As few rows as will do, evenly filled."""
    if not piles:
        return []
    length = ceil(len(piles) / ceil(len(piles) / _MOST_IN_ROW))
    return [piles[start : start + length] for start in range(0, len(piles), length)]


def _draw_new_tag(canvas: Canvas, text: str, x: int, y: int) -> None:
    x = min(max(x, 64), WIDTH - 64)
    canvas.panel(x - 56, y - 15, 112, 30, "gold")
    canvas.text(text, x, y, 22, 100, "ink", "gold", "m")


def _draw_strip(canvas: Canvas, view: View, scene: Scene) -> None:
    middle = _STRIP_HEIGHT // 2 - 2
    canvas.put(art.card_face(view.top, _CARD_WIDTH), _MARGIN, middle, "lm")
    sign_x = 262 if view.stack else 222
    canvas.put(art.color_sign(view.color, 76, "table"), sign_x, middle - 20, "mm")
    canvas.text(color_label(view.color, scene.words), 222, middle + 46, 28, 190, align="m")
    if view.stack:
        draw_stack(canvas, view.stack, 170, middle - 20)
    seats, x, width = len(view.counts), 364, 344
    step = min(152 // seats, 56)
    for seat, count in enumerate(view.counts):
        plate, y = seat_plate(view, seat), middle + (2 * seat + 1 - seats) * step // 2
        canvas.panel(x, y - step // 2 + 2, width, step - 4, plate.fill)
        write_name(canvas, plate, shown_name(scene, seat), x + 12, y, 24, width - 80)
        if plate is not RESIGNED:
            canvas.text(str(count), x + width - 12, y, 28, 54, plate.strong, plate.fill, "r")
    if len(view.counts) - len(view.resigned) > 2:
        arrow = icon("slide", 30, "muted", "table", 90 * view.direction)
        canvas.put(arrow, x - 20, middle, "mm")
    canvas.fill(_MARGIN, _STRIP_HEIGHT - 4, WIDTH - 2 * _MARGIN, 2, "steel")
