"""The call before a set start, and who is paired after it."""

import json
from contextlib import suppress
from dataclasses import replace

import pytest

from data.backups.since_backup import skip_messages
from data.scheduler.scope import Scope
from data.tournaments import notices
from data.tournaments.model import Presence, Stage
from engine.errors import Refusal
from service.tournaments import editing
from service.tournaments.director import DirectorJob
from tests.service.tournaments.venue import BOSS, person

MINUTE, HOUR = 60, 3600
EVERYONE = [100, 101, 102, 103]


async def called(venue):
    """Who has been called since the last look; 0 is the role."""
    rows = await venue.db.rows("SELECT user_id FROM event_notices WHERE news = 'call'")
    await venue.db.write(lambda tx: tx.execute("DELETE FROM event_notices"))
    return sorted(user_id for (user_id,) in rows)


async def check_in(venue, *numbers):
    for number in numbers:
        await venue.tournaments.join(venue.id, person(number))


async def edit(venue, **changes):
    await venue.tournaments.change(venue.id, lambda each: replace(each, **changes))
    return await venue.settle()


async def playing(venue):
    return sorted(each for table in await venue.live() for each in table.people().values())


async def until_the_call(venue, format="swiss", people=4, **settings):
    await venue.open(format, people, starts_in=HOUR, **settings)
    await venue.wait(45 * MINUTE)


async def test_entrants_and_the_role_are_called_once_15_minutes_ahead(either):
    await either.open("swiss", 4, starts_in=HOUR)
    await edit(either, call_role_id=5)
    await either.wait(45 * MINUTE - 1)
    assert await called(either) == []
    await either.wait(1)
    assert await called(either) == [0, *EVERYONE]
    await check_in(either, 0, 4)
    await either.another_director().handle(DirectorJob(either.id))
    await either.wait(15 * MINUTE)
    assert await called(either) == [] and await playing(either) == [100, 104]


@pytest.mark.parametrize("format", ["swiss", "arena"])
async def test_whoever_missed_the_check_in_may_come_late(venue, format):
    await until_the_call(venue, format)
    await check_in(venue, 0, 1)
    await venue.wait(15 * MINUTE)
    assert await playing(venue) == [100, 101] and await venue.presence(102) is Presence.LATE
    await check_in(venue, 2, 3)
    await venue.play_round()
    assert await playing(venue) == EVERYONE


async def test_a_knockouts_bracket_is_drawn_without_the_absent(venue):
    await until_the_call(venue, "knockout")
    await check_in(venue, 0, 1)
    tournament = await venue.wait(15 * MINUTE)
    assert sorted(each.user_id for each in tournament.entrants) == [100, 101]
    with pytest.raises(Refusal, match="knockout-closed"):
        await check_in(venue, 2)
    assert (await venue.play_round()).stage is Stage.FINISHED


async def test_too_few_here_refuses_a_start_and_cancels_a_set_one(venue):
    await until_the_call(venue)
    await check_in(venue, 0)
    with pytest.raises(Refusal, match="too-few-here"):
        await venue.tournaments.start(venue.id, BOSS)
    assert (await venue.wait(15 * MINUTE)).cancelled_because == "too-few-here"


async def test_computers_and_an_organiser_who_taps_start_are_here(venue):
    await venue.open("swiss", 2, starts_in=HOUR)
    await venue.tournaments.join(venue.id, person(BOSS.user_id - 100))
    await venue.tournaments.add_computers(venue.id, BOSS)
    await venue.wait(45 * MINUTE)
    await venue.tournaments.start(venue.id, BOSS)
    await venue.settle()
    assert await playing(venue) == [BOSS.user_id]


async def test_a_start_before_the_call_pairs_everyone(venue):
    await venue.start("swiss", 4, starts_in=HOUR)
    assert await playing(venue) == EVERYONE and await called(venue) == []


async def test_a_start_within_15_minutes_checks_in_whoever_joins(venue):
    await venue.open("swiss", 4, starts_in=5 * MINUTE)
    await venue.wait(5 * MINUTE)
    assert await playing(venue) == EVERYONE and await called(venue) == []


async def test_a_slow_pace_is_called_but_needs_no_check_in(venue):
    await until_the_call(venue, pace="slow")
    assert await called(venue) == EVERYONE
    await edit(venue, pace="fast")  # the call did not ask them to check in
    await venue.wait(15 * MINUTE)
    assert await playing(venue) == EVERYONE


async def test_a_tournament_from_before_the_upgrade_needs_no_check_in(venue):
    await venue.open("swiss", 4, starts_in=HOUR)
    [(text,)] = await venue.db.rows("SELECT body FROM events")
    body = {k: v for k, v in json.loads(text).items() if k not in ("check_in", "call_role_id")}
    await venue.db.write(lambda tx: tx.execute("UPDATE events SET body = ?", json.dumps(body)))
    await venue.wait(HOUR)
    assert await playing(venue) == EVERYONE


