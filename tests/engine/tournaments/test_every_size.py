"""What holds for every field from 2 to 64, in duels and at larger tables."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations
from random import Random

import pytest

from engine.tournaments.contest import ARENA, KNOCKOUT, SWISS
from engine.tournaments.formats import most_rounds, next_step, planned_rounds, takes_late_entrants
from engine.tournaments.standings import podium, standings
from tests.support.contests import DUELS, TABLES, by_chance, contest_of, decided, played_out

FIELDS = range(2, 65)
both_games = pytest.mark.parametrize("sizes", [DUELS, TABLES], ids=["duels", "tables"])


def field(format, count, sizes):
    """Numbered unlike their seeds, so that nothing can rest on that."""
    entrants = tuple(Random(count).sample(range(1000), count))
    return contest_of(format, count, sizes, entrants=entrants, seed=count)


@cache
def played(format, sizes):
    return [played_out(field(format, count, sizes), by_chance(count)) for count in FIELDS]


def seats(matches):
    return sorted(entrant for match in matches for entrant in match.seats)


def games(contest):
    return [match for match in contest.matches if not match.is_bye]


def beginnings_ahead(contest):
    ahead = Counter()
    for match in games(contest):
        for entrant in match.seats:
            ahead[entrant] += (entrant == match.seats[0]) - Fraction(1, len(match.seats))
    return ahead


@both_games
def test_a_swiss_seats_everyone_once_in_each_of_its_rounds(sizes):
    for contest, steps in played(SWISS, sizes):
        assert len(steps) == contest.rounds
        assert all(seats(matches) == sorted(contest.entrants) for _, matches in steps)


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
            start = contest_of(SWISS, count, rounds=rounds, seed=seed)
            contest, steps = played_out(start, by_chance(seed))
            assert [seats(matches) for _, matches in steps] == [list(range(count))] * rounds
            assert len({frozenset(m.seats) for m in contest.matches}) == len(contest.matches)


def test_in_a_large_swiss_only_a_score_groups_surplus_has_lopsided_first_moves():
    contest, steps = played_out(contest_of(SWISS, 284, rounds=2), by_chance(1))
    ahead, surplus = beginnings_ahead(steps[-1][0]), Counter()
    for line in standings(steps[-1][0]):
        surplus[line.points] += ahead[line.entrant]
    lopsided = sum(abs(lead) >= 1 for lead in beginnings_ahead(contest).values())
    assert lopsided <= sum(map(abs, surplus.values())) + 1


def test_swiss_duellists_never_meet_twice():
    for contest, _ in played(SWISS, DUELS):
        assert len({frozenset(match.seats) for match in games(contest)}) == len(games(contest))


def test_at_larger_tables_nobody_meets_twice_in_a_usual_swiss_of_20_or_more():
    for contest, _ in played(SWISS, TABLES)[20 - 2 :]:
        pairs = [frozenset(pair) for m in contest.matches for pair in combinations(m.seats, 2)]
        assert len(pairs) == len(set(pairs)), len(contest.entrants)


def test_a_swiss_bye_goes_to_the_lowest_who_has_had_none():
    for contest, steps in played(SWISS, DUELS):
        for before, matches in steps:
            rested = {match.seats[0] for match in before.matches if match.is_bye}
            lowest = [line.entrant for line in standings(before) if line.entrant not in rested][-1:]
            odd = len(contest.entrants) % 2
            assert [match.seats[0] for match in matches if match.is_bye] == lowest * odd


@both_games
def test_nobody_in_a_swiss_begins_much_more_or_less_than_their_share(sizes):
    for contest, _ in played(SWISS, sizes):
        furthest = max(map(abs, beginnings_ahead(contest).values()))
        assert furthest <= (1 if sizes is DUELS else Fraction(5, 4)), len(contest.entrants)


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
    for contest, _ in played(SWISS, sizes):
        worth = sum(len(m.seats) if len(m.leaders) == 1 else len(m.leaders) for m in games(contest))
        byes = len(contest.matches) - len(games(contest))
        lines = standings(contest)
        assert sum(line.points for line in lines) == worth + 2 * byes
        assert sum(line.played for line in lines) == len(seats(games(contest)))
        assert sum(line.wins for line in lines) == sum(len(m.leaders) == 1 for m in games(contest))


@both_games
def test_a_knockout_seats_each_survivor_once_a_round_until_one_is_left(sizes):
    for contest, _ in played(KNOCKOUT, sizes):
        left = sorted(contest.entrants)
        for number in range(1, planned_rounds(contest) + 1):
            matches = [match for match in contest.matches if match.round == number]
            assert seats(match for match in matches if match.attempt == 1) == left
            last = {match.slot: match for match in matches}.values()
            left = sorted(min(match.leaders, key=contest.entrants.index) for match in last)
        assert [line.entrant for line in podium(contest) if line.place == 1] == left
        assert len(left) == 1


def test_a_knockouts_byes_go_to_the_top_seeds_in_its_first_round():
    for contest, _ in played(KNOCKOUT, DUELS):
        byes = [match for match in contest.matches if match.is_bye]
        missing = 2 ** planned_rounds(contest) - len(contest.entrants)
        assert seats(byes) == sorted(contest.entrants[:missing])
        assert {match.round for match in byes} <= {1}


@both_games
@pytest.mark.parametrize("format", [SWISS, KNOCKOUT])
def test_every_event_ends_though_people_come_and_go_and_games_are_void(format, sizes):
    for count in FIELDS:
        chance, result = Random(count), by_chance(count)

        def between(contest, chance=chance):
            flips = {who for who in contest.entrants if chance.random() < 0.2}
            absent = contest.absent ^ flips if format == SWISS else contest.absent | flips
            late = (1000 + contest.round,) * takes_late_entrants(contest)
            return contest._replace(absent=absent, entrants=contest.entrants + late)

        def leaders_of(match, chance=chance, result=result):
            return () if chance.random() < 0.1 else result(match)

        contest, steps = played_out(field(format, count, sizes), leaders_of, between=between)
        for before, matches in steps:
            assert len(set(seats(matches))) == len(seats(matches))
            assert before.absent.isdisjoint(seats(matches))
        assert contest.round <= planned_rounds(contest)
        keys = [(match.round, match.slot, match.attempt) for match in contest.matches]
        assert len(keys) == len(set(keys))
        assert sorted(line.entrant for line in standings(contest)) == sorted(contest.entrants)


@both_games
def test_an_arena_seats_all_who_are_free_but_an_odd_one_and_nobody_twice(sizes):
    for count in FIELDS:
        contest, chance, result = field(ARENA, count, sizes), Random(count), by_chance(count)
        for _ in range(6):
            contest = contest._replace(
                absent=frozenset(chance.sample(contest.entrants, count // 6))
            )
            free = set(contest.entrants) - contest.absent - set(seats(contest.running))
            new = next_step(contest).matches
            assert sorted(free.intersection(seats(new))) == seats(new)
            assert len(free) - len(seats(new)) == (
                len(free) % 2 if sizes is DUELS else len(free) == 1
            )
            if sizes is DUELS and len(free) > 2:
                last = {who: set(match.seats) for match in contest.matches for who in match.seats}
                again = [m for m in new if all(last.get(who) == set(m.seats) for who in m.seats)]
                assert again == []
            contest = contest._replace(matches=contest.matches + new)
            contest = decided(
                contest, lambda m, c=chance, r=result: r(m) if c.random() < 0.4 else None
            )


def test_a_field_too_large_to_weigh_at_once_goes_on_when_few_opponents_are_left():
    for count in (37, 38):
        contest, _ = played_out(contest_of(SWISS, count, rounds=33), by_chance(count))
        assert contest.round == 33
        assert len({frozenset(match.seats) for match in games(contest)}) == len(games(contest))
