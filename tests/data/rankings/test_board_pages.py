import asyncio
import random
from dataclasses import replace

from data.people import preferences, privacy
from data.people.preferences import Preferences
from data.rankings import leaderboard_pages
from data.rankings.leaderboard_order import Standing, sort_key
from data.rankings.month_points import month_of
from data.rankings.ratings import ESTABLISHED_AFTER
from tests.data.finishes import APRIL, GUILD, MARCH, game, play, record, solve_daily


async def order(db, board="chromeld", guild=GUILD, caller=1, **options):
    page = await leaderboard_pages.page(db, guild, board, caller, **options)
    return [entry.user_id for entry in page.entries]


async def test_an_empty_board_has_one_empty_page(db):
    for guild in (GUILD, None):
        page = await leaderboard_pages.page(db, guild, "daily", 1, number=5)
        assert page == leaderboard_pages.BoardPage((), number=0, pages=1, total=0, own=None)


async def test_provisional_players_stand_below_established_ones(db):
    await play(db, 1, 5, 6, 2)
    for _ in range(ESTABLISHED_AFTER - 1):
        await play(db, 1, 2)
    await play(db, 3, 4)
    entries = (await leaderboard_pages.page(db, GUILD, "chromeld", 1)).entries[:3]
    assert [(e.place, e.name, e.played, e.won, e.provisional) for e in entries] == [
        (1, "Player 1", 10, 10, False),
        (2, "Player 2", 10, 0, False),
        (3, "Player 3", 1, 1, True),
    ]
    assert entries[2].rating > entries[1].rating


