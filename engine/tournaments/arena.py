"""Arena pairing: entrants who are free meet others near their rank."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from engine.tournaments.crosstable import Crosstable, NextMatches
from engine.tournaments.duel_pairing import cheapest_pairs
from engine.tournaments.group_pairing import Meetings, closest_groups
from engine.tournaments.seating import seated, table_sizes
from engine.tournaments.standings import standings


def next_step(crosstable: Crosstable, *, patient: bool = False) -> NextMatches:
    free, order = crosstable.free, (line.entrant for line in standings(crosstable))
    rank = {entrant: index for index, entrant in enumerate(order) if entrant in free}
    sizes = table_sizes(len(rank), crosstable.sizes)
    if not sizes:
        return NextMatches()
    last = {entrant: match for match in crosstable.matches for entrant in match.seats}
    just_met = {
        frozenset((entrant, other)): 1
        for entrant in rank.keys() & last.keys()
        for other in last[entrant].seats
        if other != entrant
    }
    avoided = just_met | dict.fromkeys(crosstable.apart, 1)
    # Whoever played most recently, then most often, sits out first, so that waiting is shared.
    games = Counter(entrant for match in crosstable.matches for entrant in match.seats)
    to_wait = sorted(rank, key=lambda who: (last[who].round if games[who] else 0, games[who]))[::-1]
    tables: Sequence[Sequence[int]]
    if crosstable.is_duel:
        tables = _duels(rank, avoided, to_wait)
    else:
        waiting = to_wait[: len(rank) - sum(sizes)]
        tables = closest_groups(
            [who for who in rank if who not in waiting], sizes, rank, avoided, {}
        )
    if patient and (crosstable.running or crosstable.resting):
        tables = [
            table
            for table in tables
            if not any(frozenset(pair) in avoided for pair in combinations(table, 2))
        ]
    return NextMatches(seated(crosstable, tables))


def _duels(
    rank: dict[int, int], avoided: Meetings, to_wait: Sequence[int]
) -> list[tuple[int, int]]:
    waiting_cost = len(rank) * (max(rank.values()) ** 2 + 1)
    rematch_cost = waiting_cost * len(rank)

    def cost(one: int, other: int) -> int:
        again = frozenset((one, other)) in avoided
        return rematch_cost * again + (rank[one] - rank[other]) ** 2

    sitting_out = {entrant: turn * waiting_cost for turn, entrant in enumerate(to_wait)}
    return cheapest_pairs(list(rank), cost, sitting_out) or []
