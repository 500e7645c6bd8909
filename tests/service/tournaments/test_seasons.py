"""What each night gives to its season, and what later changes do to the table."""

from dataclasses import replace

import pytest

from data.backups import since_backup
from data.tournaments import crownings, seasons
from engine.tournaments.crosstable import ARENA, KNOCKOUT, SWISS, Crosstable, Match, bye
from engine.tournaments.season_points import season_points
from service.people import privacy
from service.tables import play
from tests.service.tournaments.test_voids import set_voided
from tests.service.tournaments.venue import BOSS, person
from tests.support.exports import export_of

GAME_NIGHT = 5
DUELS = range(2, 3)


def duels(format, entrants, *games, **more):
    """Each game is its winner and its loser."""
    matches = tuple(Match(n, 0, game, game[:1]) for n, game in enumerate(games, 1))
    return Crosstable(format, DUELS, tuple(range(entrants)), matches, **more)


def test_four_places_score_and_then_everyone_who_finished_a_game():
    games = [(a, b) for a in range(6) for b in range(a + 1, 6)]
    assert season_points(duels(SWISS, 7, *games)) == {0: 10, 1: 7, 2: 5, 3: 3, 4: 1, 5: 1}


def test_level_players_each_get_the_points_of_their_shared_place():
    assert season_points(duels(ARENA, 4, (0, 2), (1, 3))) == {0: 10, 1: 10, 2: 5, 3: 5}


def test_a_knockouts_losing_semi_finalists_share_third_place():
    played = Match(1, 0, (0, 3), (0,)), Match(1, 1, (1, 2), (1,)), Match(2, 0, (0, 1), (1,))
    assert season_points(Crosstable(KNOCKOUT, DUELS, (0, 1, 2, 3), played)) == {
        1: 10,
        0: 7,
        2: 5,
        3: 5,
    }


def test_a_bye_a_no_show_and_someone_removed_get_nothing():
    night = duels(SWISS, 5, (0, 1), (3, 4), removed=frozenset({3}))
    night = night._replace(matches=(*night.matches, bye(1, 1, 2)))
    assert season_points(night, no_shows={1}).keys() == {0, 4}


async def open_night(venue, length, format=SWISS, people=2, **settings):
    await venue.open(format, people, **settings)
    await venue.tournaments.change(
        venue.id, lambda each: replace(each, recurrence_id=GAME_NIGHT, season_nights=length)
    )


async def night_won_by(venue, number, length=2, format=SWISS):
    """A duel between P0 and P1. Gives its table's id."""
    await open_night(venue, length, format, **({"rounds": 1} if format == SWISS else {}))
    await venue.tournaments.start(venue.id, BOSS)
    await venue.settle()
    [table] = await venue.live()
    table = await venue.move(await venue.move(table))
    await venue.win(table, table.seat_of(person(number).id))
    if format == ARENA:
        await venue.tournaments.pause(venue.id, person(number).id)
        await venue.wait((await venue.settle()).deadline - venue.time)
    await venue.settle()
    return table.id


async def shown(venue, number=1):
    season = await seasons.numbered(venue.db, GAME_NIGHT, number)
    table = await seasons.table_of(venue.db, season.id)
    return [(line.place, line.name, line.points, line.nights) for line in table], season.is_over


@pytest.mark.parametrize("format", [SWISS, ARENA, KNOCKOUT])
async def test_a_season_ends_after_its_nights_and_the_next_starts_afresh(either, format):
    await night_won_by(either, 0, format=format)
    assert await shown(either) == ([(1, "P0", 10, 1), (2, "P1", 7, 1)], False)
    assert await crownings.next_due(either.db) is None
    await night_won_by(either, 1, format=format)
    await night_won_by(either, 1, format=format)
    assert await shown(either) == ([(1, "P0", 17, 2), (1, "P1", 17, 2)], True)
    assert await shown(either, 2) == ([(1, "P1", 10, 1), (2, "P0", 7, 1)], False)
    later = either.time + 60
    [job] = await either.db.write(lambda tx: crownings.claim(tx, later, later + 30, 5))
    await either.db.write(lambda tx: crownings.note_told(tx, job, 2**62, False))
    assert await crownings.next_due(either.db) is None


