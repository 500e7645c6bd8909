"""What a match between teams adds to a tournament's messages."""

from discord import ButtonStyle

from cogs.core.buttons import button_id
from cogs.core.message import Button, Screen, clipped, in_rows, lines
from cogs.core.safe_text import escaped, visible
from data.tournaments.model import Presence, Tournament
from engine.tournaments.teams import SCORING_PLAYERS
from render.names import MAX_NAME
from render.words import Words
from service.tournaments.teams import WhichTeam


def teams_lines(tournament: Tournament, words: Words) -> str | None:
    """For sign-up: each team with its number of players, and how they score."""
    if not tournament.teams:
        return None
    sizes = zip(tournament.teams, map(len, tournament.crosstable.teams), strict=True)
    listed = " · ".join(f"**{_written(team.name)}** ({size})" for team, size in sizes)
    return lines(
        words("tournament-teams", teams=listed),
        f"-# {words('tournament-teams-score', count=SCORING_PLAYERS)}",
        teamless_note(tournament, words),
    )


def teamless_note(tournament: Tournament, words: Words) -> str | None:
    """For those who joined before the teams were set."""
    people = (e for e in tournament.entrants if e.user_id and e.presence is Presence.IN)
    if tournament.teams and (count := sum(each.team is None for each in people)):
        return f"-# {words('tournament-teamless', count=count)}"
    return None


def own_team_line(tournament: Tournament, user_id: int, words: Words) -> str | None:
    entrant = tournament.entrant_of(user_id)
    team = tournament.team_of(entrant) if entrant else None
    return words("tournament-your-team", team=f"**{_written(team.name)}**") if team else None


def team_question(asked: WhichTeam, words: Words) -> Screen:
    buttons = [
        Button(
            clipped(visible(team.name), MAX_NAME),
            button_id("event-team", asked.tournament_id, team.role_id),
            ButtonStyle.primary,
        )
        for team in asked.teams
    ]
    return Screen(words(asked.key), [*in_rows(buttons, 2)])


def _written(name: str) -> str:
    return escaped(clipped(name, MAX_NAME))
