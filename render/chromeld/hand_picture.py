"""A player's hand, under a strip that sums up the table."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import Literal

from more_itertools import sliced

from engine.chromeld.cards import Card
from engine.chromeld.state import View
from render.canvas import WIDTH, Canvas
from render.chromeld import art
from render.chromeld.table_picture import color_label, draw_stack, seat_plate, setup_footnote
from render.chromeld.text import describe, hand_text, playable, sorted_hand
from render.footnote import Footnote
from render.icons import icon
from render.pen import Sprite
from render.plates import RESIGNED, NameLine, Plate, shown_name
from render.scene import MAX_ALT, Picture, Scene

_MARGIN = 12
_STRIP_HEIGHT, _PLATE_WIDTH = 176, 344
_LEAST_STEP = 34  # from one name to the next; a party's strip grows instead
_CARD_WIDTH, _SMALL_CARD_WIDTH = 104, 76
_LARGE_HAND = 20  # past this, equal cards share a place; if that is not enough, they shrink
_LIFT = 34  # room above a row for the marks

_Copies = tuple[Card, int]


def hand(view: View, scene: Scene, order: str, tag: tuple[Card, str] | None = None) -> Picture:
    """`tag` puts a word over one card, in place of its mark."""
    cards = sorted_hand(view.hand, order)
    places = [(card, 1) for card in cards]
    if len(places) > _LARGE_HAND:
        places = list(Counter(cards).items())
    width, most = (_SMALL_CARD_WIDTH, 14) if len(places) > _LARGE_HAND else (_CARD_WIDTH, 10)
    rows = _rows(places, most)
    row_height = _LIFT + art.card_height(width) + 12
    public = view._replace(seat=None, hand=(), drawn=None, legal=())
    strip, footnote, table = _summary(public, scene)
    bottom = strip.height + len(rows) * row_height + _MARGIN
    canvas = Canvas(WIDTH, bottom + footnote.height, scene.high_contrast, strip)
    footnote.draw(canvas, bottom)
    marks = _marks(view, places)
    tagged: tuple[str, int, int] | None = None
    tick = icon("tick", 28, "paper", "table").opaque()
    for number, row in enumerate(rows):
        y = strip.height + _LIFT + number * row_height
        step = min(width + 6, (WIDTH - 2 * _MARGIN - width) // max(len(rows[0]) - 1, 1))
        left = (WIDTH - width - step * (len(row) - 1)) // 2
        for column, (card, copies) in enumerate(row):
            x, mark = left + column * step, next(marks)
            dimmed = bool(view.legal) and not mark
            face, top = art.card_face(card, width, dimmed=dimmed), y + 14 if dimmed else y
            canvas.put(face if column and step < width else face.opaque(), x, top)
            if copies > 1:
                _draw_copies(canvas, copies, x, top + face.height - 18)
            middle = x + (width if column == len(row) - 1 else min(step, width)) // 2
            if tag and card == tag[0] and mark and not tagged:
                tagged = tag[1], middle, y - 17
            elif mark == "drawn":
                _draw_tag(canvas, scene.words("picture-just-drawn"), middle, y - 17)
            elif mark:
                canvas.put(tick, middle, y - 16, "mm")
    if tagged:  # last, since it is wider than its card
        _draw_tag(canvas, *tagged)
    spoken = scene.for_alt_text()
    return canvas.picture(f"{hand_text(view, spoken, order, MAX_ALT - len(table) - 1)}\n{table}")


def _rows(places: list[_Copies], most: int) -> list[list[_Copies]]:
    """As few rows as will do, evenly filled."""
    if not places:
        return []
    length = ceil(len(places) / ceil(len(places) / most))
    return list(sliced(places, length))


def _marks(view: View, places: list[_Copies]) -> Iterator[Literal["drawn", "playable"] | None]:
    """Of two equal cards, the later one is the card just drawn."""
    can_play = set() if view.drawn else playable(view)
    last_place = {card: place for place, (card, _) in enumerate(places)}
    for place, (card, _) in enumerate(places):
        if card == view.drawn and place == last_place[card]:
            yield "drawn"
        else:
            yield "playable" if card in can_play else None


def _draw_copies(canvas: Canvas, copies: int, x: int, y: int) -> None:
    canvas.panel(x + 5, y - 13, 40, 26, "ink", "ink")
    canvas.text(f"×{copies}", x + 25, y, 21, 38, "paper", "ink", "m")


def _draw_tag(canvas: Canvas, text: str, x: int, y: int) -> None:
    x = min(max(x, 64), WIDTH - 64)
    canvas.panel(x - 56, y - 15, 112, 30, "gold")
    canvas.text(text, x, y, 22, 100, "ink", "gold", "m")


@lru_cache(maxsize=4)
def _summary(public: View, scene: Scene) -> tuple[Sprite, Footnote, str]:
    """What all hands at a table share: the strip, the footnote, and those in words."""
    height = max(_STRIP_HEIGHT, len(public.counts) * _LEAST_STEP + 2 * _MARGIN)
    canvas = Canvas(WIDTH, height)
    _draw_strip(canvas, public, scene, height)
    in_words = describe(public, scene.for_alt_text(), compact=True)
    return canvas.sprite(), setup_footnote(public, scene), in_words


def _draw_strip(canvas: Canvas, view: View, scene: Scene, height: int) -> None:
    middle = height // 2 - 2
    canvas.put(art.card_face(view.top, _CARD_WIDTH, dimmed=False).opaque(), _MARGIN, middle, "lm")
    sign_x = 262 if view.stack else 222
    canvas.put(art.color_sign(view.color, 76, "table").opaque(), sign_x, middle - 20, "mm")
    color = color_label(view.color, scene.words)
    canvas.text(color, 222, middle + 46, 28, 190, align="m", alone=True)
    if view.stack:
        draw_stack(canvas, view.stack, 170, middle - 20)
    seats, x = len(view.counts), 364
    step = min((height - 2 * _MARGIN) // seats, 56)
    for seat, count in enumerate(view.counts):
        plate = seat_plate(view, seat)
        top = middle + (2 * seat + 1 - seats) * step // 2 - step // 2 + 2
        canvas.put(_blank_plate(plate, count, step), x, top)
        _name_line(step).write(canvas, plate, shown_name(scene, seat), x, top)
    if len(view.counts) - len(view.resigned) > 2:
        arrow = icon("slide", 30, "muted", "table", 90 * view.direction)
        canvas.put(arrow, x - 20, middle, "mm")
    canvas.fill(_MARGIN, height - 4, WIDTH - 2 * _MARGIN, 2, "steel")


def _name_line(step: int) -> NameLine:
    return NameLine(12, step // 2 - 2, 24, _PLATE_WIDTH - 80)


@lru_cache(maxsize=96)
def _blank_plate(plate: Plate, count: int, step: int) -> Sprite:
    """All but the name."""
    canvas, line = Canvas(_PLATE_WIDTH, step - 4), _name_line(step)
    canvas.panel(0, 0, _PLATE_WIDTH, step - 4, plate.fill)
    line.draw_sign(canvas, plate)
    if plate is not RESIGNED:
        canvas.text(str(count), _PLATE_WIDTH - 12, line.y, 28, 54, plate.strong, plate.fill, "r")
    return canvas.sprite()
