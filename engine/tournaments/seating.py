"""How many sit at each table, and who begins."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction

from engine.chance import shuffled
from engine.tournaments.crosstable import Crosstable, Match


def table_sizes(count: int, sizes: range) -> tuple[int, ...]:
    """The fewest and most even tables that seat the most people, largest first."""
    for seated in range(count, 1, -1):
        tables = -(-seated // sizes[-1])
        size, larger = divmod(seated, tables)
        if size >= max(2, sizes[0]):
            return (size + 1,) * larger + (size,) * (tables - larger)
    return ()


def beginnings_ahead(crosstable: Crosstable) -> defaultdict[int, Fraction]:
    """How much more often than their share each entrant has begun."""
    ahead: defaultdict[int, Fraction] = defaultdict(Fraction)
    ahead.update((each.entrant, Fraction(*each.ahead)) for each in crosstable.totals)
    for entrant, match in crosstable.since_totals():
        if entrant in match.seats:
            ahead[entrant] += (entrant == match.seats[0]) - Fraction(1, len(match.seats))
    return ahead


def last_beginnings(crosstable: Crosstable) -> Counter[int]:
    """The round in which each entrant last began a game, or 0."""
    last = Counter({each.entrant: each.last_began for each in crosstable.totals})
    for entrant, match in crosstable.since_totals():
        if entrant == match.seats[0] and not match.is_bye:
            last[entrant] = match.round
    return last


def times_seated(crosstable: Crosstable) -> Counter[int]:
    times = Counter({each.entrant: each.seated for each in crosstable.totals})
    times.update(entrant for entrant, match in crosstable.since_totals() if entrant in match.seats)
    return times


def seated(crosstable: Crosstable, tables: Sequence[Sequence[int]]) -> tuple[Match, ...]:
    """The next round's matches. Whoever is owed it most begins, or else who began longest ago."""
    number = crosstable.round + 1
    theirs = crosstable.of_only({entrant for table in tables for entrant in table})
    ahead, last_began = beginnings_ahead(theirs), last_beginnings(theirs)
    matches = []
    for slot, table in enumerate(tables):
        order = shuffled(table, crosstable.seed, f"seats {number} {slot}")
        first = min(order, key=lambda entrant: (ahead[entrant], last_began[entrant]))
        matches.append(Match(number, slot, (first, *(other for other in order if other != first))))
    return tuple(matches)
