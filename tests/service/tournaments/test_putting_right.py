"""Readmitting an entrant, and correcting a result."""

from collections import Counter

import pytest

from data.durations import DAY, MINUTE
from data.tournaments import tournament_queries
from data.tournaments.model import Presence, Stage
from engine.errors import Refusal
from service.tournaments import correcting, personal_data, readmitting
from service.tournaments.organising import Organiser
from tests.service.tournaments.test_breaks import start, told
from tests.service.tournaments.venue import BOSS, GUILD, person


async def correct(venue, match, *leaders, by=BOSS):
    await correcting.save(venue.tournaments, venue.id, by, (match.round, match.slot), [*leaders])
    return await venue.settle()


def loser(match):
    return next(each for each in match.seats if each != match.winner)


async def readmit(venue, number):
    await venue.tournaments.organise(venue.id, BOSS, readmitting.readmit, number)
    return await venue.settle()


async def test_a_correction_moves_points_but_no_rating_until_the_next_pairing(either):
    venue = either
    await start(venue, 5)
    tournament = await venue.play_round()
    match, stored = tournament.matches[0], "SELECT * FROM ratings ORDER BY 1, 2, 3"
    won, lost = (tournament.by_number[each].user_id for each in (match.winner, loser(match)))
    ratings = await venue.db.rows(stored)
    await correct(venue, match, loser(match))
    assert [(await venue.points())[each] for each in (won, lost)] == [0, 2]
    assert await told(venue, "corrected") == sorted((won, lost))
    assert len((await correct(venue, match, *match.seats)).corrected) == 1
    assert [(await venue.points())[each] for each in (won, lost)] == [1, 1]
    assert await venue.db.rows(stored) == ratings
    await venue.wait(5 * MINUTE)
    with pytest.raises(Refusal, match="tournament-result-stands"):
        await correct(venue, match, match.winner)


async def test_at_a_table_of_four_any_two_can_be_made_level(venue):
    await start(venue, 5, game="chromeld")
    tournament = await venue.play_round()
    await correct(
        venue, tournament.matches[0], *(tournament.entrant_of(u).number for u in (102, 103))
    )
    assert await venue.points() == {100: 0, 101: 0, 102: 1, 103: 1}


@pytest.mark.parametrize("format", ["swiss", "knockout", "arena"])
async def test_the_last_result_can_be_corrected_for_a_day_and_the_title_follows(venue, format):
    await venue.start(format, 2)
    if format == "arena":
        await venue.win((await venue.live())[0])
        await venue.tournaments.pause(venue.id, 100)
        venue.time += 61 * MINUTE
    ended = await venue.play_round()
    [match], ended_at = ended.matches, ended.changed_at
    venue.time += DAY - 1
    corrected = await correct(venue, match, loser(match))
    assert corrected.podium == ((loser(match), 1),) and corrected.stage is Stage.FINISHED
    assert corrected.changed_at == ended_at
    for number, titles in ((loser(match), 1), (match.winner, 0)):
        user_id = ended.by_number[number].user_id
        assert (await tournament_queries.honours(venue.db, GUILD, user_id)).titles == titles
    venue.time += 1
    await personal_data.erase(venue.tournaments, BOSS.user_id)  # a later change is no later end
    manager = Organiser(5, manages=True)
    with pytest.raises(Refusal, match="tournament-result-stands"):
        await correct(venue, match, match.winner, by=manager)


async def test_an_arenas_result_stands_once_its_players_are_paired_again(venue):
    await venue.start("arena", 2)
    await venue.win((await venue.live())[0])
    [match] = (await venue.settle()).matches
    await correct(venue, match, *match.seats)
    assert await venue.points() == {100: 1, 101: 1}
    assert (await venue.wait(20)).live
    with pytest.raises(Refusal, match="tournament-result-stands"):
        await correct(venue, match, match.winner)


