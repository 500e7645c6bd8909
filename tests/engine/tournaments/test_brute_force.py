"""Small fields, against trying every seating."""

from collections import Counter
from itertools import combinations

import pytest

from engine.tournaments.crosstable import SWISS
from engine.tournaments.formats import most_rounds
from engine.tournaments.standings import standings
from tests.support.crosstables import DUELS, TABLES, by_chance, crosstable_of, played_out


def seatings(people, sizes):
    """Every split of `people` into tables of these sizes."""
    if not people:
        yield []
    for size in set(sizes):
        fewer = list(sizes)
        fewer.remove(size)
        for company in combinations(people[1:], size - 1):
            rest = [each for each in people[1:] if each not in company]
            yield from ([(people[0], *company), *others] for others in seatings(rest, fewer))


def pairs(tables):
    return [frozenset(pair) for table in tables for pair in combinations(table, 2)]


class Judge:
    def __init__(self, crosstable):
        self.met = Counter(pairs(match.seats for match in crosstable.matches))
        self.points = {line.entrant: line.points for line in standings(crosstable)}
        self.rested = {match.seats for match in crosstable.matches if match.is_bye}
        self.lead, byes = Counter(), Counter()
        for match in crosstable.matches:
            if match.is_bye:
                byes.update(match.seats)
            else:
                self.lead.update({match.seats[0]: 1, match.seats[1]: -1})
        lowest_first = [line.entrant for line in reversed(standings(crosstable))]
        self.in_line = sorted(lowest_first, key=byes.__getitem__)

    def repeats(self, tables):
        return sum(self.met[pair] for pair in pairs(tables))

    def gaps(self, tables):
        return sum((self.points[one] - self.points[other]) ** 2 for one, other in pairs(tables))

    def duels(self, tables):
        bye = [self.in_line.index(table[0]) for table in tables if len(table) == 1]
        leads = [sorted(self.lead[who] for who in pair) for pair in pairs(tables)]
        return bye, sum(low > 1 or high < -1 for low, high in leads), self.gaps(tables)

    def lawful_duels(self):
        count = len(self.points)
        every = seatings(list(self.points), [2] * (count // 2) + [1] * (count % 2))
        fresh = [tables for tables in every if not self.repeats(tables)]
        return [tables for tables in fresh if self.rested.isdisjoint(tables)]

    def best_with_a_future(self, rounds):
        lawful = {frozenset(tables): self.duels(tables) for tables in self.lawful_duels()}
        return next(
            lawful[each]
            for each in sorted(lawful, key=lawful.get)
            if can_be_played([other for other in lawful if other.isdisjoint(each)], rounds - 1)
        )


def can_be_played(possible, rounds):
    return not rounds or any(
        can_be_played([other for other in possible[at:] if other.isdisjoint(each)], rounds - 1)
        for at, each in enumerate(possible)
    )


@pytest.mark.parametrize("count", range(2, 11))
def test_no_lawful_round_of_duels_that_leaves_the_rest_possible_is_better(count):
    for seed in range(6):
        start = crosstable_of(SWISS, count, rounds=most_rounds(count, DUELS), seed=seed)
        crosstable, steps = played_out(start, by_chance(seed))
        for before, matches in steps:
            judge, ours = Judge(before), [match.seats for match in matches]
            assert judge.repeats(ours) == 0
            assert judge.duels(ours) == judge.best_with_a_future(before.rounds - before.round)
        assert crosstable.round == crosstable.rounds


@pytest.mark.parametrize("count", range(2, 13))
def test_no_seating_at_such_tables_has_fewer_repeats_or_as_few_with_closer_scores(count):
    _, steps = played_out(crosstable_of(SWISS, count, TABLES, rounds=4), by_chance(count))
    for before, matches in steps:
        judge, ours = Judge(before), [match.seats for match in matches]
        every = seatings(list(range(count)), [len(table) for table in ours])
        best = min((judge.repeats(tables), judge.gaps(tables)) for tables in every)
        assert (judge.repeats(ours), judge.gaps(ours)) == best
