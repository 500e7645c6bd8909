"""An arena between teams: what each team scores, and keeping teammates at different tables."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from engine.tournaments.crosstable import Crosstable
from engine.tournaments.standings import standings

FEWEST_TEAMS, MOST_TEAMS = 2, 4
SCORING_PLAYERS = 5

TeamOf = Mapping[int, int]  # by entrant, their team's index. Someone without a team is not in it.
_Pair = tuple[int, int]


class TeamStanding(NamedTuple):
    team: int  # its index in the crosstable's `teams`
    place: int  # from 1; teams that are level share it
    points: int
    players: int


def team_standings(crosstable: Crosstable) -> tuple[TeamStanding, ...]:
    """Best first. Whoever the organiser removed scores nothing for their team."""
    ranked = [line for line in standings(crosstable) if line.entrant not in crosstable.removed]
    scores = [[line.points for line in ranked if line.entrant in team] for team in crosstable.teams]
    points = [sum(each[:SCORING_PLAYERS]) for each in scores]
    lines = (
        TeamStanding(team, 1 + sum(other > own for other in points), own, len(scores[team]))
        for team, own in enumerate(points)
    )
    return tuple(sorted(lines, key=lambda line: line.place))


def winning_teams(crosstable: Crosstable) -> tuple[TeamStanding, ...]:
    """Several if they are level, and none if no team has scored."""
    return tuple(line for line in team_standings(crosstable) if line.place == 1 and line.points)


def teams_of(crosstable: Crosstable) -> TeamOf:
    return {entrant: index for index, team in enumerate(crosstable.teams) for entrant in team}


def headcounts(team_of: TeamOf, entrants: Collection[int]) -> Counter[int]:
    return Counter(team_of[each] for each in entrants if each in team_of)


def one_sidedness(crosstable: Crosstable) -> Callable[[Sequence[int]], bool]:
    """Whether a table seats more of one team than that team's share of those present calls for."""
    team_of, present = teams_of(crosstable), set(crosstable.entrants) - crosstable.absent
    in_all = headcounts(team_of, present)
    return lambda table: any(
        (count - 1) * len(present) >= in_all[team] * len(table)
        for team, count in headcounts(team_of, table).items()
    )


def without_teammates(
    pairs: Sequence[_Pair], team_of: TeamOf, cost: Callable[[int, int], int]
) -> list[_Pair]:
    """Splits up teammates, by the cheapest exchange with a duel in which their team has nobody.

    A large field is matched among neighbours in rank, who may all be of one team.
    """
    pairs = list(pairs)
    for here in range(len(pairs)):
        one, other = pairs[here]
        if (team := team_of.get(one)) is None or team != team_of.get(other):
            continue
        exchanges = [
            (cost(one, first) + cost(other, second) - cost(*pair), there, first, second)
            for there, pair in enumerate(pairs)
            if team not in map(team_of.get, pair)
            for first, second in (pair, pair[::-1])
        ]
        if exchanges:
            _, there, first, second = min(exchanges)
            pairs[here], pairs[there] = (one, first), (other, second)
    return pairs
