"""A part of a bracket as a picture: a column for each round, and lines where winners go."""

from collections.abc import Sequence

from engine.tournaments.knockout import Tie
from render.board import BANNER, draw_banner
from render.canvas import WIDTH, Canvas
from render.icons import icon
from render.plates import RESIGNED, TO_MOVE, WAITING, WINNER, Plate
from render.scene import Picture
from render.tournaments.sheet import NAME_SIZE, Names, Sheet, drawn_names

_MARGIN, _HEADINGS, _GUTTER = 10, 50, 20
_ROW, _FRAME, _TIE_GAP = 40, 2, 20
_PADDING, _SIGN, _LINE = 10, 24, 4
_WIDEST = 420
_THROUGH = Plate("green-deep", "paper", "paper", "tick")
_OUT = Plate("panel", "muted", "muted")
_PLAYING = TO_MOVE._replace(sign=None)


def bracket_picture(
    sheet: Sheet,
    subtitle: str,
    headings: Sequence[str],
    columns: Sequence[Sequence[Tie]],
    final: int,
    alt: str,
) -> Picture:
    middles, bottom = _arranged(columns)
    canvas = Canvas(WIDTH, bottom + _MARGIN + 4, sheet.high_contrast)
    draw_banner(canvas, sheet.title, subtitle)
    width = min(_WIDEST, (WIDTH - 2 * _MARGIN + _GUTTER) // len(columns) - _GUTTER)
    left = (WIDTH - len(columns) * (width + _GUTTER) + _GUTTER) // 2
    names = drawn_names(sheet)
    for number, (heading, ties) in enumerate(zip(headings, columns, strict=True)):
        x = left + number * (width + _GUTTER)
        canvas.text(heading, x + width // 2, BANNER + 26, 25, width, "muted", align="m")
        for tie in ties:
            middle = middles[tie.round, tie.slot]
            if number:
                _draw_fork(canvas, x, middle, [middles[tie.round - 1, at] for at in tie.feeders])
            edge = middle - _height(tie) // 2
            box = x - _FRAME, edge - _FRAME, width + 2 * _FRAME, _height(tie) + 2 * _FRAME
            canvas.panel(*box, "steel", radius=8)
            for row, entrant in enumerate(tie.entrants):
                top = edge + row * (_ROW + _FRAME)
                plate = _plate(sheet, tie, entrant, final)
                _draw_row(canvas, plate, _name(names, tie, entrant), x, top, width)
    return canvas.picture(alt)


def _height(tie: Tie) -> int:
    return len(tie.entrants) * (_ROW + _FRAME) - _FRAME


def _arranged(columns: Sequence[Sequence[Tie]]) -> tuple[dict[tuple[int, int], int], int]:
    """The middle of each tie, by round and slot, and where the lowest ends."""
    middles = {}
    top = BANNER + _HEADINGS
    for tie in columns[0]:
        middles[tie.round, tie.slot] = top + _height(tie) // 2
        top += _height(tie) + _TIE_GAP
    for ties in columns[1:]:
        for tie in ties:
            feeders = [middles[tie.round - 1, slot] for slot in tie.feeders]
            middles[tie.round, tie.slot] = (feeders[0] + feeders[-1]) // 2
    return middles, top - _TIE_GAP


def _draw_fork(canvas: Canvas, x: int, middle: int, feeders: Sequence[int]) -> None:
    half, stem = _LINE // 2, x - _GUTTER // 2
    for y in feeders:
        canvas.fill(x - _GUTTER, y - half, _GUTTER // 2, _LINE, "steel")
    canvas.fill(stem - half, feeders[0] - half, _LINE, feeders[-1] - feeders[0] + _LINE, "steel")
    canvas.fill(stem, middle - half, _GUTTER // 2, _LINE, "steel")


def _plate(sheet: Sheet, tie: Tie, entrant: int | None, final: int) -> Plate:
    if entrant is None:
        return _OUT
    if tie.round == final and tie.is_voided:
        return WAITING
    if entrant == tie.through:
        return WINNER if tie.round == final else _THROUGH
    seated = bool(tie.matches) and entrant in tie.matches[-1].seats
    if entrant in sheet.crosstable.absent and not (seated and tie.decided):
        return RESIGNED
    if tie.decided:
        return _OUT
    return _PLAYING if seated else WAITING


def _name(names: Names, tie: Tie, entrant: int | None) -> str:
    if entrant is None:
        return "–" if tie.matches or tie.decided else "…"
    return names[entrant]


def _draw_row(canvas: Canvas, plate: Plate, name: str, x: int, top: int, width: int) -> None:
    y, room = top + _ROW // 2, width - 2 * _PADDING - _SIGN - 4
    canvas.panel(x, top, width, _ROW, plate.fill, "steel", 6)
    canvas.text(name, x + _PADDING, y, NAME_SIZE, room, plate.strong, plate.fill)
    if plate.sign:
        canvas.put(icon(plate.sign, _SIGN, plate.strong, plate.fill), x + width - _PADDING, y, "rm")
