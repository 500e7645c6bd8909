"""A month's board: who scores, and how ties go."""

from data.announcements import news
from data.people import privacy
from data.rankings import corrections, leaderboard_pages, results
from data.rankings.finished_game import Departure
from tests.data.finishes import APRIL, GUILD, play

MONTH = 202603


async def board(db, month=MONTH):
    """Place, points, people beaten and wins of those who won a game."""
    page = await leaderboard_pages.page(db, GUILD, "chromeld", 1, period=month, size=50)
    return {e.user_id: (e.place, e.points, e.beaten, e.won) for e in page.entries if e.won}


async def beat(db, winner, *losers):
    return [await play(db, winner, loser) for loser in losers]


async def test_eight_wins_over_one_friend_rank_below_wins_over_three_people(db):
    farmed = await beat(db, 1, *[2] * 8)
    await beat(db, 3, 4, 5, 6)
    assert await board(db) == {3: (1, 3, 3, 3), 1: (2, 3, 1, 8)}
    assert [each.user_id for each in (await news.winners(db, GUILD, MONTH))["chromeld"]] == [3]
    told = [(await results.rating_changes(db, each.table_id))[0].scoreless for each in farmed]
    assert told == [False] * 3 + [True] * 5
    await play(db, 1, 2, at=APRIL)
    assert await board(db, MONTH + 1) == {1: (1, 1, 1, 1)}


async def test_ties_go_by_people_beaten_then_by_all_wins_and_are_otherwise_shared(db):
    await beat(db, 1, 10, 10, 10, 11)
    await beat(db, 2, 10, 10, 10, 10, 11)
    await beat(db, 3, 10, 10, 11, 12)
    await beat(db, 4, 10, 10, 11, 11)
    await play(db, 10, 4)
    places = {user_id: line[0] for user_id, line in (await board(db)).items()}
    assert places == {3: 1, 2: 2, 1: 3, 4: 3, 10: 5}


async def test_at_a_larger_table_one_fresh_opponent_makes_a_win_score(db):
    await beat(db, 1, 2, 2, 2)
    await play(db, 1, 2, 4, left={4: Departure.NO_SHOW})
    assert await board(db) == {1: (1, 3, 1, 4)}
    for _ in range(4):
        await play(db, 1, 2, 3)
    assert await board(db) == {1: (1, 6, 2, 8)}


async def test_erased_opponents_stay_apart_through_later_wins_and_recounts(db):
    games = await beat(db, 1, *[2] * 5, *[3] * 5)
    for user_id in (2, 3):
        await db.write(lambda tx, user_id=user_id: privacy.erase(tx, user_id))
    await beat(db, 1, 4)
    assert await board(db) == {1: (1, 7, 3, 11)}
    await corrections.set_voided(db, GUILD, games[0].table_id, True)
    assert await board(db) == {1: (1, 7, 3, 10)}


async def test_an_alias_links_no_games_of_two_months_or_two_servers(db):
    for details in ({}, {}, {"guild": 7}, {"at": APRIL}):
        await play(db, 1, 2, **details)
    assert len(await db.rows("SELECT DISTINCT alias FROM results WHERE user_id = 1")) == 3
