"""Arena pairing: entrants who are free meet others near their rank."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from engine.tournaments import teams
from engine.tournaments.crosstable import Crosstable, NextMatches
from engine.tournaments.duel_pairing import cheapest_pairs
from engine.tournaments.group_pairing import Meetings, closest_groups
from engine.tournaments.seating import seated, table_sizes, times_seated
from engine.tournaments.standings import standings


def next_step(crosstable: Crosstable, *, patient: bool = False) -> NextMatches:
    free = crosstable.free
    if not (sizes := table_sizes(len(free), crosstable.sizes)):
        return NextMatches()
    order = (line.entrant for line in standings(crosstable))
    rank = {entrant: index for index, entrant in enumerate(order) if entrant in free}
    last = {entrant: match for match in crosstable.matches for entrant in match.involved}
    just_met = {
        frozenset((entrant, other))
        for entrant in rank.keys() & last.keys()
        for other in last[entrant].seats
        if other != entrant
    }
    avoided = just_met | crosstable.apart
    drawbacks = _drawbacks(crosstable, just_met)
    # Whoever played most recently, then most often, sits out first, so that waiting is shared.
    games = times_seated(crosstable.of_only(free))
    to_wait = sorted(rank, key=lambda who: (last[who].round if who in last else 0, games[who]))
    to_wait.reverse()
    tables: Sequence[Sequence[int]]
    if crosstable.is_duel:
        tables = _duels(rank, drawbacks, to_wait, teams.teams_of(crosstable))
    else:
        waiting = to_wait[: len(rank) - sum(sizes)]
        tables = closest_groups(
            [who for who in rank if who not in waiting], sizes, rank, drawbacks, {}
        )
    if patient and (crosstable.running or crosstable.resting):
        is_one_sided = teams.one_sidedness(crosstable)
        tables = [
            table
            for table in tables
            if avoided.isdisjoint(map(frozenset, combinations(table, 2)))
            and not is_one_sided(table)
        ]
    return NextMatches(seated(crosstable, tables))


def _drawbacks(crosstable: Crosstable, just_met: set[frozenset[int]]) -> Meetings:
    """How bad each meeting is. Between teams, a block or a teammate outweighs all rematches."""
    if not crosstable.teams:
        return dict.fromkeys(just_met | crosstable.apart, 1)
    free, drawbacks = crosstable.free, Counter(just_met)
    teammates = (pair for team in crosstable.teams for pair in combinations(team & free, 2))
    for pair in (*map(frozenset, teammates), *crosstable.apart):
        drawbacks[pair] += len(just_met) + 1
    return drawbacks


def _duels(
    rank: dict[int, int], drawbacks: Meetings, to_wait: Sequence[int], team_of: teams.TeamOf
) -> list[tuple[int, int]]:
    waiting_cost = len(rank) * (max(rank.values()) ** 2 + 1)
    drawback_cost = waiting_cost * len(rank)

    def cost(one: int, other: int) -> int:
        drawback = drawbacks.get(frozenset((one, other)), 0)
        return drawback_cost * drawback + (rank[one] - rank[other]) ** 2

    # If one team has most of those free, anyone else's wait would make two of its players meet.
    most = {team for team, n in teams.headcounts(team_of, rank).items() if 2 * n > len(rank)}
    to_wait = sorted(to_wait, key=lambda entrant: team_of.get(entrant) not in most)
    sitting_out = {entrant: turn * waiting_cost for turn, entrant in enumerate(to_wait)}
    pairs = cheapest_pairs(list(rank), cost, sitting_out) or []
    return teams.without_teammates(pairs, team_of, cost)
