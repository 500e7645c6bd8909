"""Badges and a result's news are read off the results."""

from dataclasses import replace

import pytest

from data.people import preferences, privacy
from data.people.preferences import Preferences
from data.rankings import badges, corrections, listing, news
from data.rankings.badges import Badge
from data.rankings.news import NewBadge, NewPlace, Rivalry, Streak
from data.storage.connect import open_database
from tests.data.finishes import GUILD, game, play, record, solve_daily
from tests.released.test_upgrades import HERE, load


async def win(db, *user_ids, **details):
    return await play(db, *user_ids, played_out=True, **details)


async def beat(db, level, board, **details):
    return await win(db, 1, None, ranked=False, computer_level=level, board=board, **details)


async def earned(db, user_id=1, guild=GUILD):
    return set(badges.earned(await badges.shelf_of(db, guild, user_id)))


async def told(db, finished, reader=None):
    return await news.of_game(db, finished.table_id, reader)


async def test_forfeits_casual_games_and_losses_earn_nothing(db):
    for other in range(2, 8):
        await play(db, 1, other)
        await win(db, 1, other, ranked=False, casual=True)
        await win(db, other, 1)
    assert await earned(db) == set()


async def test_rated_wins_earn_badges_in_their_own_server(db):
    first = await win(db, 1, 2)
    both = await win(db, 1, 2, board="chromawerks")
    await win(db, 1, 2, 3)
    assert await earned(db) == {Badge.FIRST_WIN, Badge.ALL_ROUNDER}
    full = await win(db, 1, 2, 3, 4)
    assert [await told(db, each) for each in (first, both, full)] == [
        NewBadge(0, badge) for badge in (Badge.FIRST_WIN, Badge.ALL_ROUNDER, Badge.FULL_TABLE)
    ]
    assert await earned(db, guild=7) == await earned(db, guild=None) == set()


async def test_a_void_hands_the_badge_on_to_the_next_game_that_earns_it(db):
    first, second = await win(db, 1, 2), await win(db, 1, 2)
    await corrections.set_voided(db, GUILD, first.table_id, True)
    assert (await told(db, first), await told(db, second)) == (None, NewBadge(0, Badge.FIRST_WIN))
    await corrections.set_voided(db, GUILD, second.table_id, True)
    assert await earned(db) == set()


async def test_a_run_of_five_is_told_once_and_a_forfeit_neither_helps_nor_ends_it(db, monkeypatch):
    monkeypatch.setattr(badges, "_RESULTS_PER_READ", 3)
    await win(db, 1, 2)
    await win(db, 2, 1)
    for _ in range(4):
        await win(db, 1, 2)
    await play(db, 1, 2)
    assert (await badges.shelf_of(db, GUILD, 1))[Badge.WIN_RUN] == (4, 5)
    fifth = await win(db, 1, 2)
    await win(db, 2, 1)
    again = [await win(db, 1, 2) for _ in range(5)]
    assert await told(db, fifth) == NewBadge(0, Badge.WIN_RUN)
    assert await told(db, again[-1]) == Streak(0, 5)


async def test_the_fiftieth_win_is_told(db):
    wins = [await win(db, 1, 2) for _ in range(51)]
    assert [await told(db, each) for each in wins[-3:]] == [
        *(Streak(0, 49), NewBadge(0, Badge.MANY_WINS), Streak(0, 51))
    ]


async def test_a_level_counts_for_those_below_it_wherever_it_was_beaten(db):
    await beat(db, "easy", "chromeld")
    await play(db, 1, None, ranked=False, computer_level="expert")  # with a hint, say
    assert await earned(db) == set()
    await beat(db, "expert", "chromeld", guild=None)
    assert await earned(db) == {Badge.BEAT_NORMAL}
    assert await told(db, await beat(db, "expert", "chromawerks")) == NewBadge(
        0, Badge.BEAT_EXPERT, others=1
    )


@pytest.mark.parametrize(("strength", "expected"), [(49, set()), (50, {Badge.BEAT_NORMAL})])
async def test_auto_counts_as_the_level_that_it_had_reached(db, strength, expected):
    await beat(db, "auto", "chromeld")
    await db.write(lambda tx: tx.execute("UPDATE results SET auto_strength = ?", strength))
    assert await earned(db) == expected


async def test_top_scores_count_without_help(db):
    await play(db, 1, board="solo1", score=9, actions=9)
    await play(db, 1, board="solo2", score=8, actions=9)
    await play(db, 1, board="solo2", score=9, actions=9, ranked=False)
    assert await earned(db) == set()
    first, again = [await play(db, 1, board="solo2", score=9, actions=9) for _ in range(2)]
    assert (await told(db, first), await told(db, again)) == (NewBadge(0, Badge.FLAWLESS), None)


