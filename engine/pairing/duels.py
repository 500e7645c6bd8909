"""Pairs from a ranked list, by weighted matching."""

from collections.abc import Callable, Mapping, Sequence

# The cost of two entrants meeting, or None if they may not.
PairCost = Callable[[int, int], int | None]

_NOBODY = -1
_WHOLE_FIELD = 24  # up to this many, every possible pair is weighed at once
_FIRST_REACH, _FAIR_REACH = 6, 24


def cheapest_pairs(
    ranked: Sequence[int], cost: PairCost, sitting_out: Mapping[int, int], *, steep: int
) -> list[tuple[int, int]] | None:
    """Pairs for everyone, or for all but one, who is a key of `sitting_out` and costs its value.

    None if there is no such pairing. Matching takes cubic time, so a large field first tries
    only neighbours in rank, and reaches further until everyone has an opponent, and a
    little further still while the whole costs `steep` or more.
    """
    import networkx  # here, because it is slow to load and only tournaments need it

    count = len(ranked)
    reach = count if count <= _WHOLE_FIELD else _FIRST_REACH
    while True:
        edges = [
            (upper, lower, price)
            for upper in range(count)
            for lower in range(upper + 1, min(count, upper + reach + 1))
            if (price := cost(ranked[upper], ranked[lower])) is not None
        ]
        if count % 2:
            edges += [
                (_NOBODY, rank, sitting_out[entrant])
                for rank, entrant in enumerate(ranked)
                if entrant in sitting_out
            ]
        graph: networkx.Graph[int] = networkx.Graph()
        graph.add_weighted_edges_from(edges)
        pairs = sorted(sorted(pair) for pair in networkx.min_weight_matching(graph))
        total = sum(graph.edges[upper, lower]["weight"] for upper, lower in pairs)
        if 2 * len(pairs) >= count and (total < steep or reach >= min(count, _FAIR_REACH)):
            return [(ranked[upper], ranked[lower]) for upper, lower in pairs if upper != _NOBODY]
        if reach >= count:
            return None
        reach *= 2
