"""Sums an arena's past matches into running totals, so that its length costs nothing.

A streak depends on the order of someone's games, so their totals stop before their first match that
is still running. Each entrant has their own such point, and one slow table holds up nobody else.
"""

from collections import defaultdict
from collections.abc import Collection

from engine.tournaments.crosstable import Crosstable, Match, Totals
from engine.tournaments.points import tallies
from engine.tournaments.seating import beginnings_ahead, last_beginnings, times_seated


def caught_up(crosstable: Crosstable) -> tuple[Totals, ...]:
    """The totals, with every match that can join them.

    Someone's latest match never does: pairing needs its opponents, and it may yet be corrected.
    """
    pending: defaultdict[int, list[Match]] = defaultdict(list)
    for entrant, match in crosstable.since_totals():
        pending[entrant].append(match)
    totals = {each.entrant: each for each in crosstable.totals}
    for entrant, matches in pending.items():
        if past := _past(matches):
            earlier = (totals[entrant],) if entrant in totals else ()
            own = crosstable._replace(entrants=(entrant,), matches=past, totals=earlier)
            totals[entrant] = _sum_of(own)
    return tuple(sorted(totals.values()))


def recounted(
    totals: tuple[Totals, ...], whole: Crosstable, entrants: Collection[int]
) -> tuple[Totals, ...]:
    """Sums these entrants' totals afresh, from a crosstable that has every match and no totals."""

    def afresh(old: Totals) -> Totals:
        past = (m for m in whole.matches if m.round <= old.round and old.entrant in m.involved)
        return _sum_of(whole._replace(entrants=(old.entrant,), matches=tuple(past)))

    return tuple(afresh(each) if each.entrant in entrants else each for each in totals)


def _past(matches: list[Match]) -> tuple[Match, ...]:
    running = (index for index, match in enumerate(matches) if match.leaders is None)
    return tuple(matches[: next(running, -1)])


def _sum_of(own: Crosstable) -> Totals:
    [entrant] = own.entrants
    tally = tallies(own)[entrant]
    return Totals(
        *(entrant, own.round, tally.points, tally.wins, tally.played, tally.streak),
        seated=times_seated(own)[entrant],
        ahead=beginnings_ahead(own)[entrant].as_integer_ratio(),
        last_began=last_beginnings(own)[entrant],
    )


def is_in_any_totals(totals: tuple[Totals, ...], match: Match) -> bool:
    involved = match.involved
    return any(each.round >= match.round for each in totals if each.entrant in involved)
