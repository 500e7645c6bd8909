"""A Swiss or an arena, ten entrants to a page."""

from collections.abc import Sequence

from engine.tournaments.crosstable import SWISS
from engine.tournaments.standings import EntrantStanding, earners, standings
from engine.tournaments.teams import SCORING_PLAYERS, teams_of
from render.board import UNPLACED, BoardRow, board_picture
from render.scene import Picture
from render.tournaments.sheet import Names, Sheet, Style, drawn_names
from render.tournaments.teams import team_lines, team_tags, team_tiles

_PAGE = 10


class StandingsPage:
    def __init__(self, sheet: Sheet, shown: Sequence[EntrantStanding], *, placed: bool) -> None:
        self._sheet, self._shown, self._placed = sheet, shown, placed
        self._by_opponents = sheet.crosstable.format == SWISS
        self._team_of = teams_of(sheet.crosstable)
        self.entrants = {line.entrant for line in shown}

    def lines(self, names: Names, style: Style) -> list[str]:
        words = self._sheet.words
        lines = []
        if self._sheet.crosstable.teams:
            lines += [words("sheet-teams"), *team_lines(self._sheet, style), words("sheet-players")]
        for line in self._shown:
            name = style.strong.format(names[line.entrant])
            absent = line.entrant in self._sheet.crosstable.absent
            parts = (
                f"{style.place.format(line.place)} {name}" if self._placed else name,
                line.entrant in self._team_of and style.teams[self._team_of[line.entrant]],
                words("sheet-points", count=line.points),
                self._by_opponents and words("sheet-tie-break", count=line.opponents_points),
                words("sheet-wins", count=line.wins),
                line.doubling and not absent and words("sheet-doubling"),
                absent and words("sheet-absent"),
            )
            lines.append(" · ".join(part for part in parts if part))
        return lines

    def picture(self, subtitle: str, alt: str) -> Picture:
        sheet, names = self._sheet, drawn_names(self._sheet)
        scorers = earners(sheet.crosstable)
        second = "sheet-column-tie-break" if self._by_opponents else "column-won"
        headings = sheet.words("sheet-column-points"), sheet.words(second)
        letters, no_tag = team_tags(sheet), "" if sheet.crosstable.teams else None
        tags = {entrant: letters[team] for entrant, team in self._team_of.items()}
        lines = [
            BoardRow(
                line.place if self._placed else UNPLACED,
                names[line.entrant],
                (str(line.points), str(line.opponents_points if self._by_opponents else line.wins)),
                "flag" if line.entrant in sheet.crosstable.absent else line.doubling * "flame",
                has_medal=line.entrant in scorers,
                tag=tags.get(line.entrant, no_tag),
            )
            for line in self._shown
        ]
        tiles = team_tiles(sheet, sheet.words("sheet-teams-best", count=SCORING_PLAYERS))
        return board_picture(
            sheet.drawn_title, subtitle, headings, lines, alt, sheet.high_contrast, tiles
        )


def standings_pages(sheet: Sheet) -> list[StandingsPage]:
    lines = standings(sheet.crosstable)
    placed = any(line.points for line in lines)  # before any points, all would be first
    return [
        StandingsPage(sheet, lines[start : start + _PAGE], placed=placed)
        for start in range(0, max(1, len(lines)), _PAGE)
    ]
