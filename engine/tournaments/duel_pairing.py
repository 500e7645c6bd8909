"""Pairs a ranked list for two-player tables, by minimum-weight matching."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations

# The cost of two entrants meeting, or None if they may not.
PairCost = Callable[[int, int], int | None]
_Pairs = list[tuple[int, int]]

_NOBODY = -1
_WINDOW = 24


def cheapest_pairs(
    ranked: Sequence[int], cost: PairCost, sitting_out: Mapping[int, int]
) -> _Pairs | None:
    """Pairs for everyone, or for all but one, whose wait costs what `sitting_out` says.

    None if there is no such pairing. Matching takes cubic time, so a large field is paired from
    the top, a window of neighbours at a time. The window grows if that leaves anyone over.
    """
    odd_one = min(ranked, key=sitting_out.__getitem__) if len(ranked) % 2 else None
    playing, window = [entrant for entrant in ranked if entrant != odd_one], _WINDOW
    while len(ranked) > window * 3 // 2:
        if len(pairs := _from_the_top(playing, cost, window)) == len(ranked) // 2:
            return pairs
        window *= 2
    pairs = _matched(ranked, cost, sitting_out if len(ranked) % 2 else {})
    return pairs if len(pairs) == len(ranked) // 2 else None


def _from_the_top(left: Sequence[int], cost: PairCost, window: int) -> _Pairs:
    """Keeps only the pairs of each window's upper half; the rest are matched again in the next."""
    pairs: _Pairs = []
    while len(left) > window * 3 // 2:
        upper_half = left[: window // 2]
        kept = [pair for pair in _matched(left[:window], cost, {}) if pair[0] in upper_half]
        if not kept:
            return pairs
        pairs += kept
        seated = {entrant for pair in kept for entrant in pair}
        left = [entrant for entrant in left if entrant not in seated]
    return pairs + _matched(left, cost, {})


def _matched(ranked: Sequence[int], cost: PairCost, sitting_out: Mapping[int, int]) -> _Pairs:
    """As many pairs as there can be, at the least cost, in rank order."""
    import networkx  # here, because it is slow to load and only tournaments need it

    graph: networkx.Graph[int] = networkx.Graph()
    for upper, lower in combinations(range(len(ranked)), 2):
        if (price := cost(ranked[upper], ranked[lower])) is not None:
            graph.add_edge(upper, lower, weight=price)
    for rank, entrant in enumerate(ranked if sitting_out else ()):
        graph.add_edge(_NOBODY, rank, weight=sitting_out[entrant])
    pairs = sorted(map(sorted, networkx.min_weight_matching(graph)))
    return [(ranked[upper], ranked[lower]) for upper, lower in pairs if upper != _NOBODY]
