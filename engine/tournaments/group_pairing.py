"""Splits a ranked list into tables of three or more: fewest repeat meetings, then closest scores.

Matching algorithms only make pairs. A small field is searched exhaustively. A larger one gets a
local search by swaps, with random restarts while repeat meetings remain.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate, combinations

from engine.chance import shuffled

Meetings = Mapping[frozenset[int], int]
_Costs = Sequence[Sequence[int]]  # of two ranks sharing a table
_Table = tuple[int, ...]

_QUICKLY_SEARCHED, _SEARCHED_FOR_REPEATS = 12, 16  # entrants
_RESTART_BUDGET = 6000  # in pairs of tables compared; about 0.1 s
_MOVED_PER_RESTART = 6


def closest_groups(
    ranked: Sequence[int],
    sizes: Sequence[int],
    level: Mapping[int, int],
    met: Meetings,
    drawbacks: Meetings,
) -> list[_Table]:
    """Tables of these sizes that seat all of `ranked`. `drawbacks` only settle ties."""
    pairs = len(ranked) * max(sizes)
    gap = pairs * max(drawbacks.values(), default=1)
    repeat = pairs * gap * ((max(level.values()) - min(level.values())) ** 2 + 1)
    costs = [[gap * (level[one] - level[other]) ** 2 for other in ranked] for one in ranked]
    rank = {entrant: index for index, entrant in enumerate(ranked)}
    for pair in {*met, *drawbacks}:
        if pair <= rank.keys():
            one, other = (rank[entrant] for entrant in pair)
            costs[one][other] += repeat * met.get(pair, 0) + drawbacks.get(pair, 0)
            costs[other][one] = costs[one][other]
    ends = accumulate(sizes)
    tables = [tuple(range(end - size, end)) for size, end in zip(sizes, ends, strict=True)]
    if len(ranked) > _QUICKLY_SEARCHED:
        tables = _with_restarts(_swapped(tables, costs), costs, repeat)
    repeats = any(_cost(table, costs) >= repeat for table in tables)
    worth_the_time = repeats and len(ranked) <= _SEARCHED_FOR_REPEATS and max(sizes) <= 4
    if len(ranked) <= _QUICKLY_SEARCHED or worth_the_time:
        tables = _searched(tables, costs)
    return [tuple(ranked[index] for index in table) for table in sorted(map(sorted, tables))]


def _cost(table: _Table, costs: _Costs) -> int:
    return sum(costs[one][other] for one, other in combinations(table, 2))


def _searched(tables: Sequence[_Table], costs: _Costs) -> list[_Table]:
    """The cheapest way to seat the same people at tables of the same sizes."""
    cost_of = cache(lambda table: _cost(table, costs))

    @cache
    def best(left: frozenset[int], sizes: tuple[int, ...]) -> tuple[int, tuple[_Table, ...]]:
        first, *others = sorted(left)
        if len(sizes) == 1:
            return cost_of((first, *others)), ((first, *others),)
        ways = []
        for size in set(sizes):
            at = sizes.index(size)
            remaining = sizes[:at] + sizes[at + 1 :]
            for company in combinations(others, size - 1):
                table = (first, *company)
                cost, rest = best(left.difference(table), remaining)
                ways.append((cost + cost_of(table), (table, *rest)))
        return min(ways)

    return list(best(frozenset().union(*tables), tuple(sorted(map(len, tables))))[1])


def _swapped(start: Sequence[_Table], costs: _Costs) -> list[_Table]:
    tables = [list(table) for table in start]
    changed = set(range(len(tables)))
    while changed:
        unsettled, changed = changed, set()
        for upper, lower in combinations(range(len(tables)), 2):
            if {upper, lower} & unsettled and _swap(tables[upper], tables[lower], costs):
                changed |= {upper, lower}
    return [tuple(table) for table in tables]


def _swap(upper: list[int], lower: list[int], costs: _Costs) -> bool:
    """Makes the exchange between two tables that saves most, if any saves."""

    def savings(table: list[int], other: list[int]) -> list[int]:
        rows = (costs[rank].__getitem__ for rank in table)
        return [sum(map(row, table)) - sum(map(row, other)) for row in rows]

    down, up = savings(upper, lower), savings(lower, upper)
    saved, i, j = max(
        (down[i] + up[j] + 2 * costs[one][other], i, j)
        for i, one in enumerate(upper)
        for j, other in enumerate(lower)
    )
    if saved > 0:
        upper[i], lower[j] = lower[j], upper[i]
    return saved > 0


def _with_restarts(tables: list[_Table], costs: _Costs, repeat: int) -> list[_Table]:
    """Restarts the local search from a few random swaps, as long as there are repeat meetings."""

    def cost(seating: Sequence[_Table]) -> int:
        return sum(_cost(table, costs) for table in seating)

    for attempt in range(_RESTART_BUDGET // len(tables) ** 2):
        if cost(tables) < repeat:
            break
        moved = shuffled(range(len(costs)), attempt, "shake")[:_MOVED_PER_RESTART]
        instead = dict(zip(moved, reversed(moved), strict=True))
        trial = _swapped([tuple(instead.get(at, at) for at in table) for table in tables], costs)
        tables = min(tables, trial, key=cost)
    return tables
