import asyncio
import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from data.announcements import news
from data.people import privacy
from data.puzzles import streaks
from data.rankings import (
    corrections,
    leaderboard_pages,
    listing,
    month_upgrade,
    profiles,
    recount,
    results,
)
from data.rankings.finished_game import Departure
from data.storage import transfer
from data.storage.connect import open_as_it_is, open_database, open_source
from tests.data.finishes import APRIL, GUILD, contents, game, play, put, record, solve_daily
from tests.support.templates import migrated_file

RELEASED = Path(__file__).parents[2] / "released" / "schema-2.sql"
_FIGURES = (
    "SELECT table_id, seat, ruling, rating_before, rating_after, provisional, scoreless"
    " FROM results WHERE voided = 0",
    "SELECT user_id, guild_id, board, mu, sigma, games, established FROM ratings",
    "SELECT * FROM standings",
    "SELECT * FROM tiers WHERE players <> 0",
    "SELECT * FROM daily_solves",
)
_RULINGS = "SELECT table_id, seat, ruling FROM results WHERE voided = 0"


@pytest.fixture(autouse=True)
def many_writes(monkeypatch):
    monkeypatch.setattr("data.rankings.recount.RESULTS_PER_WRITE", 17)
    monkeypatch.setattr("data.rankings.recount.PLAYERS_PER_WRITE", 2)
    monkeypatch.setattr("data.rankings.recount.POLL_SECONDS", 0.01)


@pytest.fixture
async def twin(tmp_path):
    """Where the game never happened."""
    async with await open_database(str(migrated_file(tmp_path / "twin.db"))) as database:
        yield database


async def figures(db):
    return [sorted(map(tuple, await db.rows(sql)), key=repr) for sql in _FIGURES]


