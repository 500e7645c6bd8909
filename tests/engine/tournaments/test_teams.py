"""An arena between teams: their points, and keeping teammates apart."""

from collections import Counter
from itertools import combinations
from math import comb
from random import Random

import pytest

from engine.tournaments.crosstable import ARENA, Match
from engine.tournaments.formats import next_step
from engine.tournaments.teams import team_standings, teams_of, winning_teams
from tests.support.crosstables import DUELS, TABLES, by_chance, crosstable_of, decided


def between(sizes, *headcounts, results=(), teamless=0):
    """Teams follow each other in the seeding, so that neighbours in rank are teammates."""
    numbers = iter(range(sum(headcounts)))
    teams = tuple(frozenset(next(numbers) for _ in range(count)) for count in headcounts)
    return crosstable_of(ARENA, sum(headcounts) + teamless, sizes, *results, teams=teams)


def teammates_meeting(crosstable, matches):
    pairs = (set(pair) for match in matches for pair in combinations(match.seats, 2))
    return sum(pair <= team for pair in pairs for team in crosstable.teams)


def fewest_possible(crosstable, tables):
    """With each team spread evenly over the tables."""
    spread = (divmod(len(team), tables) for team in crosstable.teams)
    return sum(more * comb(each + 1, 2) + (tables - more) * comb(each, 2) for each, more in spread)


def test_a_team_scores_the_points_of_its_five_best_players():
    wins = [((winner, 7), (winner,)) for winner in (0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 8)]
    crosstable = between(DUELS, 6, 2, 0, results=wins, teamless=1)
    assert team_standings(crosstable) == ((0, 1, 12, 6), (1, 2, 8, 2), (2, 3, 0, 0))
    assert [line.team for line in winning_teams(crosstable)] == [0]
    level = crosstable._replace(removed=frozenset({4, 5}))
    assert [(line.team, line.points) for line in winning_teams(level)] == [(0, 8), (1, 8)]


def test_no_team_wins_without_a_point():
    assert winning_teams(between(DUELS, 1, 1, results=[((0, 2), (2,))], teamless=1)) == ()


@pytest.mark.parametrize("sizes", [DUELS, TABLES])
@pytest.mark.parametrize("seed", range(8))
def test_as_few_teammates_meet_as_the_field_allows(sizes, seed):
    chance, most = Random(seed), (4, 8, 14, 24)[seed % 4]
    headcounts = [chance.randint(1, most) for _ in range(2 + seed % 3)]
    crosstable = between(sizes, *headcounts, teamless=seed % 2)
    for _ in range(2):
        matches = next_step(crosstable).matches
        if sizes == DUELS:
            fewest = max(0, max(headcounts) - (len(crosstable.entrants) + 1) // 2)
        else:
            fewest = fewest_possible(crosstable, len(matches))
        assert teammates_meeting(crosstable, matches) == fewest
        seats = Counter(who for match in matches for who in match.seats)
        assert set(seats.values()) == {1} and len(seats) >= len(crosstable.entrants) - 1
        played = crosstable._replace(matches=crosstable.matches + matches)
        crosstable = decided(played, by_chance(seed))


def test_rivals_meet_even_in_a_large_field_whose_top_is_all_one_team():
    crosstable = between(DUELS, 26, 25)
    matches = next_step(crosstable).matches
    assert (len(matches), teammates_meeting(crosstable, matches)) == (25, 0)


def test_a_rematch_with_a_rival_comes_before_a_teammate():
    crosstable = between(DUELS, 2, 1, results=[((0, 2), (0,)), ((1, 2), (1,))])
    [match] = next_step(crosstable._replace(apart=frozenset({frozenset({0, 2})}))).matches
    assert set(match.seats) == {1, 2}


@pytest.mark.parametrize(("rivals", "waits"), [(4, True), (2, False)])
def test_free_teammates_wait_a_moment_for_rivals_unless_their_team_outnumbers_all(rivals, waits):
    crosstable = between(DUELS, 4, rivals)
    playing = (Match(1, n, (2 + 2 * n, 3 + 2 * n)) for n in range(1 + rivals // 2))
    crosstable = crosstable._replace(matches=tuple(playing))
    assert bool(next_step(crosstable, patient=True).matches) is not waits
    [match] = next_step(crosstable).matches
    assert {teams_of(crosstable)[who] for who in match.seats} == {0}
