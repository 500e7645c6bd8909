"""A knockout, cut into parts that fit a phone: the round being played first, then earlier ones."""

from collections.abc import Iterator, Sequence

from engine.tournaments.knockout import Tie, bracket
from render.board import BANNER, draw_banner
from render.canvas import WIDTH, Canvas
from render.icons import icon
from render.plates import RESIGNED, TO_MOVE, WAITING, WINNER, Plate
from render.scene import Picture
from render.tournaments.sheet import NAME_SIZE, Names, Sheet, Style, drawn_names

Rounds = Sequence[Sequence[Tie]]

_MOST_ROWS = 16


class BracketPage:
    def __init__(self, sheet: Sheet, columns: Rounds, final: int) -> None:
        self._sheet, self._columns, self._final = sheet, columns, final
        self.entrants = {who for tie in columns[0] for who in tie.entrants if who is not None}

    def lines(self, names: Names, style: Style) -> list[str]:
        lines = []
        for ties in reversed(self._columns):  # the latest first, as the end may be cut
            known = [tie for tie in ties if any(who is not None for who in tie.entrants)]
            if known:
                lines.append(style.quiet.format(self._heading(ties[0].round)))
                lines += (self._line(tie, names, style) for tie in known)
        return lines

    def picture(self, subtitle: str, alt: str) -> Picture:
        headings = [self._heading(ties[0].round) for ties in self._columns]
        return bracket_picture(self._sheet, subtitle, headings, self._columns, self._final, alt)

    def _heading(self, number: int) -> str:
        words, to_go = self._sheet.words, self._final - number
        if to_go < 2:
            return words("sheet-semi-finals" if to_go else "sheet-final")
        if to_go == 2 and self._sheet.crosstable.is_duel:
            return words("sheet-quarter-finals")
        return words("sheet-round", number=number)

    def _line(self, tie: Tie, names: Names, style: Style) -> str:
        words = self._sheet.words
        if tie.through is not None and tie.round == self._final and tie.is_voided:
            seated = " – ".join(names[who] for who in tie.matches[-1].seats)
            return f"{seated} · {words('sheet-voided')}"
        if tie.through is not None:
            player = style.strong.format(names[tie.through])
            others = [names[who] for who in tie.entrants if who is not None and who != tie.through]
            last = tie.round == self._final
            if not others:
                return words("sheet-champion-alone" if last else "sheet-bye", player=player)
            key = "sheet-champion" if last else "sheet-goes-on"
            text = words(key, player=player, others=", ".join(others))
            return f"{text} · {words('sheet-voided')}" if tie.is_voided else text
        seats = " – ".join("?" if who is None else names[who] for who in tie.entrants)
        if tie.decided:
            return f"{seats} · {words('sheet-nobody-goes-on')}"
        if not tie.matches:
            return seats
        return f"{seats} · {words('sheet-playing' if len(tie.matches) == 1 else 'sheet-replay')}"


def bracket_pages(sheet: Sheet) -> list[BracketPage]:
    rounds = bracket(sheet.crosstable)
    depth = 3 if sheet.crosstable.is_duel else 2
    first = max(0, min(sheet.crosstable.round - 1, len(rounds) - depth))
    starts = [*range(first, 0, -depth), 0]
    return [
        BracketPage(sheet, columns, len(rounds))
        for start in starts
        for columns in _parts(rounds[start : start + depth])
    ]


def _parts(rounds: Rounds) -> Iterator[Rounds]:
    """Neighbouring ties of the last of these rounds, with all that feeds them."""
    taken: list[Tie] = []
    for tie in rounds[-1]:
        rows = sum(len(each.entrants) for each in _feeding(rounds, [*taken, tie])[0])
        if taken and rows > _MOST_ROWS:
            yield _feeding(rounds, taken)
            taken = []
        taken.append(tie)
    yield _feeding(rounds, taken)


def _feeding(rounds: Rounds, last: Sequence[Tie]) -> Rounds:
    columns = [last]
    for earlier in reversed(rounds[:-1]):
        columns.insert(0, [earlier[slot] for tie in columns[0] for slot in tie.feeders])
    return columns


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
    draw_banner(canvas, sheet.drawn_title, subtitle)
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
