"""Keeps a Swiss's later rounds of duels possible, with no rematch and no second bye.

This searches for edge-disjoint perfect matchings, for which no quick method is known, so it stops
after a number of steps. A tournament in which everyone stays still cannot get stuck: a round is
paired only if the search found the later rounds, and the next search is sure to find them again.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import chain, combinations, islice

from engine.chance import shuffled

NOBODY = -1  # the opponent of whoever has the bye

Pairs = Sequence[tuple[int, int]]
_Graph = tuple[int, ...]  # for each index, a bit for each other that it may still meet

_MOST_STEPS = 4000  # of one search
_MOST_WEIGHED, _MOST_TRIED = 1000, 60  # alternative rounds; ten entrants have 945


def sparing_later_rounds(
    best: Pairs, entrants: Sequence[int], cost: Callable[[int, int], int | None], rounds: int
) -> Pairs:
    """`best`, or the cheapest round found after which the rest of these `rounds` can be paired.

    An odd field has `NOBODY` among its `entrants` and in its pairs. `cost` is None for those who
    may not meet. Where comings and goings rule out some rounds, as many as can be are kept.
    """
    people = sorted(entrants)
    index = {entrant: at for at, entrant in enumerate(people)}
    prices, edges = {}, [0] * len(people)
    for one, other in combinations(range(len(people)), 2):
        if (price := cost(people[one], people[other])) is not None:
            prices[one, other] = prices[other, one] = price
            edges[one] |= 1 << other
            edges[other] |= 1 << one
    graph, wish = tuple(edges), [(index[one], index[other]) for one, other in best]
    for count in range(min(rounds, *(each.bit_count() for each in graph)), 1, -1):
        if _Search().first_of(_without(graph, wish), count - 1) is not None:
            break
        if (sure := _Search().first_of(graph, count)) is None:
            continue
        weighed = islice(_Search(_MOST_WEIGHED * len(graph)).rounds(graph, count), _MOST_WEIGHED)
        others = sorted(weighed, key=lambda pairs: sum(map(prices.__getitem__, pairs)))
        for pairs in chain(others[:_MOST_TRIED], [sure]):
            if _Search().first_of(_without(graph, pairs), count - 1) is not None:
                return [(people[one], people[other]) for one, other in pairs]
    return best


def is_roomy(entrants: int, most_met: int, rounds: int) -> bool:
    """Whether no pairing can block a later round. By Dirac's theorem, half the field is enough."""
    return 2 * (entrants - most_met - rounds) >= entrants


class _Search:
    """Its order depends only on the graph and the rounds left, never on scores."""

    def __init__(self, steps: int = _MOST_STEPS) -> None:
        self._steps = steps

    def first_of(self, graph: _Graph, count: int) -> Pairs | None:
        """The first of `count` rounds that can all be played."""
        if not count:
            return ()
        for pairs in self.rounds(graph, count):
            if self.first_of(_without(graph, pairs), count - 1) is not None:
                return pairs
        return None

    def rounds(self, graph: _Graph, count: int, seated: int = 0) -> Iterator[Pairs]:
        """Every way to pair the rest, starting with whoever has the least choice."""
        left = [at for at in _order(len(graph), count) if not seated >> at & 1]
        if not left:
            yield ()
            return
        one = min(left, key=lambda at: (graph[at] & ~seated).bit_count())
        for other in left:
            if graph[one] >> other & 1 and self._steps > 0:
                self._steps -= 1
                for rest in self.rounds(graph, count, seated | 1 << one | 1 << other):
                    yield ((one, other), *rest)


@cache
def _order(size: int, count: int) -> tuple[int, ...]:
    """Shuffled, since using one order in every round splits the field into odd-sized components."""
    return shuffled(range(size), count, "lookahead")


def _without(graph: _Graph, pairs: Pairs) -> _Graph:
    edges = list(graph)
    for one, other in pairs:
        edges[one] &= ~(1 << other)
        edges[other] &= ~(1 << one)
    return tuple(edges)
