"""The teams' scores, above an arena's standings and its podium."""

from collections.abc import Sequence
from functools import partial

from engine.tournaments.teams import TeamStanding, team_standings, winning_teams
from render.board import Inset, draw_tag
from render.canvas import WIDTH, Canvas
from render.lettering import look
from render.names import drawable, drawable_text, told_apart
from render.plates import WAITING, WINNER
from render.tournaments.sheet import Sheet, Style

_MARGIN, _GAP, _TILE, _HEADING = 14, 6, 64, 50
_TILE_WIDTH = (WIDTH - 2 * _MARGIN - _GAP) // 2
_NAME_X, _NAME_SIZE, _POINTS_ROOM = 58, 30, 76
_NAME_ROOM = _TILE_WIDTH - _NAME_X - _POINTS_ROOM - 14
_LETTERS = "ABCD"


def team_lines(sheet: Sheet, style: Style) -> list[str]:
    words, lines = sheet.words, team_standings(sheet.crosstable)
    placed = any(line.points for line in lines)
    return [
        f"{style.place.format(line.place)} " * placed
        + f"{style.strong.format(style.teams[line.team])}"
        + f" · {words('sheet-points', count=line.points)}"
        for line in lines
    ]


def winning_team_line(sheet: Sheet, style: Style) -> list[str]:
    """Empty if no team has scored."""
    names = [style.strong.format(style.teams[e.team]) for e in winning_teams(sheet.crosstable)]
    key = "sheet-team-wins" if len(names) == 1 else "sheet-teams-level"
    return [sheet.words(key, teams=", ".join(names))] if names else []


def winning_team_heading(sheet: Sheet) -> str:
    line = winning_team_line(sheet, Style(teams=_drawn_names(sheet)))
    return drawable_text(line[0]) if line else sheet.words("sheet-teams")


def team_tags(sheet: Sheet) -> Sequence[str]:
    """A letter for each team: its initial, unless two would share one."""
    initials = [drawable(name, "?")[:1].upper() for name in sheet.team_names]
    are_clear = len(set(initials)) == len(initials) and all(map(str.isupper, initials))
    return initials if are_clear else tuple(_LETTERS)


def team_tiles(sheet: Sheet, heading: str) -> Inset | None:
    """Two to a row, the best first. Whoever leads is in gold."""
    if not sheet.crosstable.teams:
        return None
    rows = -(-len(sheet.crosstable.teams) // 2)
    return Inset(_HEADING + rows * (_TILE + _GAP), partial(_draw_tiles, sheet, heading))


def _drawn_names(sheet: Sheet) -> tuple[str, ...]:
    drawn = [
        drawable(name, "") or sheet.words("sheet-team", name=tag)
        for name, tag in zip(sheet.team_names, team_tags(sheet), strict=False)
    ]
    return told_apart(drawn, lambda name: look(name, _NAME_SIZE, _NAME_ROOM))


def _draw_tiles(sheet: Sheet, heading: str, canvas: Canvas, top: int) -> None:
    canvas.text(heading, WIDTH // 2, top + 28, 27, WIDTH - 2 * _MARGIN, align="m")
    tags, names = team_tags(sheet), _drawn_names(sheet)
    for number, line in enumerate(team_standings(sheet.crosstable)):
        row, column = divmod(number, 2)
        x, y = _MARGIN + column * (_TILE_WIDTH + _GAP), top + _HEADING + row * (_TILE + _GAP)
        _draw_tile(canvas, line, tags[line.team], names[line.team], x, y)


def _draw_tile(canvas: Canvas, line: TeamStanding, tag: str, name: str, x: int, top: int) -> None:
    plate, y = WINNER if line.place == 1 and line.points else WAITING, top + _TILE // 2
    canvas.panel(x, top, _TILE_WIDTH, _TILE, plate.fill)
    draw_tag(canvas, tag, x + 12, y, plate)
    canvas.text(name, x + _NAME_X, y, _NAME_SIZE, _NAME_ROOM, plate.strong, plate.fill)
    points_x = x + _TILE_WIDTH - _POINTS_ROOM // 2 - 8
    canvas.text(str(line.points), points_x, y, 38, _POINTS_ROOM, plate.strong, plate.fill, "m")
