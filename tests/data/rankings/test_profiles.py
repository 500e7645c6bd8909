import random

from data.puzzles.streaks import daily_streak
from data.rankings import profiles, results
from data.rankings.profiles import Best, GameStats, Tally
from tests.data.finishes import GUILD, game, play, solve_daily


async def test_a_newcomer_has_an_empty_profile(db):
    profile = await profiles.load(db, GUILD, 1, today=100)
    assert profile.games["chromawerks"] == GameStats(Tally(), Tally(), None, True, 0, 0, ())
    assert (profile.bests, profile.daily_streak, profile.best_daily_streak) == ({}, 0, 0)


async def test_a_profile_counts_games_streaks_and_ratings(db):
    await play(db, 1, 2)
    await play(db, 1, None, ranked=False)
    await play(db, 1, 2)
    await play(db, 1, 2, places=(1, 1))
    await play(db, 2, 1)
    await play(db, 1, 2)
    await play(db, 2, 1, guild=7)
    stats = (await profiles.load(db, GUILD, 1, today=100)).games["chromeld"]
    assert (stats.rated, stats.rated.lost, stats.unrated) == (Tally(5, 3, 1), 1, Tally(1, 1, 0))
    assert (stats.win_streak, stats.best_win_streak) == (1, 3)
    assert stats.rating_series[:2] == (1000, 1079)
    assert stats.rating_series[5:] == (stats.rating,)


async def test_a_long_rating_series_has_a_value_for_every_game(db):
    async def fill(tx):
        for number in range(210):
            await results.record(tx, game(1, 2 + number))

    await db.write(fill)
    assert len((await profiles.load(db, GUILD, 1, 0)).games["chromeld"].rating_series) == 211


async def test_a_casual_game_across_servers_does_not_tell_whose_account_a_stranger_has(db):
    await play(db, 1, 2, guild=None, ranked=False, casual=True, pooled=True)
    assert (await profiles.record_against(db, None, 1, 2))["chromeld"] == Tally()
    await play(db, 1, 2, guild=None, ranked=False, casual=True)
    assert (await profiles.record_against(db, None, 1, 2))["chromeld"] == Tally(1, 1)


async def test_a_solitaire_in_a_dm_counts_in_the_player_s_bests(db):
    await play(db, 1, board="solo1", score=5, actions=9)
    await play(db, 1, board="solo1", score=5, actions=8, guild=None)
    await play(db, 1, board="solo2", score=9, actions=8, ranked=False)
    profile = await profiles.load(db, GUILD, 1, today=100)
    assert profile.bests == {"solo1": Best(5, 8)}
    assert profile.solitaires_played == {"solo1": 1, "solo2": 1}


async def test_the_record_against_another_compares_places(db):
    await play(db, 1, 2)
    await play(db, 3, 1, 2, places=(1, 2, 2))
    await play(db, 2, 1)
    await play(db, 1, 3)
    assert await profiles.record_against(db, GUILD, 1, 2) == {
        "chromeld": Tally(played=3, won=1, both_lost=1),
        "chromawerks": Tally(),
    }
    assert (await profiles.record_against(db, GUILD, 1, 1))["chromeld"] == Tally()


async def test_a_daily_streak_lasts_until_a_whole_day_is_missed_in_any_order_of_solving(db):
    days = [10, 11, 12, 13, 15, 16, 11]
    for user in range(1, 7):
        for day in random.Random(user).sample(days, len(days)):
            await solve_daily(db, user, day, guild=None)
        streaks = [await daily_streak(db, user, today) for today in range(12, 19)]
        assert streaks == [3, 4, 4, 1, 2, 2, 0]
        assert (await profiles.load(db, GUILD, user, today=18)).best_daily_streak == 4


async def test_a_daily_puzzle_given_up_or_hinted_adds_no_streak(db):
    await solve_daily(db, 1, 10, score=None)
    await solve_daily(db, 1, 11, ranked=False)
    assert await daily_streak(db, 1, 11) == 0
