"""A finished tournament's first three places."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from engine.tournaments.crosstable import KNOCKOUT
from engine.tournaments.standings import EntrantStanding, podium
from render.board import BANNER, draw_banner
from render.canvas import WIDTH, Canvas
from render.icons import icon
from render.plates import WINNER, Plate
from render.scene import Picture
from render.tournaments.sheet import Escape, Names, Sheet, Style, as_alt, as_text, drawn_names
from render.tournaments.teams import team_lines, team_tiles, winning_team_heading, winning_team_line

Steps = dict[int, list[EntrantStanding]]

_MARGIN, _GAP, _LINE, _CROWN = 14, 8, 44, 60
_WIDEST = 340
_LEFT_TO_RIGHT = (2, 1, 3)
_HEIGHTS = {1: 190, 2: 148, 3: 112}
_PLATES = {1: WINNER, 2: Plate("silver", "ink", "ink"), 3: Plate("yellow-deep", "paper", "paper")}
_SIGNS = {1: "🏆", 2: "🥈", 3: "🥉"}
_MOST_DRAWN, _MOST_WRITTEN = 4, 8  # of those who share a step


def podium_text(sheet: Sheet, escape: Escape, most: int = 1200) -> str:
    return as_text(sheet, partial(_lines, sheet, _steps(sheet)), escape, most)


def winners_text(sheet: Sheet, escape: Escape) -> str:
    names = {entrant: f"**{escape(name)}**" for entrant, name in sheet.names.items()}
    return ", ".join(_listed(sheet, _steps(sheet).get(1, []), names, _MOST_WRITTEN))


def winning_team_text(sheet: Sheet, escape: Escape) -> str:
    return as_text(sheet, lambda _, style: winning_team_line(sheet, style), escape, 600)


def podium_picture(sheet: Sheet) -> Picture:
    steps, names = _steps(sheet), drawn_names(sheet)
    listed = {place: _listed(sheet, lines, names, _MOST_DRAWN) for place, lines in steps.items()}
    tallest = max(
        (_HEIGHTS[place] + _LINE * len(listed[place]) + _CROWN * (place == 1) for place in steps),
        default=_LINE,
    )
    tiles = team_tiles(sheet, winning_team_heading(sheet))
    floor = BANNER + (tiles.height if tiles else 0) + tallest + 36
    canvas = Canvas(WIDTH, floor + _MARGIN, sheet.high_contrast)
    draw_banner(canvas, sheet.drawn_title, sheet.subtitle)
    if tiles:
        tiles.draw(canvas, BANNER)
    if not steps:
        note = sheet.words("sheet-no-podium")
        canvas.paragraph(note, WIDTH // 2, (BANNER + floor) // 2, 30, WIDTH - 40, 2, align="m")
    places = [place for place in _LEFT_TO_RIGHT if place in steps]
    for number, place in enumerate(places):
        width = min(_WIDEST, (WIDTH - 2 * _MARGIN + _GAP) // len(places) - _GAP)
        x = WIDTH // 2 + (2 * number + 1 - len(places)) * (width + _GAP) // 2
        _draw_step(canvas, place, listed[place], _points(sheet, steps[place]), x, floor, width)
    return canvas.picture(as_alt(sheet, partial(_lines, sheet, steps)))


def _steps(sheet: Sheet) -> Steps:
    by_place = groupby(podium(sheet.crosstable), lambda line: line.place)
    return {place: list(lines) for place, lines in by_place}


def _listed(sheet: Sheet, lines: Sequence[EntrantStanding], names: Names, most: int) -> list[str]:
    listed = [names[line.entrant] for line in lines]
    if len(listed) <= most:
        return listed
    return [*listed[: most - 1], sheet.words("sheet-more", count=len(listed) - most + 1)]


def _points(sheet: Sheet, lines: Sequence[EntrantStanding]) -> str:
    if sheet.crosstable.format == KNOCKOUT:
        return ""
    return sheet.words("sheet-points", count=lines[0].points)


def _lines(sheet: Sheet, steps: Steps, names: Names, style: Style) -> list[str]:
    strong = {entrant: style.strong.format(name) for entrant, name in names.items()}
    written = []
    for place, lines in steps.items():
        who = ", ".join(_listed(sheet, lines, strong, _MOST_WRITTEN))
        written.append(" · ".join(filter(None, (f"{_SIGNS[place]} {who}", _points(sheet, lines)))))
    written = written or [sheet.words("sheet-no-podium")]
    if not sheet.crosstable.teams:
        return written
    teams = *winning_team_line(sheet, style), *team_lines(sheet, style)
    return [*teams, sheet.words("sheet-players"), *written]


def _draw_step(
    canvas: Canvas, place: int, names: Sequence[str], points: str, x: int, floor: int, width: int
) -> None:
    plate, height = _PLATES[place], _HEIGHTS[place]
    top = floor - height
    canvas.panel(x - width // 2, top, width, height, plate.fill)
    y = top + height // 2 - (18 if points else 0)
    canvas.text(str(place), x, y, 84 - 10 * place, width, plate.strong, plate.fill, "m")
    if points:
        canvas.text(points, x, y + 56 - 4 * place, 27, width - 16, plate.soft, plate.fill, "m")
    top -= _LINE * len(names) + 8
    size, color = (36, "gold") if place == 1 else (31, "paper")
    for row, name in enumerate(names):
        canvas.text(name, x, top + row * _LINE + _LINE // 2, size, width, color, align="m")
    if plate.sign:
        canvas.put(icon(plate.sign, _CROWN - 4, "gold", "table"), x, top, "mb")
