"""What holds for every field from 2 to 64, in duels and at larger tables."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations
from random import Random

import pytest

from engine.tournaments.crosstable import ARENA, KNOCKOUT, SWISS
from engine.tournaments.formats import most_rounds, next_step, planned_rounds, takes_late_entrants
from engine.tournaments.standings import podium, standings
from tests.support.crosstables import DUELS, TABLES, by_chance, crosstable_of, decided, played_out

FIELDS = range(2, 65)
both_games = pytest.mark.parametrize("sizes", [DUELS, TABLES], ids=["duels", "tables"])


def field(format, count, sizes):
    """Numbered unlike their seeds, so that nothing can rest on that."""
    entrants = tuple(Random(count).sample(range(1000), count))
    return crosstable_of(format, count, sizes, entrants=entrants, seed=count)


@cache
def played(format, sizes):
    return [played_out(field(format, count, sizes), by_chance(count)) for count in FIELDS]


def seats(matches):
    return sorted(entrant for match in matches for entrant in match.seats)


def games(crosstable):
    return [match for match in crosstable.matches if not match.is_bye]


def beginnings_ahead(crosstable):
    ahead = Counter()
    for match in games(crosstable):
        for entrant in match.seats:
            ahead[entrant] += (entrant == match.seats[0]) - Fraction(1, len(match.seats))
    return ahead


@both_games
def test_a_swiss_seats_everyone_once_in_each_of_its_rounds(sizes):
    for crosstable, steps in played(SWISS, sizes):
        assert len(steps) == crosstable.rounds
        assert all(seats(matches) == sorted(crosstable.entrants) for _, matches in steps)


@pytest.mark.parametrize("format", [SWISS, KNOCKOUT])
def test_larger_tables_seat_two_only_for_a_count_of_2_or_5_and_give_no_byes(format):
    for _, steps in played(format, TABLES):
        for _, matches in steps:
            sizes = sorted(len(match.seats) for match in matches)
            assert sizes in ([2], [2, 3]) or set(sizes) <= {3, 4}


@pytest.mark.parametrize("count", range(2, 23))
def test_every_round_that_start_accepts_is_played_without_a_rematch_or_a_second_bye(count):
    most = most_rounds(count, DUELS)
    for rounds in range(1, most + 1) if count <= 12 else (most - 1, most):
        for seed in range(10 if count <= 8 else 1):
            start = crosstable_of(SWISS, count, rounds=rounds, seed=seed)
            crosstable, steps = played_out(start, by_chance(seed))
            assert [seats(matches) for _, matches in steps] == [list(range(count))] * rounds
            assert len({frozenset(m.seats) for m in crosstable.matches}) == len(crosstable.matches)


def test_in_a_large_swiss_only_a_score_groups_surplus_has_lopsided_first_moves():
    crosstable, steps = played_out(crosstable_of(SWISS, 284, rounds=2), by_chance(1))
    ahead, surplus = beginnings_ahead(steps[-1][0]), Counter()
    for line in standings(steps[-1][0]):
        surplus[line.points] += ahead[line.entrant]
    lopsided = sum(abs(lead) >= 1 for lead in beginnings_ahead(crosstable).values())
    assert lopsided <= sum(map(abs, surplus.values())) + 1


def test_swiss_duellists_never_meet_twice():
    for crosstable, _ in played(SWISS, DUELS):
        assert len({frozenset(match.seats) for match in games(crosstable)}) == len(
            games(crosstable)
        )


def test_at_larger_tables_nobody_meets_twice_in_a_usual_swiss_of_20_or_more():
    for crosstable, _ in played(SWISS, TABLES)[20 - 2 :]:
        pairs = [frozenset(pair) for m in crosstable.matches for pair in combinations(m.seats, 2)]
        assert len(pairs) == len(set(pairs)), len(crosstable.entrants)


def test_a_swiss_bye_goes_to_the_lowest_who_has_had_none():
    for crosstable, steps in played(SWISS, DUELS):
        for before, matches in steps:
            rested = {match.seats[0] for match in before.matches if match.is_bye}
            lowest = [line.entrant for line in standings(before) if line.entrant not in rested][-1:]
            odd = len(crosstable.entrants) % 2
            assert [match.seats[0] for match in matches if match.is_bye] == lowest * odd


@both_games
def test_nobody_in_a_swiss_begins_much_more_or_less_than_their_share(sizes):
    for crosstable, _ in played(SWISS, sizes):
        furthest = max(map(abs, beginnings_ahead(crosstable).values()))
        assert furthest <= (1 if sizes is DUELS else Fraction(5, 4)), len(crosstable.entrants)


@both_games
@pytest.mark.parametrize("format", [SWISS, KNOCKOUT])
def test_whoever_is_owed_it_most_begins(format, sizes):
    for _, steps in played(format, sizes):
        for before, matches in steps:
            ahead = beginnings_ahead(before)
            for match in (each for each in matches if each.attempt == 1):
                assert ahead[match.seats[0]] == min(ahead[entrant] for entrant in match.seats)


@both_games
def test_points_add_up(sizes):
    for crosstable, _ in played(SWISS, sizes):
        worth = sum(
            len(m.seats) if len(m.leaders) == 1 else len(m.leaders) for m in games(crosstable)
        )
        byes = len(crosstable.matches) - len(games(crosstable))
        lines = standings(crosstable)
        assert sum(line.points for line in lines) == worth + 2 * byes
        assert sum(line.played for line in lines) == len(seats(games(crosstable)))
        assert sum(line.wins for line in lines) == sum(
            len(m.leaders) == 1 for m in games(crosstable)
        )


@both_games
def test_a_knockout_seats_each_survivor_once_a_round_until_one_is_left(sizes):
    for crosstable, _ in played(KNOCKOUT, sizes):
        left = sorted(crosstable.entrants)
        for number in range(1, planned_rounds(crosstable) + 1):
            matches = [match for match in crosstable.matches if match.round == number]
            assert seats(match for match in matches if match.attempt == 1) == left
            last = {match.slot: match for match in matches}.values()
            left = sorted(min(match.leaders, key=crosstable.entrants.index) for match in last)
        assert [line.entrant for line in podium(crosstable) if line.place == 1] == left
        assert len(left) == 1


def test_a_knockouts_byes_go_to_the_top_seeds_in_its_first_round():
    for crosstable, _ in played(KNOCKOUT, DUELS):
        byes = [match for match in crosstable.matches if match.is_bye]
        missing = 2 ** planned_rounds(crosstable) - len(crosstable.entrants)
        assert seats(byes) == sorted(crosstable.entrants[:missing])
        assert {match.round for match in byes} <= {1}


@both_games
@pytest.mark.parametrize("format", [SWISS, KNOCKOUT])
def test_every_tournament_ends_though_people_come_and_go_and_games_are_void(format, sizes):
    for count in FIELDS:
        chance, result = Random(count), by_chance(count)

        def between(crosstable, chance=chance):
            flips = {who for who in crosstable.entrants if chance.random() < 0.2}
            absent = crosstable.absent ^ flips if format == SWISS else crosstable.absent | flips
            late = (1000 + crosstable.round,) * takes_late_entrants(crosstable)
            return crosstable._replace(absent=absent, entrants=crosstable.entrants + late)

        def leaders_of(match, chance=chance, result=result):
            return () if chance.random() < 0.1 else result(match)

        crosstable, steps = played_out(field(format, count, sizes), leaders_of, between=between)
        for before, matches in steps:
            assert len(set(seats(matches))) == len(seats(matches))
            assert before.absent.isdisjoint(seats(matches))
        assert crosstable.round <= planned_rounds(crosstable)
        keys = [(match.round, match.slot, match.attempt) for match in crosstable.matches]
        assert len(keys) == len(set(keys))
        assert sorted(line.entrant for line in standings(crosstable)) == sorted(crosstable.entrants)


@both_games
def test_an_arena_seats_all_who_are_free_but_an_odd_one_and_nobody_twice(sizes):
    for count in FIELDS:
        crosstable, chance, result = field(ARENA, count, sizes), Random(count), by_chance(count)
        for _ in range(6):
            crosstable = crosstable._replace(
                absent=frozenset(chance.sample(crosstable.entrants, count // 6))
            )
            free = set(crosstable.entrants) - crosstable.absent - set(seats(crosstable.running))
            new = next_step(crosstable).matches
            assert sorted(free.intersection(seats(new))) == seats(new)
            assert len(free) - len(seats(new)) == (
                len(free) % 2 if sizes is DUELS else len(free) == 1
            )
            if sizes is DUELS and len(free) > 2:
                last = {
                    who: set(match.seats) for match in crosstable.matches for who in match.seats
                }
                again = [m for m in new if all(last.get(who) == set(m.seats) for who in m.seats)]
                assert again == []
            crosstable = crosstable._replace(matches=crosstable.matches + new)
            crosstable = decided(
                crosstable, lambda m, c=chance, r=result: r(m) if c.random() < 0.4 else None
            )


def test_a_field_too_large_to_weigh_at_once_goes_on_when_few_opponents_are_left():
    for count in (37, 38):
        crosstable, _ = played_out(crosstable_of(SWISS, count, rounds=33), by_chance(count))
        assert crosstable.round == 33
        assert len({frozenset(match.seats) for match in games(crosstable)}) == len(
            games(crosstable)
        )
