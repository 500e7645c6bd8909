"""Chromeld's public table: the piles in the middle, and the players around them."""

from functools import lru_cache

from engine.chromeld.state import View
from render.canvas import WIDTH, Canvas
from render.chromeld import art, party_ring
from render.chromeld.text import describe, party_note, rule_names
from render.chromeld.wording import color_name
from render.footnote import Footnote, level_names
from render.icons import arrowhead
from render.pen import Pen, Sprite, polar
from render.plates import RESIGNED, WINNER, NameLine, Plate, plate_for, shown_name
from render.scene import Picture, Scene
from render.words import Words

_HEIGHT = 480
_PLATE_WIDTH, _PLATE_HEIGHT = 340, 84
_NAME = NameLine(14, 25, 28, _PLATE_WIDTH - 96)
_LEFT, _CENTER, _RIGHT = 12, 190, 368
_TOP, _BOTTOM = 12, 384
# Clockwise, in playing order.
_PLACES = {
    2: ((_CENTER, _TOP), (_CENTER, _BOTTOM)),
    3: ((_LEFT, _TOP), (_RIGHT, _TOP), (_CENTER, _BOTTOM)),
    4: ((_LEFT, _TOP), (_RIGHT, _TOP), (_RIGHT, _BOTTOM), (_LEFT, _BOTTOM)),
}
_MIDDLE_X, _MIDDLE_Y = WIDTH // 2, _HEIGHT // 2
_PILE_X, _COLOR_X = 112, 608
_FELT_TOP = 104
_MOST_FANNED = 12


def table(view: View, scene: Scene) -> Picture:
    return draw_table(view, scene).picture(describe(view, scene.for_alt_text()))


def draw_table(view: View, scene: Scene) -> Canvas:
    footnote = setup_footnote(view, scene)
    seats = len(view.counts)
    is_party = seats not in _PLACES
    height = party_ring.height(seats) if is_party else _HEIGHT
    felt_top = party_ring.FELT_TOP if is_party else _FELT_TOP
    middle = felt_top + _MIDDLE_Y - _FELT_TOP
    canvas = Canvas(WIDTH, height + footnote.height, scene.high_contrast)
    canvas.put(_felt(view.direction, min(view.pile, 1 + view.pile // 25, 4)), 0, felt_top)
    pile = scene.words("picture-cards", count=view.pile)
    canvas.text(pile, _PILE_X, middle + 84, 26, 150, "paper", "felt", "m", alone=True)
    _draw_discards(canvas, view, middle)
    _draw_color(canvas, view, scene.words, middle)
    if is_party:
        plates = [seat_plate(view, seat, stopped=scene.stopped) for seat in range(seats)]
        party_ring.draw(canvas, view, scene, plates)
    else:
        for seat, (x, y) in enumerate(_PLACES[seats]):
            _draw_player(canvas, view, seat, scene, x, y)
    footnote.draw(canvas, height)
    return canvas


def setup_footnote(view: View, scene: Scene) -> Footnote:
    options, words = view.options, scene.words
    return Footnote.of(
        [*party_note(options, words), *rule_names(options, words), *level_names(scene)]
    )


def color_label(color: str | None, words: Words) -> str:
    return color_name(color, words) if color else words("picture-any-color")


def seat_plate(view: View, seat: int, *, stopped: bool = False) -> Plate:
    return plate_for(seat, None if stopped else view.turn, view.winner, view.resigned)


def draw_stack(canvas: Canvas, count: int, x: int, y: int) -> None:
    """The cards owed, as a tag centred on a point."""
    canvas.panel(x - 43, y - 26, 86, 52, "ink")
    canvas.panel(x - 40, y - 23, 80, 46, "paper", "ink")
    canvas.text(f"+{count}", x, y, 34, 72, "red", "paper", "m")


@lru_cache(maxsize=2)
def _direction_ring(direction: int) -> Sprite:
    pen, center, radius = Pen(320, 240), (160, 120), 140
    for middle in (0, 180):
        pen.arc(center, radius, "muted", 6, (middle - 28, middle + 28))
        pen.disc(polar(center, radius, middle - 28 * direction), 3, "muted")
        tip = middle + 27 * direction
        arrowhead(pen, polar(center, radius, tip), tip + 94 * direction, 20, "muted")
    return pen.sprite("felt")


@lru_cache(maxsize=10)
def _felt(direction: int, pile_layers: int) -> Sprite:
    """With the ring and the pile on it."""
    canvas, middle = Canvas(WIDTH, 272), _MIDDLE_Y - _FELT_TOP
    canvas.panel(12, 0, WIDTH - 24, 272, "steel", radius=64)
    canvas.panel(16, 4, WIDTH - 32, 264, "felt", "steel", radius=60)
    canvas.put(_direction_ring(direction), _MIDDLE_X, middle, "mm")
    if not pile_layers:
        canvas.panel(_PILE_X - 52, middle - 97, 104, 150, "panel", "felt")
    for layer in range(pile_layers):
        canvas.put(art.card_back(104), _PILE_X + 3 - 3 * layer, middle - 18 - 3 * layer, "mm")
    return canvas.sprite()


def _draw_discards(canvas: Canvas, view: View, middle: int) -> None:
    if len(view.discards) > 1:
        canvas.put(art.card_face(view.discards[-2], 150, tilt=-14), _MIDDLE_X, middle, "mm")
    canvas.put(art.card_face(view.top, 156), _MIDDLE_X, middle, "mm")
    if view.stack:
        draw_stack(canvas, view.stack, _MIDDLE_X + 66, middle - 100)


def _draw_color(canvas: Canvas, view: View, words: Words, middle: int) -> None:
    canvas.put(art.color_sign(view.color, 124, "felt").opaque(), _COLOR_X, middle - 16, "mm")
    name = color_label(view.color, words)
    canvas.paragraph(name, _COLOR_X, middle + 84, 28, 164, 2, "paper", "felt", "m")


def _draw_player(canvas: Canvas, view: View, seat: int, scene: Scene, x: int, y: int) -> None:
    plate = seat_plate(view, seat, stopped=scene.stopped)
    is_playing = plate not in (WINNER, RESIGNED)
    canvas.put(_blank_plate(plate, view.counts[seat] if is_playing else None), x, y)
    _NAME.write(canvas, plate, shown_name(scene, seat), x, y)
    if not is_playing:
        note = scene.words("picture-winner" if plate is WINNER else "picture-resigned")
        canvas.text(note, x + 14, y + 61, 24, _PLATE_WIDTH - 28, plate.soft, plate.fill)


@lru_cache(maxsize=48)
def _blank_plate(plate: Plate, count: int | None) -> Sprite:
    """All but the name."""
    canvas, middle = Canvas(_PLATE_WIDTH, _PLATE_HEIGHT), _PLATE_HEIGHT // 2
    color, on = plate.strong, plate.fill
    canvas.panel(0, 0, _PLATE_WIDTH, _PLATE_HEIGHT, on)
    _NAME.draw_sign(canvas, plate)
    if count is None:
        return canvas.sprite()
    back = art.small_back(on)
    for card in range(min(count, _MOST_FANNED)):
        canvas.put(back, 14 + 18 * card, 46)
    if count == 1:  # about to go out
        canvas.panel(_PLATE_WIDTH - 72, middle - 30, 60, 60, "red", on)
        color, on = "paper", "red"
    canvas.text(str(count), _PLATE_WIDTH - 42, middle, 48, 70, color, on, "m")
    return canvas.sprite()
