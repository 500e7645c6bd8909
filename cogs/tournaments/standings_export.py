"""A tournament's standings as a CSV file."""

from cogs.core.formatting import day_text
from cogs.core.message import Screen
from cogs.core.reply import Reply
from cogs.core.spreadsheet import Cell, Spreadsheet
from cogs.tournaments.public_screen import heading
from cogs.tournaments.viewing import TournamentViewing
from data.durations import DAY
from engine.tournaments.crosstable import KNOCKOUT, SWISS
from engine.tournaments.standings import standings


def standings_file(reply: Reply, viewing: TournamentViewing) -> Screen:
    """Make it off the event loop."""
    tournament, words = viewing.tournament, viewing.words
    lines, entrants = standings(viewing.crosstable), tournament.by_number
    teams = (tournament.team_of(entrants[line.entrant]) for line in lines)
    columns: dict[str, list[Cell]] = {
        "column-place": [line.place for line in lines],
        "column-name": [viewing.names[line.entrant] for line in lines],
        "column-team": [team.name if team else None for team in teams],
        "sheet-column-points": [line.points for line in lines],
        "sheet-column-tie-break": [line.opponents_points for line in lines],
        "column-won": [line.wins for line in lines],
        "column-played": [line.played for line in lines],
    }
    if not tournament.teams:
        del columns["column-team"]
    if tournament.format != SWISS:
        del columns["sheet-column-tie-break"]
    if tournament.format == KNOCKOUT:  # which goes by how far each entrant came
        del columns["sheet-column-points"]
    sheet = Spreadsheet(reply, [words(key) for key in columns])
    sheet.add(zip(*columns.values(), strict=True))
    day = day_text(int(tournament.opened_at // DAY))
    return sheet.screen(f"{tournament.game}-{tournament.format}-{day}", heading(viewing))
