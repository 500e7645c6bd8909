import asyncio
import random

import pytest

from data.rankings import history, leaderboard_pages, results
from data.rankings.ratings import ESTABLISHED_AFTER, RatingChange
from data.storage.connect import open_database
from tests.data.finishes import GUILD, contents, game, play, record


async def changes(db, *user_ids, **details):
    return await results.rating_changes(db, (await play(db, *user_ids, **details)).table_id)


async def test_a_duel_moves_both_ratings(db):
    assert await changes(db, 1, 2) == {
        0: RatingChange(1000, 1079, provisional=True),
        1: RatingChange(1000, 921, provisional=True),
    }


async def test_a_game_is_recorded_once(db, location):
    finished = await play(db, 1, 2)
    before = await contents(location)
    await record(db, finished)
    assert await contents(location) == before


async def test_results_go_with_the_transaction_that_ends_the_game(db, location):
    async def work(tx):
        await results.record(tx, game(1, 2))
        raise LookupError

    before = await contents(location)
    with pytest.raises(LookupError):
        await db.write(work)
    assert await contents(location) == before


async def test_each_server_and_game_has_its_own_ratings(db):
    first = await changes(db, 1, 2)
    assert await changes(db, 1, 2, guild=7) == first
    assert await changes(db, 1, 2, board="chromawerks") == first
    assert (await changes(db, 2, 1))[1].before == first[0].after


async def test_an_unranked_game_is_in_the_history_but_moves_no_rating(db):
    assert await changes(db, 1, None, ranked=False) == {}
    assert (await history.page(db, GUILD, 1)).total == 1
    assert (await leaderboard_pages.page(db, GUILD, "chromeld", 1)).total == 0


async def test_an_erased_opponent_counts_as_a_newcomer(db):
    assert await changes(db, None, 1, None) == {1: (await changes(db, 2, 3, 4))[1]}


async def test_a_draw_brings_ratings_closer(db):
    await play(db, 1, 2)
    stronger, weaker = (await changes(db, 1, 2, places=(1, 1))).values()
    assert weaker.before < weaker.after < stronger.after < stronger.before


async def test_a_win_never_costs_points_and_coming_last_alone_never_earns_any(db):
    chance = random.Random(1)
    for _ in range(150):
        places = chance.choice([(1, 2), (1, 2, 2), (1, 2, 3), (1, 2, 2, 2), (1, 2, 2, 4)])
        seated = sorted(chance.sample(range(1, 7), len(places)), reverse=chance.random() < 0.1)
        winner, *_, last = (await changes(db, *seated, places=places)).values()
        assert winner.after >= winner.before
        assert last.after <= last.before or places[-1] == places[-2]


async def test_a_player_is_provisional_for_their_first_games(db):
    marks = [(await changes(db, 1, 2 + n % 3))[0].provisional for n in range(ESTABLISHED_AFTER)]
    assert marks == [True] * (ESTABLISHED_AFTER - 1) + [False]


@pytest.mark.usefixtures("patient_writers")
async def test_games_that_end_together_on_two_connections_each_count_once(db, location):
    other = await open_database(location)
    games = [game(*random.Random(number).sample([1, 2, 3], 3)) for number in range(12)]
    await asyncio.gather(*(record(each, finished) for finished in games for each in (db, other)))
    await other.close()
    entry = (await leaderboard_pages.page(db, GUILD, "chromeld", 1)).own
    steps = [past.rating_change for past in (await history.page(db, GUILD, 1, size=99)).games]
    assert entry.played == len(steps) == 12
    assert entry.rating == 1000 + sum(step.after - step.before for step in steps)
