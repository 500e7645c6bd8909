"""Tables of more than two from a ranked list: the fewest repeats, and then like with like."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, combinations

Meetings = Mapping[frozenset[int], int]


def closest_groups(
    ranked: Sequence[int], sizes: Sequence[int], level: Mapping[int, int], met: Meetings
) -> list[tuple[int, ...]]:
    """Tables of these sizes, which seat all of `ranked`."""
    spread = max(level.values()) - min(level.values())
    repeat = (spread**2 + 1) * len(ranked) * max(sizes)
    costs = [
        [met.get(frozenset((a, b)), 0) * repeat + (level[a] - level[b]) ** 2 for b in ranked]
        for a in ranked
    ]
    ends = list(accumulate(sizes))
    tables = [list(range(end - size, end)) for size, end in zip(sizes, ends, strict=True)]
    improved = True
    while improved:
        improved = False
        for one, other in combinations(tables, 2):
            for i in range(len(one)):
                for j in range(len(other)):
                    a, b = costs[one[i]], costs[other[j]]
                    gain = sum(a[x] - b[x] for x in one) + sum(b[x] - a[x] for x in other)
                    if gain + 2 * a[other[j]] > 0:
                        one[i], other[j] = other[j], one[i]
                        improved = True
    return [tuple(ranked[rank] for rank in table) for table in sorted(map(sorted, tables))]