async def test_nobody_else_corrects_and_an_organiser_not_in_their_own_favour(venue):
    await venue.open("swiss", 1)
    await venue.tournaments.join(venue.id, person(BOSS.user_id - 100))
    await venue.tournaments.start(venue.id, BOSS)
    await venue.settle()
    [match] = (await venue.play_round()).matches
    for leaders, by, key in (
        ([loser(match)], Organiser(100), "organiser-only"),
        ([loser(match)], BOSS, "own-result"),
        (match.seats, BOSS, "own-result"),
        ([match.winner], BOSS, "same-result"),
        ([99], BOSS, "not-at-table"),
        ([], BOSS, "not-at-table"),
    ):
        with pytest.raises(Refusal, match=key):
            await correct(venue, match, *leaders, by=by)
    await correct(venue, match, loser(match), by=Organiser(5, manages=True))
    await correct(venue, match, match.winner)  # giving a win away is no favour
    assert await venue.points() == {100: 2, BOSS.user_id: 0}


async def test_someone_readmitted_keeps_their_points_and_is_paired_again(venue):
    await start(venue, 5)
    number = (await venue.play_round()).entrant_of(100).number
    await venue.tournaments.remove(venue.id, BOSS, number)
    assert (await readmit(venue, number)).barred == ()
    assert await told(venue, "readmitted") == [100]
    assert (await venue.wait(5 * MINUTE)).live_of(number)
    assert (await venue.points())[100] == 2
    with pytest.raises(Refusal, match="tournament-not-removed"):
        await readmit(venue, number)


async def test_in_a_knockout_readmitting_and_correcting_undo_a_removal(venue):
    number = (await start(venue, 5, "knockout")).matches[0].seats[0]
    await venue.tournaments.remove(venue.id, BOSS, number)
    await venue.settle()
    match = (await venue.play_round()).matches[0]
    with pytest.raises(Refusal, match="tournament-readmit-first"):
        await correct(venue, match, number)
    await readmit(venue, number)
    with pytest.raises(Refusal, match="tournament-needs-a-winner"):
        await correct(venue, match, *match.seats)
    await correct(venue, match, number)
    assert (await venue.wait(5 * MINUTE)).live_of(number)


async def test_a_bracket_that_has_gone_on_is_not_reopened_by_a_readmission(venue):
    await start(venue, 5, "knockout", 8)
    number = (await venue.play_round()).matches[0].winner
    await venue.tournaments.remove(venue.id, BOSS, number)
    paired = (await venue.wait(5 * MINUTE)).matches
    back = await readmit(venue, number)
    assert back.matches == paired and back.by_number[number].presence is Presence.WITHDRAWN


async def test_an_export_has_the_withdrawal_that_came_before_a_removal(venue):
    await venue.start("swiss", 4)
    number = (await venue.tournaments.withdraw(venue.id, 100)).entrant_of(100).number
    await venue.tournaments.remove(venue.id, BOSS, number)
    part, *_ = await personal_data.export(venue.db, 100)
    assert (part["presence"], part["presence_before_removal"]) == ("removed", "withdrawn")


async def test_only_so_many_corrections_ping_the_same_people(venue):
    await start(venue, 5)
    tournament = await venue.play_round()
    first, second = tournament.matches
    for turn in range(10):
        await correct(venue, first, first.winner if turn % 2 else loser(first))
    await correct(venue, second, loser(second))
    pings = Counter(await told(venue, "corrected"))
    counts = [pings[tournament.by_number[n].user_id] for n in (*first.seats, *second.seats)]
    assert counts == [6, 6, 1, 1]


async def test_only_so_many_removals_and_readmissions_are_sent_to_one_person(either):
    venue, tournaments = either, either.tournaments
    await venue.open("swiss", 2)
    for _ in range(5):
        number = (await venue.tournament()).entrant_of(100).number
        await tournaments.remove(venue.id, BOSS, number)
        again = readmitting.sign_up_again, person(0), (), venue.time
        await tournaments.organise(venue.id, BOSS, *again)
    await tournaments.remove(venue.id, BOSS, (await venue.tournament()).entrant_of(101).number)
    assert await told(venue, "removed") == [100, 100, 100, 101]
    assert await told(venue, "readmitted") == [100, 100, 100]
    part, *_ = await personal_data.export(venue.db, 100)
    assert part["changes_by_organiser"] == 10
    await personal_data.erase(tournaments, 100)
    assert (await venue.tournament()).times_put_right == ((101, 1),)
    await tournaments.organise(venue.id, BOSS, readmitting.sign_up_again, person(1), (), venue.time)
    assert (await tournaments.withdraw(venue.id, 101)).times_put_right == ()