async def test_a_restore_sends_no_crowning_that_may_have_gone_out_already(either):
    table_id = await night_won_by(either, 0, length=1)
    await either.db.write(lambda tx: since_backup.skip_messages(tx, either.time))
    assert await crownings.next_due(either.db) is None
    await set_voided(either, table_id)
    later = either.time + 60
    [job] = await either.db.write(lambda tx: crownings.claim(tx, later, later + 30, 5))
    assert job.message_id == crownings.NEVER


async def test_a_night_without_a_result_does_not_count(venue):
    await night_won_by(venue, 0)
    await open_night(venue, 2)
    await venue.tournaments.cancel(venue.id, BOSS)
    assert (await seasons.numbered(venue.db, GAME_NIGHT, 1)).nights == 1


@pytest.mark.parametrize("format", [SWISS, ARENA])
async def test_a_void_and_its_undoing_move_the_title(either, format):
    first = await night_won_by(either, 0, format=format)
    await night_won_by(either, 1, format=format)
    await set_voided(either, first)
    assert await shown(either) == ([(1, "P1", 10, 1), (2, "P0", 7, 1)], True)
    await set_voided(either, first, False)
    assert await shown(either) == ([(1, "P0", 17, 2), (1, "P1", 17, 2)], True)


async def test_a_night_whose_only_game_is_voided_is_made_up_for(venue):
    await set_voided(venue, await night_won_by(venue, 0))
    await night_won_by(venue, 1)
    assert await shown(venue) == ([(1, "P1", 10, 1), (2, "P0", 7, 1)], False)


async def test_an_erased_winner_keeps_a_nameless_line_that_a_void_still_reaches(either):
    first = await night_won_by(either, 0)
    await night_won_by(either, 0)
    [kept] = (await export_of(either.db, person(0).id))["seasons"]
    assert (kept["season"], kept["name"], kept["season_points"]) == (1, "P0", 20)
    await privacy.erase(either.tables, person(0).id)
    assert await shown(either) == ([(1, "", 20, 2), (2, "P1", 14, 2)], True)
    assert (await export_of(either.db, person(0).id))["seasons"] == []
    await set_voided(either, first)
    assert await shown(either) == ([(1, "", 10, 1), (2, "P1", 7, 1)], True)


async def test_a_no_show_gets_nothing_even_after_erasing(venue):
    await open_night(venue, 2, rounds=1)
    await venue.tournaments.start(venue.id, BOSS)
    await venue.settle()
    [table] = await venue.live()
    absent = table.seats[1].user_id
    while (table := await venue.tables.get(table.id)).is_open:
        await (venue.move(table) if table.turn == 0 else venue.wait(30))
    before = await shown(venue)
    assert [line[2] for line in before[0]] == [10]
    await privacy.erase(venue.tables, absent)
    assert await shown(venue) == before


async def test_a_computer_holds_its_place_but_has_no_line(venue):
    await open_night(venue, 2, people=2, rounds=1)
    await venue.tournaments.add_computers(venue.id, BOSS, "easy", 1)
    await venue.tournaments.withdraw(venue.id, person(1).id)
    await venue.tournaments.start(venue.id, BOSS)
    await venue.settle()
    [table] = await venue.live()
    await venue.tables.change(table, play.give_up, person(0).id)
    await venue.settle()
    assert await shown(venue) == ([(1, "P0", 7, 1)], False)


async def test_showing_a_season_reads_only_its_own_rows(venue):
    class Planner:
        async def rows(self, sql, *values):
            plans.extend(
                row[-1] for row in await venue.db.rows(f"EXPLAIN QUERY PLAN {sql}", *values)
            )
            return []

    plans = []
    await night_won_by(venue, 0)
    await seasons.table_of(Planner(), 1)
    await seasons.of_night(Planner(), 1)
    await seasons.current(Planner(), await venue.tournament())
    assert any(plan.startswith("SEARCH season_points") for plan in plans)
    assert not [plan for plan in plans if plan.startswith("SCAN season")]