def season(seed, count=70, start=APRIL - 40 * 3600, plain=False, apart=3600):
    """Games of every kind, so many seconds apart, over the turn of a month."""
    chance, games = random.Random(seed), []
    for number in range(count):
        at, kind = start + number * apart, 1 if plain else chance.random()
        seated = chance.sample(range(1, 6), chance.choice([2, 2, 2, 3, 4]))
        actions = chance.randint(5, 8)
        if kind < 0.1:
            solo = {"score": chance.choice([None, 1, 2]), "actions": actions}
            games.append(game(1, board="solo1", at=at, **solo))
        elif kind < 0.2:
            games.append(game(2, board="daily", day=number // 8, score=4, actions=actions, at=at))
        else:
            ways = [None] if plain else [None, None, *Departure]
            left = {user_id: chance.choice(ways) for user_id in seated[1:]}
            board = chance.choice(["chromeld"] * 4 + ["chromawerks"])
            games.append(game(*seated, board=board, at=at, left=left, ranked=kind > 0.25))
    return games


async def fill(db, games):
    await db.write(lambda tx: listing.set_hidden(tx, GUILD, 3, True))
    for each in games:
        await record(db, each)


def void(db, finished, voided=True):
    return corrections.set_voided(db, GUILD, finished.table_id, voided)


def erase(db, user_id):
    return db.write(lambda tx: privacy.erase(tx, user_id))


@pytest.mark.parametrize("seed", [0, 1, 2])
async def test_voided_games_never_happened_and_undoing_restores_every_figure(db, twin, seed):
    games = season(seed, 90, APRIL - 22 * 3600, apart=1500)
    struck = random.Random(seed).sample(games, 14)
    await fill(db, games)
    await fill(twin, [])
    for each in games:
        if each not in struck:
            await record(twin, each)
    before, rulings = await figures(db), set(await db.rows(_RULINGS))
    assert all([await void(db, each) for each in struck])
    assert set(await db.rows(_RULINGS)) - rulings  # or the season tests no allowance
    for month in (202603, 202604):
        assert await news.winners(db, GUILD, month) == await news.winners(twin, GUILD, month) != {}
    assert await figures(db) == await figures(twin) != before
    for user_id in range(1, 6):
        assert await profiles.load(db, GUILD, user_id, 8) == await profiles.load(
            twin, GUILD, user_id, 8
        )
    assert all([await void(db, each, False) for each in struck])
    assert await figures(db) == before


def quick_forfeit(db, winner, loser):
    return play(db, winner, loser, left={loser: Departure.QUICK_FORFEIT})


async def test_voiding_a_quick_forfeit_lets_the_third_count(db):
    farmed = [await quick_forfeit(db, 1, 2) for _ in range(4)]

    async def earned():
        return [0 in await results.rating_changes(db, each.table_id) for each in farmed]

    await void(db, farmed[0])
    assert await earned() == [False, True, True, False]
    await void(db, farmed[0], False)
    assert await earned() == [True, True, False, False]


async def test_voiding_the_first_of_three_no_shows_lifts_the_thirds_penalty(db):
    absences = [await play(db, other, 9, left={9: Departure.NO_SHOW}) for other in (1, 2, 3)]
    assert (await leaderboard_pages.page(db, GUILD, "chromeld", 9)).own.rating == 921
    await void(db, absences[0])
    assert await db.rows("SELECT * FROM ratings") == []
    await void(db, absences[0], False)
    assert (await leaderboard_pages.page(db, GUILD, "chromeld", 9)).own.rating == 921


async def test_quick_forfeits_by_people_who_erased_their_data_are_held_against_nobody_else(db):
    for loser in (2, 3):
        await quick_forfeit(db, 1, loser)
        await erase(db, loser)
    await quick_forfeit(db, 1, 4)
    assert (await leaderboard_pages.page(db, GUILD, "chromeld", 1)).own.won == 3


async def test_a_later_erasure_takes_away_no_win_over_someone_else(db):
    for loser in (2, 2, 3):
        await quick_forfeit(db, 1, loser)
    await erase(db, 2)
    await void(db, await play(db, 7, 8))
    assert (await leaderboard_pages.page(db, GUILD, "chromeld", 1)).own.won == 3


async def test_nothing_changes_twice_or_from_another_server(db):
    finished = await play(db, 1, 2)
    assert not await corrections.set_voided(db, GUILD + 1, finished.table_id, True)
    assert not await void(db, finished, False)
    assert not await corrections.reset_rating(db, GUILD, 3, 1.0)
    assert not await corrections.undo_reset(db, GUILD, 1, 1.0)
    assert [await void(db, finished), await void(db, finished)] == [True, False]
    assert await figures(db) == [[]] * len(_FIGURES)


async def test_voiding_a_daily_puzzle_splits_its_streak(db):
    solved = [await solve_daily(db, 1, day) for day in range(100, 105)]
    await void(db, solved[1])
    assert await streaks.daily_streak(db, 1, 104) == await streaks.best_daily_streak(db, 1) == 3
    await void(db, solved[1], False)
    assert await streaks.daily_streak(db, 1, 104) == 5


async def test_a_reset_makes_a_newcomer_and_undoing_it_counts_the_games_since(db, twin):
    games = season(1, 30, plain=True)
    later = game(1, 2, at=APRIL + 10**6)
    await fill(db, games)
    await fill(twin, [*games, later])
    assert await corrections.reset_rating(db, GUILD, 1, 5.0)
    assert (await leaderboard_pages.page(db, GUILD, "chromeld", 1)).own is None
    stats = (await profiles.load(db, GUILD, 1, 0)).games["chromeld"]
    assert (stats.rating, stats.provisional, stats.rating_series) == (1000, True, ())
    await record(db, later)
    own = (await leaderboard_pages.page(db, GUILD, "chromeld", 1)).own
    assert (own.played, own.provisional) == (1, True)
    since = await figures(db)
    await void(db, games[0])
    await void(db, games[0], False)
    assert await figures(db) == since
    assert await corrections.undo_reset(db, GUILD, 1, 5.0)
    assert await figures(db) == await figures(twin)


async def test_a_reset_is_exported_and_erased(db, location):
    leaver = 987_654_321
    await play(db, leaver, 2)
    await corrections.reset_rating(db, GUILD, leaver, 5.0)
    assert (await privacy.export(db, leaver))["rating_resets"][0]["reset_at"] == 5.0
    await erase(db, leaver)
    assert str(leaver) not in str(await contents(location))


async def test_games_with_people_who_erased_their_data_keep_their_worth(db):
    games = season(2)
    await fill(db, games)
    first, with_leaver = await play(db, 7, 8), await play(db, 7, 4)
    for user_id in (3, 4, 5):
        await erase(db, user_id)
    before = await figures(db)
    change = (await results.rating_changes(db, with_leaver.table_id))[0]
    won = change.after - change.before
    for each in (first, *games[:5]):
        await void(db, each)
    assert (
        abs((await leaderboard_pages.page(db, GUILD, "chromeld", 7)).own.rating - 1000 - won) <= 1
    )
    for each in (first, *games[:5]):
        await void(db, each, False)
    assert await figures(db) == before


class Interrupting:
    """A database that lets something happen after each of its writes."""

    def __init__(self, db, happen):
        self.rows, self._db, self._happen, self.writes = db.rows, db, happen, 0

    async def write(self, work):
        result = await self._db.write(work)
        self.writes += 1
        await self._happen(self.writes)
        return result


async def test_games_that_end_between_a_recounts_writes_count_as_they_should(db, twin):
    games, meanwhile = season(3, plain=True), season(4, 200, APRIL + 10**6)
    await fill(db, games)

    async def end_a_game(writes):
        await record(db, meanwhile[writes - 1])

    busy = Interrupting(db, end_a_game)
    await void(busy, games[0])
    await fill(twin, games[1:] + meanwhile[: busy.writes])
    assert await figures(db) == await figures(twin)


@pytest.mark.usefixtures("patient_writers")
async def test_two_processes_may_recount_and_end_games_at_once(db, twin, location):
    games, meanwhile = season(5, plain=True), season(6, 25, APRIL + 10**6)
    await fill(db, games)
    await fill(twin, games[2:] + meanwhile)
    async with await open_database(location) as other:
        await asyncio.gather(void(db, games[0]), void(other, games[1]), fill(other, meanwhile))
    assert await figures(db) == await figures(twin)


@pytest.mark.parametrize("last_write", [1, 5, 13])
async def test_a_recount_that_was_cut_short_is_finished_later(db, twin, monkeypatch, last_write):
    games = season(7, plain=True)
    await fill(db, games)
    await fill(twin, games[1:])

    async def crash(writes):
        if writes == last_write:
            raise SystemError

    with pytest.raises(SystemError):
        await void(Interrupting(db, crash), games[0])
    assert await figures(db) != await figures(twin)
    monkeypatch.setattr(recount, "SILENT_POLLS", 2)
    await recount.resume(db)
    assert await figures(db) == await figures(twin)
    assert await recount.pending(db) == []


async def test_a_recount_brings_back_nobody_who_erases_their_data_meanwhile(db, location):
    leaver = 987_654_321
    games = [await play(db, leaver, 2 + number % 3) for number in range(30)]

    async def leave(writes):
        if writes == 3:
            await erase(db, leaver)

    await void(Interrupting(db, leave), games[0])
    assert str(leaver) not in str(await contents(location))
    kept = "SELECT 1 FROM results WHERE user_id IS NULL AND COALESCE(rating_after, mu_after) > 0"
    assert await db.rows(kept) == []


_OLD_COLUMNS = {
    "results": "table_id, seat, guild_id, user_id, name, board, place, won, drawn, ranked,"
    " finished_at, score, actions, day, rating_before, rating_after, provisional",
    "ratings": "user_id, guild_id, board, mu, sigma, games",
    "standings": "user_id, guild_id, board, period, listed, sort_key, played, won, rating,"
    " provisional, score, actions",
    **dict.fromkeys(("tiers", "daily_solves"), "*"),
    "names": "user_id, guild_id, name",
    "players": "user_id, preferences",
}


async def old_rows(db):
    return {
        table: sorted(map(tuple, await db.rows(f"SELECT {columns} FROM {table}")), key=repr)
        for table, columns in _OLD_COLUMNS.items()
    }


def as_before_points(db):
    return db.write(put("points-since", "the next start"))


async def upgraded(location, folder, more):
    """The released database with `more` rows, upgraded; and its rows as they were."""
    with closing(sqlite3.connect(folder / "old.db")) as old:
        old.executescript(RELEASED.read_text(encoding="utf-8"))
        for table, rows in more.items():
            for row in rows:
                old.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
        old.commit()
    async with open_source(str(folder / "old.db")) as source, await open_as_it_is(location) as db:
        await transfer.copy(source, db)
        before = await old_rows(db)
    return await open_database(location, backup_folder=folder), before


async def test_the_upgrade_keeps_ratings_places_and_streaks(location, tmp_path, twin, monkeypatch):
    with monkeypatch.context() as as_released:
        as_released.setattr("data.rankings.ratings.ESTABLISHED_AGAINST", 0)
        for day in range(10):
            await play(twin, 1, 2)
            await solve_daily(twin, 1, day)
    db, before = await upgraded(location, tmp_path, await old_rows(twin))
    async with db:
        assert await old_rows(db) == before
        [(guild_id,)] = await db.rows("SELECT guild_id FROM server_settings")
        entries = (await leaderboard_pages.page(db, guild_id, "chromeld", 1)).entries
        assert [(e.place, e.name, e.rating) for e in entries] == [(1, "Ann", 1079), (2, "Ben", 921)]
        assert await streaks.daily_streak(db, 1, 9) == 10
        await play(db, 1, 2)
        assert not (await leaderboard_pages.page(db, GUILD, "chromeld", 1)).own.provisional
        await void(db, await play(db, 1, 2))
        own = (await leaderboard_pages.page(db, GUILD, "chromeld", 1)).own
        assert (own.played, own.provisional) == (11, False)


@pytest.mark.parametrize("erased", [(), (4,)])
async def test_games_from_before_the_upgrade_are_recounted_too(location, tmp_path, twin, erased):
    games, since = season(8, 40, plain=True), game(1, 2, at=APRIL + 10**6)
    async with await open_database(str(tmp_path / "played.db")) as played:
        await as_before_points(played)
        await as_before_points(twin)
        await fill(played, games)
        for user_id in erased:
            await erase(played, user_id)
        db, _ = await upgraded(location, tmp_path, await old_rows(played))
    async with db:
        await record(db, since)
        before = await figures(db)
        await void(db, games[0])
        assert await figures(db) != before
        if not erased:
            await fill(twin, [*games[1:], since])
            sql = f"SELECT * FROM standings WHERE guild_id = {GUILD}"
            assert sorted(await db.rows(sql)) == sorted(await twin.rows(sql))
        await void(db, games[0], False)
        assert await figures(db) == before


async def test_points_begin_with_the_month_of_the_upgrade_and_its_earlier_games(
    location, tmp_path, twin, monkeypatch
):
    monkeypatch.setattr(month_upgrade, "_LINES_PER_READ", 3)
    games, meanwhile = season(9, 90, plain=True), game(1, 2, at=APRIL + 10**6)
    async with await open_database(str(tmp_path / "played.db")) as played:
        await as_before_points(played)
        await fill(played, games)
        db, _ = await upgraded(location, tmp_path, await old_rows(played))
    await twin.write(put("points-since", "202604"))
    await fill(twin, [*games, meanwhile])

    async def boards(of):
        pages = [
            await leaderboard_pages.page(of, GUILD, board, 1, period=month)
            for month in (202603, 202604)
            for board in ("chromeld", "chromawerks")
        ]
        return pages[:2], pages[2:]

    async with db:
        await db.write(lambda tx: listing.set_hidden(tx, GUILD, 3, True))
        march, _ = await boards(db)
        assert await month_upgrade.begin(db, APRIL + 10**6)
        await record(db, meanwhile)
        assert await month_upgrade.begin(db, APRIL + 10**7)  # a restart, months later
        await month_upgrade.finish(db)
        assert not await month_upgrade.begin(db, APRIL + 10**7)
        after = await boards(db)
        assert after == await boards(twin) and after[0] == march
        assert {entry.points for entry in march[0].entries} == {None}
        assert any(entry.points < entry.won for entry in after[1][0].entries)
        for user_id in (4, 5):
            await erase(db, user_id)
        after = await boards(db)
        await void(db, games[0])
        await void(db, games[0], False)
        assert await boards(db) == after
