"""How many sit at each table, and who begins."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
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
    for match in crosstable.matches:
        ahead[match.seats[0]] += 1
        share = Fraction(1, len(match.seats))
        for entrant in match.seats:
            ahead[entrant] -= share
    return ahead


def seated(crosstable: Crosstable, tables: Iterable[Sequence[int]]) -> tuple[Match, ...]:
    """The next round's matches. Whoever is owed it most begins, or else who began longest ago."""
    number = crosstable.round + 1
    ahead = beginnings_ahead(crosstable)
    last_began = {match.seats[0]: match.round for match in crosstable.matches if not match.is_bye}
    matches = []
    for slot, table in enumerate(tables):
        order = shuffled(table, crosstable.seed, f"seats {number} {slot}")
        first = min(order, key=lambda entrant: (ahead[entrant], last_began.get(entrant, 0)))
        matches.append(Match(number, slot, (first, *(other for other in order if other != first))))
    return tuple(matches)
