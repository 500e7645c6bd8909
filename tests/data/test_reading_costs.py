"""One large server, and one long career, cost little more to read than the many usual ones."""

import pytest

from data.delivery import dm_channels
from data.people import recent_erasures
from data.rankings import activity, leaderboard_pages, results, standings
from data.rankings.leaderboard_order import ALL_TIME, Standing, sort_key
from data.tournaments import tournament_queries
from data.tournaments.model import Tournament
from tests.data.costs import note_statements, reading_cost
from tests.data.finishes import APRIL, MARCH, game

LARGE, USUAL = 1, 2  # each is a server, and its player
MANY, FEW = 3000, 3


async def add(db, into, row_of, usual=FEW):
    """`row_of` takes a server, and a number that no other row has."""
    owners = [LARGE] * MANY + [USUAL] * usual + list(range(3, MANY))
    rows = [row_of(owner, number) for number, owner in enumerate(owners, 10**6)]
    sql = f"INSERT INTO {into} VALUES ({', '.join('?' * len(rows[0]))})"
    await db.write(lambda tx: tx.execute_many(sql, rows))
    return rows


async def add_results(db):
    await add(
        db,
        "results (table_id, seat, guild_id, user_id, name, board, place, won, drawn, ranked,"
        " number, finished_at)",
        lambda owner, n: (n, 0, owner, owner, "", "chromeld", 2, 0, 0, 1, n, float(n)),
    )


async def add_boards(db, rating_of):
    def line(owner, n):
        key = sort_key("chromeld", ALL_TIME, Standing(20, 10, rating_of(n)), MARCH)
        return n, owner, "chromeld", ALL_TIME, key, 1, 20, 10, rating_of(n), 0

    columns = "user_id, guild_id, board, period, sort_key, listed, played, won, rating, provisional"
    lines = await add(db, f"standings ({columns})", line, usual=30)
    await add(db, "names (user_id, guild_id, name)", lambda owner, n: (n, owner, ""), usual=30)
    await db.write(lambda tx: standings.count_in_tiers(tx, joined=[e[1:5] for e in lines], left=()))


async def extra_cost(db, work):
    """What the large one adds, for each of its rows."""
    if db.shared:
        await db.rows("VACUUM ANALYZE")
    large, usual = [await reading_cost(db, lambda tx, n=n: work(tx, n)) for n in (LARGE, USUAL)]
    return (large - usual) / MANY


async def test_a_games_end_reads_neither_a_whole_career_nor_a_whole_board(db):
    await add_results(db)
    await add_boards(db, lambda n: 1000 + n % MANY)

    def end(tx, owner):
        return results.record(tx, game(owner, 10**7, guild=owner))

    await db.write(lambda tx: end(tx, LARGE))  # which sums up the career so far
    assert await extra_cost(db, end) < 0.5  # reading a row costs at least 1


async def test_a_players_line_is_found_without_a_walk_along_the_board(db):
    await add_boards(db, lambda n: 1000 + n % MANY)
    sql = f"SELECT sort_key FROM standings WHERE {standings.ONE_LINE} AND listed = 1"
    cost = await extra_cost(db, lambda tx, guild: tx.rows(sql, 7, "chromeld", ALL_TIME, guild))
    assert cost < 0.003  # within an index, PostgreSQL counts only pages


async def test_a_games_end_stores_its_board_lines_in_one_statement(db, monkeypatch):
    async def end(tx):
        noted = note_statements(monkeypatch, tx)
        await results.record(tx, game(1, 2))
        return [sql for sql, *values in noted if values != [[]]]

    statements = await db.write(end)
    assert sum("INTO standings" in sql for sql in statements) == 1
    assert len(statements) <= 22


async def test_a_boards_first_page_fetches_only_its_own_tiers(db, monkeypatch):
    await add_boards(db, lambda n: 1000 + n % MANY)
    fetched, rows = [], db.rows

    async def counting(*statement):
        fetched.extend(found := await rows(*statement))
        return found

    monkeypatch.setattr(db, "rows", counting)
    page = await leaderboard_pages.page(db, LARGE, "chromeld", 1_002_000)
    assert (page.total, page.own.place) == (MANY, MANY) and len(fetched) < 50


@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
async def test_the_week_before_an_erasure_is_found_without_the_rest_of_the_career(db):
    await add_results(db)
    cost = await extra_cost(db, lambda tx, user: recent_erasures.is_competing(tx, user, APRIL))
    assert cost < 0.1


async def test_keeping_a_dm_channel_reads_one_of_the_players_seats(db):
    await add(db, "seats (table_id, user_id, is_seated)", lambda owner, n: (n, owner, 0))
    assert await extra_cost(db, lambda tx, user: dm_channels.keep(tx, user, 5)) < 0.1


async def add_tournaments(db):
    await add(
        db,
        "events (id, guild_id, format, game, name, status, version, body, opened_at, changed_at,"
        " clock_set_at)",
        lambda owner, n: (n, owner, "swiss", "chromeld", "", "finished", 1, "", n, n, n),
    )


async def test_a_list_of_tournaments_reads_no_more_past_ones_than_it_shows(db):
    async def lists(tx, guild_id):
        await tournament_queries.listing(tx, guild_id, 1, FEW)
        await tournament_queries.open_in_guild(tx, guild_id)
        await tournament_queries.count_open(tx, guild_id)

    await add_tournaments(db)
    assert await extra_cost(db, lists) < 0.1


async def test_a_search_for_a_name_fetches_only_the_tournaments_that_may_have_it(db):
    names = ["Coupe d'Été", "100% \\ fun", "Winter", "", "E\x07te", "Old"]
    for number, name in enumerate(names):
        cup = Tournament(number, LARGE, 5, "swiss", "chromeld", name=name, organiser_id=1)
        await db.write(lambda tx, cup=cup: tournament_queries.insert(tx, cup, 0, None))
    await db.write(lambda tx: tx.execute("UPDATE events SET folded_name = NULL WHERE id = 5"))
    for sought, ids in {"d'ete": [0], "0% \\": [1], "\x00\ud800x": [], "": [0, 1, 2, 3]}.items():
        found = await tournament_queries.for_search(db, LARGE, sought)
        assert [row[0] for row in found] == [*ids, 4, 5]


@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
async def test_activity_and_a_search_of_tournaments_read_only_an_index_and_once(db, monkeypatch):
    noted = note_statements(monkeypatch, db)
    await activity.during(db, LARGE, [range(1), range(2)])
    await tournament_queries.for_search(db, LARGE)
    assert len(noted) == 3
    for sql, *values in list(noted):
        steps = [step for *_, step in await db.rows(f"EXPLAIN QUERY PLAN {sql}", *values)]
        assert all(
            "COVERING INDEX" in each for each in steps if each.startswith(("SEARCH", "SCAN"))
        )