async def test_a_short_delay_keeps_the_check_ins_and_a_long_one_calls_again(venue):
    await until_the_call(venue)
    await called(venue)
    await check_in(venue, 0, 1)
    assert (await edit(venue, deadline=venue.time + 25 * MINUTE)).check_in.here == (1, 2)
    await venue.wait(20 * MINUTE)
    assert await called(venue) == []
    await edit(venue, deadline=venue.time + HOUR)
    await venue.wait(45 * MINUTE)
    assert await called(venue) == EVERYONE
    await check_in(venue, 2, 3)
    await venue.wait(15 * MINUTE)
    assert await playing(venue) == [102, 103]


async def test_moving_the_start_to_and_fro_calls_entrants_thrice_and_the_role_once(venue):
    await venue.open("swiss", 4, starts_in=HOUR)
    for role_id in range(1, 9):
        await edit(venue, deadline=venue.time + HOUR)
        await edit(venue, deadline=venue.time + 10 * MINUTE, call_role_id=role_id)
    assert await called(venue) == sorted([0, *EVERYONE * 3])
    await venue.wait(10 * MINUTE)
    assert await playing(venue) == EVERYONE  # nobody asked them to check in for this start


@pytest.mark.parametrize("down_for", [20 * MINUTE, 5 * HOUR])
async def test_downtime_over_the_call_leaves_15_minutes_to_check_in(venue, down_for):
    await venue.open("swiss", 4, starts_in=HOUR)
    await venue.wait(30 * MINUTE)
    tournament = await venue.outage(down_for)
    assert tournament.deadline == venue.time + 15 * MINUTE and await called(venue) == EVERYONE
    await check_in(venue, 0, 1)
    await venue.wait(MINUTE)
    await venue.outage(down_for)
    await venue.wait(14 * MINUTE)
    assert await called(venue) == [] and await playing(venue) == [100, 101]


@pytest.mark.parametrize(
    ("later", "calls", "players"),
    [(30 * MINUTE, [0, *EVERYONE], []), (50 * MINUTE, [], EVERYONE), (5 * HOUR, [], [])],
)
async def test_a_restore_repeats_no_call_whose_time_has_come(either, later, calls, players):
    await either.open("swiss", 4, starts_in=HOUR)
    await edit(either, call_role_id=5)
    await either.db.write(lambda tx: skip_messages(tx, either.time + later))
    tournament = await either.outage(later)
    await either.wait(tournament.deadline - either.time)
    assert await called(either) == calls and await playing(either) == players


async def test_only_the_process_that_has_the_server_sends_its_call(either):
    await until_the_call(either)
    now = either.time
    for shard, count in ((1, 0), (0, 1)):
        scope = Scope(2, (shard,))
        assert (await notices.next_due(either.db, scope) is not None) == bool(count)
        taken = await either.db.write(lambda tx, s=scope: notices.claim(tx, now, now + 30, 9, s))
        assert len(taken) == count


async def move_start(venue, starts_in):
    now = venue.time
    await venue.tournaments.organise(venue.id, BOSS, editing.with_start, now + starts_in, now)
    return await venue.settle()


@pytest.mark.parametrize("format", ["swiss", "knockout"])
@pytest.mark.parametrize(("starts_in", "here"), [(None, ()), (HOUR, (0, 1)), (16 * MINUTE, (0,))])
async def test_a_start_that_cuts_the_check_in_short_pairs_everyone(venue, format, starts_in, here):
    await venue.open(format, 4, starts_in=starts_in)
    await venue.wait(2 * MINUTE)
    await move_start(venue, 3 * MINUTE)
    for number in here:
        with suppress(Refusal):
            await check_in(venue, number)
    await venue.wait(3 * MINUTE)
    assert await playing(venue) == EVERYONE and await called(venue) == EVERYONE


@pytest.mark.parametrize("moves", [(), (15 * MINUTE - 5,), (3 * MINUTE, 2 * HOUR)])
async def test_whoever_had_the_whole_check_in_must_use_it(venue, moves):
    tournament = await venue.open("swiss", 4, starts_in=15 * MINUTE + 30)
    for starts_in in moves:
        tournament = await move_start(venue, starts_in)
    await venue.wait(max(tournament.deadline - 15 * MINUTE - venue.time, 0))
    assert set(await called(venue)) == set(EVERYONE)
    await venue.wait(tournament.deadline - venue.time - 1)
    await check_in(venue, 0, 1)
    await move_start(venue, MINUTE)  # a little longer takes nothing from anyone
    await venue.wait(MINUTE)
    assert await playing(venue) == [100, 101]
