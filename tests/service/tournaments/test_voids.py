"""A void, and its undoing, reaches a tournament's standings and titles."""

import json
from random import Random

import pytest

from data.tournaments import table_hooks, tournament_queries
from data.tournaments.model import Stage
from engine.tournaments.standings import standings
from service.tournaments import verdicts
from tests.service.tournaments.venue import GUILD, person


async def set_voided(venue, table_id, voided=True):
    await venue.db.write(lambda tx: table_hooks.on_void_changed(tx, table_id, voided, venue.time))
    return await venue.settle()


async def honours(venue, people):
    """By user id: titles and podiums."""
    user_ids = [person(number).id for number in range(people)]
    return {
        each: tuple(await tournament_queries.honours(venue.db, GUILD, each)) for each in user_ids
    }


def due_honours(format, games, people):
    """From the games alone, each as its winner and loser. Nobody has a bye."""
    user_ids = [person(number).id for number in range(people)]
    points, streak = dict.fromkeys(user_ids, 0), dict.fromkeys(user_ids, 0)
    for winner, loser in games:
        points[winner] += 4 if format == "arena" and streak[winner] >= 2 else 2
        streak[winner], streak[loser] = streak[winner] + 1, 0
    merit = {}
    for who in user_ids:
        faced = sum(points[sum(game) - who] for game in games if who in game)
        wins = sum(winner == who for winner, _ in games)
        merit[who] = points[who], faced * (format == "swiss"), wins
    places = {who: 1 + sum(each > merit[who] for each in merit.values()) for who in user_ids}
    return {
        who: (int(place == 1), int(place <= 3)) if points[who] else (0, 0)
        for who, place in places.items()
    }


@pytest.mark.parametrize("format", ["swiss", "arena"])
@pytest.mark.parametrize("seed", range(3))
async def test_titles_are_always_those_of_the_games_that_count(venue, format, seed):
    chance, games, voided = Random(seed), {}, set()

    async def flip():
        table_id = chance.choice(list(games))
        voided.symmetric_difference_update({table_id})
        return await set_voided(venue, table_id, table_id in voided)

    await venue.start(format, 6, minutes=1)
    for round_number in range(3):
        for table in await venue.live():
            seat = chance.randrange(2)
            games[table.id] = table.seats[seat].user_id, table.seats[1 - seat].user_id
            await venue.win(table, seat)
        await flip()  # perhaps of a game that the tournament has yet to count
        if format == "arena" and round_number == 2:
            await venue.wait(61)
    paired = [match.seats for match in (await venue.tournament()).matches]
    for _ in range(12):
        tournament = await flip()
        counting = [game for table_id, game in games.items() if table_id not in voided]
        assert await honours(venue, 6) == due_honours(format, counting, 6)
        assert [match.seats for match in tournament.matches] == paired


async def played_knockout(venue, people=4, **settings):
    """Its tables in order. The lowest user id wins."""
    tables = []
    await venue.start("knockout", people, **settings)
    while live := await venue.live():
        tables += live
        await venue.play_round()
    return tables


async def test_a_knockouts_title_goes_with_its_final_and_comes_back_with_it(either):
    *semis, final = await played_knockout(either)
    champion, before = person(0).id, await honours(either, 4)
    [runner_up] = set(final.people().values()) - {champion}
    own_semi = next(each for each in semis if each.seat_of(champion) is not None)
    await set_voided(either, own_semi.id)
    assert await honours(either, 4) == before and before[champion] == (1, 1)
    await set_voided(either, final.id)
    assert await honours(either, 4) == dict.fromkeys(before, (0, 0)) | {runner_up: (0, 1)}
    for table in (own_semi, final):
        await set_voided(either, table.id, False)
    assert await honours(either, 4) == before


async def test_a_tournament_whose_only_game_is_voided_has_no_winner_until_that_is_undone(venue):
    [final] = await played_knockout(venue, 2)
    tournament = await set_voided(venue, final.id)
    assert (tournament.stage, tournament.podium) == (Stage.CANCELLED, ())
    tournament = await set_voided(venue, final.id, False)
    assert (tournament.stage, tournament.cancelled_because, len(tournament.podium)) == (
        Stage.FINISHED,
        None,
        1,
    )


async def as_released(venue):
    """Its body as the first release wrote it."""
    [(text,)] = await venue.db.rows("SELECT body FROM events")
    body = json.loads(text)
    del body["first_rules"]
    body["matches"] = [match[:7] for match in body["matches"]]
    await venue.db.write(lambda tx: tx.execute("UPDATE events SET body = ?", json.dumps(body)))


@pytest.mark.parametrize(("ended_before", "tie_break"), [(True, 0), (False, 2)])
async def test_only_a_tournament_that_ended_before_the_upgrade_keeps_the_first_rules(
    venue, ended_before, tie_break
):
    tournament = await venue.start("swiss", 3, rounds=1)
    [rested] = tournament.matches[-1].seats
    if ended_before:
        await venue.play_round()
    await as_released(venue)
    await venue.play_round()
    tournament = await venue.tournaments.change(
        venue.id, lambda tournament: tournament.with_entrant(1, name="New")
    )
    stored = (await venue.tournament()).crosstable
    [line] = [each for each in standings(stored) if each.entrant == rested]
    assert (tournament.stage, line.opponents_points) == (Stage.FINISHED, tie_break)


async def test_a_voided_table_no_longer_says_who_got_its_points(venue):
    await venue.start("swiss", 2, options={"limit": 1}, pace="fast")
    [table] = await venue.live()
    await venue.wait(table.deadline - venue.time + 1)
    await venue.draw(await venue.tables.get(table.id))  # so it goes to the one who moved
    table = await venue.tables.get(table.id)
    said = await verdicts.on(venue.db, table)
    assert said.how is verdicts.Decision.GIVEN
    for voided in (True, False):
        await set_voided(venue, table.id, voided)
        assert await verdicts.on(venue.db, table) == (verdicts.Verdict() if voided else said)
