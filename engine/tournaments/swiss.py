"""Swiss: each round, entrants with like scores meet."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations

from engine.chance import shuffled
from engine.tournaments.crosstable import Crosstable, NextMatches, bye
from engine.tournaments.duel_pairing import cheapest_pairs
from engine.tournaments.group_pairing import Meetings, closest_groups
from engine.tournaments.seating import beginnings_ahead, seated, table_sizes
from engine.tournaments.standings import standings
from engine.tournaments.swiss_lookahead import NOBODY, is_roomy, sparing_later_rounds

_APART_DRAWBACK = 10


def next_step(crosstable: Crosstable) -> NextMatches:
    if crosstable.running:
        return NextMatches()
    lines = [line for line in standings(crosstable) if line.entrant not in crosstable.absent]
    sizes = table_sizes(len(lines), crosstable.sizes)
    if crosstable.round >= crosstable.rounds or not sizes:
        return NextMatches(over=True)
    number = crosstable.round + 1
    points = {line.entrant: line.points for line in lines}
    drawn = shuffled(list(points), crosstable.seed, f"round {number}")
    ranked = sorted(drawn, key=points.__getitem__, reverse=True)
    byes = Counter(match.seats[0] for match in crosstable.matches if match.is_bye)
    in_line_for_bye = sorted(points, key=byes.__getitem__, reverse=True)[::-1]
    met = Counter(
        frozenset(pair) for match in crosstable.matches for pair in combinations(match.seats, 2)
    )
    tables: Sequence[Sequence[int]] | None
    if crosstable.is_duel:
        tables = _duels(crosstable, ranked, points, met, in_line_for_bye)
    else:
        sitting_out = in_line_for_bye[: len(ranked) - sum(sizes)]
        tables = closest_groups(
            [who for who in ranked if who not in sitting_out],
            sizes,
            points,
            met,
            _drawbacks(crosstable),
        )
    if tables is None:
        return NextMatches(over=True)
    playing = {entrant for table in tables for entrant in table}
    left = [entrant for entrant in ranked if entrant not in playing]
    rests = (bye(number, slot, entrant) for slot, entrant in enumerate(left, len(tables)))
    return NextMatches((*seated(crosstable, tables), *rests))


def _drawbacks(crosstable: Crosstable) -> Meetings:
    """Soft costs. Entrants who began too often are kept apart, so that none must begin again."""
    frequent = [entrant for entrant, ahead in beginnings_ahead(crosstable).items() if ahead > 0]
    both_frequent = dict.fromkeys(map(frozenset, combinations(frequent, 2)), 1)
    return both_frequent | dict.fromkeys(crosstable.apart, _APART_DRAWBACK)


def _duels(
    crosstable: Crosstable,
    ranked: Sequence[int],
    points: dict[int, int],
    met: Meetings,
    in_line_for_bye: Sequence[int],
) -> Sequence[tuple[int, int]] | None:
    """The aims, most important first: later rounds stay possible; the right bye; nobody
    beginning three times more or less than their opponents; like scores; `apart`; one of each
    pair being due to begin."""
    ahead = beginnings_ahead(crosstable)
    lead = {entrant: int(2 * ahead[entrant]) for entrant in ranked}
    apart_cost = len(ranked)
    gap_cost = apart_cost * len(ranked)
    lopsided_cost = gap_cost * len(ranked) * (max(points.values()) ** 2 + 1)
    bye_cost = lopsided_cost * len(ranked)

    def cost(one: int, other: int) -> int | None:
        pair = frozenset((one, other))
        if pair in met:
            return None
        clash = min(abs(lead[one]), abs(lead[other])) if lead[one] * lead[other] > 0 else 0
        gap = points[one] - points[other]
        return (
            gap_cost * gap**2
            + apart_cost * (pair in crosstable.apart)
            + (lopsided_cost if clash > 1 else clash)
        )

    sitting_out = {entrant: turn * bye_cost for turn, entrant in enumerate(in_line_for_bye)}
    best = cheapest_pairs(_alternating(ranked, points, lead), cost, sitting_out)
    if best is None:
        return None
    pairs = _looking_ahead(crosstable, best, cost, sitting_out)
    return sorted(pairs, key=lambda pair: -max(points[who] for who in pair))


def _alternating(
    ranked: Sequence[int], points: Mapping[int, int], lead: Mapping[int, int]
) -> list[int]:
    """Within each score, those who are due to begin take turns with those who are not.

    A large field is matched among neighbours, so each stretch needs as many of one as the other.
    """
    before = Counter[tuple[int, int]]()
    order = {}
    for entrant in ranked:
        like = points[entrant], (lead[entrant] > 0) - (lead[entrant] < 0)
        order[entrant] = -points[entrant], before[like]
        before[like] += 1
    return sorted(ranked, key=order.__getitem__)


def _looking_ahead(
    crosstable: Crosstable,
    best: Sequence[tuple[int, int]],
    cost: Callable[[int, int], int | None],
    sitting_out: Mapping[int, int],
) -> Sequence[tuple[int, int]]:
    odd = [(NOBODY, who) for who in set(sitting_out).difference(*best)]
    field, rounds = [*sitting_out, *[NOBODY] * len(odd)], crosstable.rounds - crosstable.round
    if is_roomy(len(field), crosstable.round, rounds):
        return best
    rested = {match.seats[0] for match in crosstable.matches if match.is_bye}

    def cost_with_byes(one: int, other: int) -> int | None:
        if one != NOBODY:
            return cost(one, other)
        return None if other in rested else sitting_out[other]

    pairs = sparing_later_rounds([*best, *odd], field, cost_with_byes, rounds)
    return [pair for pair in pairs if NOBODY not in pair]