async def test_a_week_of_puzzles_is_told_on_its_seventh_day_and_a_void_breaks_it(db):
    days = [await solve_daily(db, 1, day) for day in range(100, 108)]
    assert [await told(db, each) for each in days[5:]] == [
        *(None, NewBadge(0, Badge.DAILY_WEEK), None)
    ]
    await corrections.set_voided(db, GUILD, days[3].table_id, True)
    assert await earned(db) == set()


async def test_a_title_takes_two_real_wins_in_that_tournament(db):
    async def at_event(finished):
        sql = (
            "INSERT INTO tables (id, is_open, version, body, changed_at, event_id)"
            " VALUES (?, 0, 1, '', 0, 9)"
        )
        await db.write(lambda tx: tx.execute(sql, finished.table_id))

    async def crown(tx):
        await tx.execute(
            "INSERT INTO events (id, guild_id, format, game, name, status, version, body,"
            " opened_at, changed_at, clock_set_at)"
            " VALUES (9, ?, 'swiss', 'chromeld', '', 'finished', 1, '', 0, 2e9, 0)",
            GUILD,
        )
        await tx.execute("INSERT INTO entrants (event_id, user_id, place) VALUES (9, 1, 1)")

    await db.write(crown)
    await at_event(await win(db, 1, 2))
    await at_event(await play(db, 1, 3))
    await win(db, 1, 4)
    assert Badge.CHAMPION not in await earned(db)
    await at_event(await win(db, 1, 5))
    assert Badge.CHAMPION in await earned(db) - await earned(db, guild=7)


async def test_the_score_between_rivals_is_as_of_each_game_and_of_this_server(db):
    await play(db, 1, 2, guild=7)
    casual = {"ranked": False, "casual": True}
    games = [await play(db, *pair, **casual) for pair in ((1, 2), (2, 1), (1, 2))]
    games.append(await play(db, 2, 1, places=(1, 1), **casual))
    assert [await told(db, each) for each in games] == [
        *(None, Rivalry((1, 1), 2), Rivalry((2, 1), 3), Rivalry((1, 2), 4))
    ]


async def test_a_climb_stays_as_it_was_until_an_earlier_game_is_voided(db):
    first = await play(db, 1, 2)
    await play(db, 1, 3)
    await play(db, 2, 3)
    climb = await play(db, 2, 1)
    await play(db, 1, 2)
    later = await play(db, 1, 2)
    await corrections.set_voided(db, GUILD, later.table_id, True)
    assert (await told(db, first), await told(db, climb)) == (None, NewPlace(0, 1))
    await corrections.set_voided(db, GUILD, first.table_id, True)
    assert await told(db, climb) is None


@pytest.mark.parametrize("how", ["private", "hidden", "erased"])
async def test_others_hear_nothing_of_someone_off_the_boards(db, how):
    games = [await win(db, *pair) for pair in ((1, 2), (1, 2), (1, 2), (2, 1))]
    assert all([await told(db, each) for each in games])
    if how == "private":
        await preferences.save(db, 1, Preferences(on_boards=False))
    elif how == "hidden":
        await db.write(lambda tx: listing.set_hidden(tx, GUILD, 1, True))
    else:
        await db.write(lambda tx: privacy.erase(tx, 1))
    assert [await told(db, each, reader=2) for each in games] == [
        *(None, None, None, NewBadge(0, Badge.FIRST_WIN))
    ]
    assert await told(db, games[2], reader=1) == (None if how == "erased" else Streak(0, 3))


async def test_a_stranger_hears_neither_of_earlier_meetings_nor_of_private_games(db):
    for _ in range(3):
        await play(db, 1, 2, guild=None, ranked=False, casual=True)
    matches = [await record(db, replace(game(1, 2, guild=None), pooled=True)) for _ in range(3)]
    assert [await told(db, each) for each in matches] == [None, None, Streak(0, 3, True)]


async def test_a_climb_during_a_recount_is_not_told(db):
    await play(db, 1, 2)
    assert await told(db, await play(db, 3, 1)) == NewPlace(0, 1)
    await db.write(lambda tx: tx.execute("UPDATE recounts SET pending = 1"))
    assert await told(db, await play(db, 4, 3)) is None


@pytest.mark.parametrize(
    ("dump", "winner", "expected"),
    [
        ("schema-2.sql", 1456074443984994308, {Badge.FIRST_WIN}),
        ("schema-12.sql", 1456074443984994309, set()),  # won by a resignation
    ],
)
async def test_games_from_earlier_releases_count(dump, winner, expected, tmp_path):
    load(HERE / dump, tmp_path / "old.db")
    db = await open_database(str(tmp_path / "old.db"))
    try:
        assert await db.rows("SELECT 1 FROM results WHERE won = 1 AND user_id = ?", winner)
        assert await earned(db, winner, guild=1456074443984994304) == expected
    finally:
        await db.close()
