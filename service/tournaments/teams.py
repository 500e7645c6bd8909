"""Making an arena a match between roles, and giving each entrant their team."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from data.tournaments.model import Stage, Team, Tournament
from engine.errors import Refusal
from engine.tournaments.crosstable import ARENA
from engine.tournaments.teams import FEWEST_TEAMS, MOST_TEAMS
from service.tables.lobby import Player
from service.tournaments import calling

RoleNames = Mapping[int, str]  # by id: the roles that the server has now


class Roles(NamedTuple):
    """What Discord says of someone who joins, and the team that they chose if they were asked."""

    held: frozenset[int] = frozenset()
    names: RoleNames = MappingProxyType({})
    chosen: int | None = None


NO_ROLES = Roles()


class WhichTeam(Refusal):
    """They have several of the teams' roles, and must choose."""

    def __init__(self, tournament_id: int, teams: Sequence[Team]) -> None:
        super().__init__("tournament-which-team")
        self.tournament_id, self.teams = tournament_id, teams


def may_be_set(tournament: Tournament) -> bool:
    return tournament.format == ARENA and tournament.stage is Stage.SIGN_UP


def with_teams(tournament: Tournament, role_ids: Sequence[int], names: RoleNames) -> Tournament:
    """No roles end the team match. Whoever's team goes stays in, and plays for themselves."""
    role_ids = list(dict.fromkeys(role_ids))
    if role_ids and not FEWEST_TEAMS <= len(role_ids) <= MOST_TEAMS:
        raise Refusal("tournament-team-count", fewest=FEWEST_TEAMS, most=MOST_TEAMS)
    if tournament.guild_id in role_ids:  # the id of @everyone
        raise Refusal("tournament-team-everyone")
    if not names.keys() >= set(role_ids):
        raise Refusal("tournament-team-unknown-role")
    entrants = (e if e.team in role_ids else e._replace(team=None) for e in tournament.entrants)
    teams = tuple(Team(role_id, names[role_id]) for role_id in role_ids)
    return replace(tournament, teams=teams, entrants=tuple(entrants))


def renamed(tournament: Tournament, names: RoleNames) -> Tournament:
    """A team whose role was deleted keeps its last name, and its players."""
    teams = (team._replace(name=names.get(team.role_id, team.name)) for team in tournament.teams)
    return replace(tournament, teams=tuple(teams))


def join(tournament: Tournament, player: Player, roles: Roles, now: float) -> Tournament:
    """`calling.join`, which also gives a team to anyone without one. A team, once taken, stays."""
    tournament, known = renamed(tournament, roles.names), tournament.entrant_of(player.id)
    if not tournament.teams or (known is not None and known.team is not None):
        return calling.join(tournament, player, now)
    own = [team for team in tournament.teams if team.role_id in roles.held]
    try:
        joined = calling.join(tournament, player, now)
    except Refusal as refusal:
        if refusal.key != "tournament-already-in":
            raise
        joined = tournament  # they have pressed again, for a team
    if known is not None and not own and joined is not tournament:
        return joined  # they entered before there were teams, and may check in or return without
    entrant = joined.entrant_of(player.id)
    assert entrant is not None
    return joined.with_entrant(entrant.number, team=_one_of(own, tournament, roles).role_id)


def _one_of(own: Sequence[Team], tournament: Tournament, roles: Roles) -> Team:
    if not own:
        if gone := [team.name for team in tournament.teams if team.role_id not in roles.names]:
            raise Refusal("tournament-team-deleted", typed=", ".join(gone))
        raise Refusal("tournament-no-team-role", typed=", ".join(e.name for e in tournament.teams))
    wanted = [team for team in own if roles.chosen in (None, team.role_id)]
    if len(wanted) != 1:  # also if they have lost the role that they chose
        raise WhichTeam(tournament.id, own)
    return wanted[0]
