from functools import partial

import pytest

from data.people import blocks
from data.rankings import results
from data.tournaments import tournament_queries
from data.tournaments.model import Stage
from engine.tournaments.standings import standings
from service.tables import play
from service.tournaments.rounds import ARENA_PATIENCE
from tests.service.tournaments.venue import BOSS, GUILD, person


@pytest.mark.parametrize("format", ["swiss", "knockout"])
@pytest.mark.parametrize("game", ["chromeld", "chromawerks"])
async def test_whoever_wins_every_game_has_the_title(either, format, game):
    tournament = await either.start(format, 7, game)
    while tournament.is_open:
        tournament = await either.play_round()
    assert tournament.stage is Stage.FINISHED and tournament.deadline is None
    assert [tournament.by_number[n].name for n, place in tournament.podium if place == 1] == ["P0"]
    assert await tournament_queries.honours(either.db, GUILD, person(0).id) == (1, 1)
    assert await tournament_queries.honours(either.db, GUILD + 1, person(0).id) == (0, 0)
    assert await either.db.rows("SELECT 1 FROM events WHERE due_at IS NOT NULL") == []


async def test_a_swiss_has_one_table_for_each_pair_and_a_bye_for_the_odd_one(venue):
    tournament = await venue.start("swiss", 5, rounds=3)
    tables = await venue.live()
    assert sorted(table.fixture.number for table in tables) == [1, 2]
    assert len({user for table in tables for user in table.people().values()}) == 4
    assert sum(line.points for line in standings(tournament.crosstable)) == 2
    await venue.win(tables[0])
    assert (await venue.settle()).crosstable.round == 1
    await venue.win(tables[1])
    assert (await venue.settle()).crosstable.round == 2
    assert sorted(table.fixture.number for table in await venue.live()) == [1, 2]


async def test_a_knockout_is_seeded_by_rating_with_computers_last(venue):
    sql = (
        "INSERT INTO ratings (user_id, guild_id, board, mu, sigma, games) VALUES (?, ?, ?, ?, 3, 9)"
    )
    skills = [(person(n).id, GUILD, "chromawerks", mu) for n, mu in ((2, 30.0), (0, 10.0))]
    await venue.db.write(lambda tx: tx.execute_many(sql, skills))
    await venue.open("knockout", 3)
    await venue.tournaments.add_computers(venue.id, BOSS, "easy", 2)
    tournament = await venue.tournaments.start(venue.id, BOSS)
    assert [each.name for each in tournament.entrants][:3] == ["P2", "P1", "P0"]


async def test_a_drawn_knockout_duel_is_replayed_once_and_then_the_higher_seed_goes_on(venue):
    await venue.start("knockout", 2, options={"limit": 1})
    beginners = []
    for _ in range(2):
        [table] = await venue.live()
        beginners.append(table.seats[0].user_id)
        await venue.draw(table)
        tournament = await venue.settle()
    assert beginners[0] != beginners[1]
    assert tournament.podium[0] == (tournament.entrants[0].number, 1)


async def test_tournament_games_are_rated_under_the_usual_rules(venue):
    await venue.start("swiss", 4, rounds=1)
    played, dodged = await venue.live()
    await venue.win(await venue.move(await venue.move(played)))
    await venue.win(dodged)
    tournament = await venue.settle()
    assert len(await results.rating_changes(venue.db, played.id)) == 2
    assert await results.rating_changes(venue.db, dodged.id) == {}
    assert [line.points for line in standings(tournament.crosstable)] == [2, 2, 0, 0]


async def test_an_arena_waits_a_few_seconds_for_someone_other_than_the_last_opponent(venue):
    await venue.start("arena", 4)
    first, second = await venue.live()
    await venue.win(first)
    assert len((await venue.wait(3)).live) == 1
    await venue.win(second)
    await venue.rest()
    before = [set(table.people().values()) for table in (first, second)]
    first, _ = tables = await venue.live()
    assert not any(set(table.people().values()) in before for table in tables)
    await venue.win(first)
    await venue.settle()
    assert len((await venue.wait(ARENA_PATIENCE)).live) == 2


async def test_an_arenas_game_may_be_finished_after_its_end_but_gives_no_points(venue):
    await venue.start("arena", 2, minutes=1)
    await venue.play_round()
    [late] = await venue.live()
    tournament = await venue.wait(60)
    assert tournament.stage is Stage.FINISHED
    table = await venue.tournaments.table_of(venue.id, person(1).id)
    assert table.id == late.id
    await venue.win(table, table.seat_of(person(1).id))
    assert (await venue.settle()).version == tournament.version
    assert [line.points for line in standings(tournament.crosstable)] == [2, 0]


async def test_computers_alone_play_their_table_move_by_move(venue):
    await venue.open("knockout", options={"limit": 10})
    await venue.tournaments.add_computers(venue.id, BOSS, "easy", 2)
    await venue.tournaments.start(venue.id, BOSS)
    await venue.settle()
    await venue.wait(3)
    assert (await venue.live())[0].move_count == 3
    assert (await venue.wait(60)).stage is Stage.FINISHED


@pytest.mark.parametrize("format", ["swiss", "arena"])
async def test_entrants_who_block_each_other_are_kept_apart(venue, format):
    for other in (1, 2):
        await venue.db.write(partial(blocks.add, user_id=person(0).id, blocked_id=person(other).id))
    for _ in range(4):
        await venue.start(format, 4)
        table = await venue.tournaments.table_of(venue.id, person(0).id)
        assert person(3).id in table.people().values()


@pytest.mark.parametrize(("game", "seats"), [("chromawerks", 2), ("chromeld", 4)])
async def test_in_a_slow_arena_computers_only_fill_the_tables_of_people(venue, game, seats):
    await venue.open("arena", 1, game, pace="slow")
    await venue.tournaments.add_computers(venue.id, BOSS, "easy", 7)
    await venue.tournaments.start(venue.id, BOSS)
    await venue.settle()
    [table] = await venue.live()
    assert len(table.seats) == seats
    await venue.tables.change(table, play.give_up, person(0).id)
    tournament = await venue.wait(60)
    first, second = (set(match.seats) for match in tournament.matches)
    assert first & second == {tournament.entrant_of(person(0).id).number}
    assert tournament.pair_at is None