async def test_every_page_and_own_place_agrees_with_a_plain_sort(db):
    chance = random.Random(2)
    lines = [
        (chance.randrange(3), chance.randrange(3), chance.randrange(2), u) for u in range(1, 24)
    ]
    for score, actions, second, user in lines:
        await play(db, user, board="solo2", score=score, actions=actions, at=MARCH + second)
    expected = [line[-1] for line in sorted(lines, key=lambda line: (-line[0], *line[1:]))]
    for index, user in enumerate(expected):
        page = await leaderboard_pages.page(db, GUILD, "solo2", user, number=index // 5, size=5)
        score, actions, *_ = lines[user - 1]
        better = sum((-line[0], line[1]) < (-score, actions) for line in lines)
        assert (page.own.place, page.total, page.pages) == (better + 1, 23, 5)
        assert page.entries[index % 5] == page.own
    assert await order(db, "solo2", number=99, caller=99) == expected[20:]
    assert await order(db, "solo2", number=-1) == expected[:10]


async def test_places_stay_right_as_players_race_to_play_hide_and_leave(db):
    chance = random.Random(3)

    def anything():
        one, other = chance.sample(range(1, 13), 2)
        score = chance.randrange(3)
        return chance.choice(
            [
                *[lambda: play(db, one, other)] * 4,
                *[lambda: play(db, one, board="solo1", score=score, actions=5)] * 2,
                lambda: preferences.save(db, one, Preferences(on_boards=bool(score))),
                lambda: db.write(lambda tx: privacy.erase(tx, one)),
            ]
        )()

    for _ in range(40):
        await asyncio.gather(*(anything() for _ in range(4)))
    for board, period in [("chromeld", 0), ("chromeld", month_of(MARCH)), ("solo1", 0)]:
        expected = await db.rows(
            "SELECT user_id FROM standings WHERE board = ? AND period = ? AND listed = 1"
            " ORDER BY sort_key, user_id",
            board,
            period,
        )
        assert len(expected) > 3
        for index, (user,) in enumerate(expected):
            page = await leaderboard_pages.page(
                db, GUILD, board, user, period=period, number=index, size=1
            )
            assert (page.entries, page.total) == ((page.own,), len(expected))


async def test_a_solitaire_board_keeps_each_player_s_best(db):
    for score, actions in [(5, 20), (7, 30), (7, 25), (6, 3), (7, 26), (None, 1)]:
        await play(db, 1, board="solo1", score=score, actions=actions)
    await play(db, 1, board="solo1", score=9, actions=5, ranked=False)
    [entry] = (await leaderboard_pages.page(db, GUILD, "solo1", 1)).entries
    assert (entry.score, entry.actions) == (7, 25)


async def test_a_month_s_board_counts_only_that_month_s_wins(db):
    for _ in range(3):
        await play(db, 1, 2, at=APRIL - 1)
    for winner, loser in [(2, 1), (2, 3), (3, 1), (4, 1)]:
        await play(db, winner, loser, at=APRIL)
    assert await order(db, period=month_of(MARCH)) == [1, 2]
    assert await order(db, period=month_of(APRIL)) == [2, 3, 4, 1]


def test_no_number_of_wins_or_actions_overflows_the_order():
    for board, standing in [
        ("chromeld", Standing(played=10**6, won=10**6)),
        ("chromeld", Standing(won=10**7, points=10**6, beaten=10**6)),
        ("solo1", Standing(score=9, actions=10**6)),
    ]:
        assert -(2**63) <= sort_key(board, 202603, standing, MARCH) < 0


async def test_a_day_s_board_goes_by_actions_and_shows_streaks(db):
    await solve_daily(db, 1, day=99, guild=None)
    await solve_daily(db, 1, day=100, actions=7)
    await solve_daily(db, 2, day=100, actions=5)
    await solve_daily(db, 3, day=100, actions=1, score=None)
    entries = (await leaderboard_pages.page(db, GUILD, "daily", 1, period=100)).entries
    assert [(e.user_id, e.actions, e.streak) for e in entries] == [(2, 5, 1), (1, 7, 2)]


async def test_staying_off_boards_takes_effect_at_once_and_can_be_undone(db):
    await play(db, 1, 2)
    await preferences.save(db, 1, Preferences(on_boards=False))
    await play(db, 1, 2, board="chromawerks")
    for board in ("chromeld", "chromawerks"):
        page = await leaderboard_pages.page(db, GUILD, board, 1)
        assert ([(e.place, e.user_id) for e in page.entries], page.own) == ([(1, 2)], None)
    await preferences.save(db, 1, Preferences())
    assert await order(db, "chromawerks") == [1, 2]


async def test_a_board_in_a_dm_shows_the_caller_alone(db):
    await play(db, 1, board="solo1", score=4, actions=9, guild=None)
    await play(db, 1, board="solo1", score=3, actions=9)
    await play(db, 2, board="solo1", score=8, actions=9, guild=None)
    await play(db, 2, 1)
    [entry] = (await leaderboard_pages.page(db, None, "solo1", 1)).entries
    assert (entry.user_id, entry.score, entry.guild_id) == (1, 4, None)
    assert await order(db, "chromeld", guild=None) == [1]
    assert await order(db, "solo1") == [1]


async def test_a_board_shows_the_latest_name_used_in_its_server(db):
    await play(db, 1, 2)
    for guild, name in [(GUILD, "Renamed"), (7, "Elsewhere")]:
        later = game(1, board="solo1", guild=guild, ranked=False)
        await record(db, replace(later, finishers=(replace(later.finishers[0], name=name),)))
    assert (await leaderboard_pages.page(db, GUILD, "chromeld", 1)).own.name == "Renamed"


async def test_in_a_dm_a_players_servers_are_not_ranked_against_each_other(db):
    await play(db, 1, 2)
    await play(db, 2, 1, guild=7)
    entries = (await leaderboard_pages.page(db, None, "chromeld", 1)).entries
    assert [(e.place, e.guild_id) for e in entries] == [(1, GUILD), (1, 7)]


async def test_only_periods_with_somebody_on_their_board_are_offered(db):
    for user, day in [(1, 90), (2, 95), (3, 97), (2, 99), (1, 99)]:
        await solve_daily(db, user, day)
    await play(db, 1, 2)
    await preferences.save(db, 3, Preferences(on_boards=False))
    assert await leaderboard_pages.periods(db, GUILD, "daily", 1, 100, most=9) == [99, 95, 90]
    assert await leaderboard_pages.periods(db, GUILD, "daily", 1, 90, later=True) == [95]
    assert await leaderboard_pages.periods(db, None, "daily", 1, 99, most=9) == [90]
    assert await leaderboard_pages.periods(db, GUILD, "chromeld", 1, 202701, most=9) == [202603]
