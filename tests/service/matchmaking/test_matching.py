from math import inf
from random import Random

from data.matchmaking.searches import Search, SearchState
from service.matchmaking import matching


def search(number, rating=1000, since=0, server=None, **changes):
    made = Search(number, number, "chromeld", "normal", server or number, 1, "", anywhere=True)
    return made._replace(rating=rating, since=since, good_until=600)._replace(**changes)


def test_the_reach_widens_with_the_wait_until_any_rating_will_do():
    reaches = [matching.reach(search(1), now) for now in range(-5, 300)]
    assert reaches == sorted(reaches) and (reaches[0], reaches[-1]) == (100, inf)
    assert not matching.fits(search(1), search(2, 1250), 39)
    assert matching.fits(search(1), search(2, 1250, since=40), 40)


def test_servers_are_crossed_only_if_both_asked_for_it():
    assert not matching.fits(search(1), search(2, anywhere=False), 0)
    assert matching.fits(search(1, anywhere=False), search(2, 2000, server=1), 0)
    homeless = [search(n, guild_id=None, rating=1000 * n) for n in (1, 2)]
    assert not matching.fits(*homeless, 0)


def test_nobody_meets_themselves_another_game_or_pace_or_someone_who_may_be_gone():
    unfit = [
        *(search(1), search(2, game="chromawerks"), search(2, pace="slow")),
        *(search(2, state=SearchState.ASKED), search(2, good_until=10)),
    ]
    assert matching.best_first(search(1), unfit, 10) == []


def test_the_own_server_comes_first_then_the_nearest_rating_then_the_longest_wait():
    best = [search(2, 1900, server=1), search(3, 990), search(4, 1020, -9), search(5, 980)]
    for seed in range(10):
        assert matching.best_first(search(1), Random(seed).sample(best, 4), 0) == best


def test_a_search_is_looked_at_whenever_its_reach_or_its_offers_change():
    looks = [0]
    while looks[-1] < 600:
        looks.append(matching.next_look(search(1), looks[-1], live_until=0))
    assert looks == [*(after for after, _ in matching.WIDENING), 600]
