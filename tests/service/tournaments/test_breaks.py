"""The break between rounds."""

from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo

import pytest

from data.backups import since_backup
from data.durations import DAY, HOUR, MINUTE
from data.tournaments.model import Stage
from engine.errors import Refusal
from service.tournaments import breaks, editing
from tests.service.tournaments.venue import BOSS, person

BERLIN = ZoneInfo("Europe/Berlin")


async def start(venue, minutes, format="swiss", people=4, **settings):
    await venue.open(format, people, **settings)
    await venue.tournaments.organise(venue.id, BOSS, breaks.with_length, minutes, BERLIN.key)
    await venue.tournaments.start(venue.id, BOSS)
    return await venue.settle()


async def edit(venue, change):
    async def plainly(tx, tournament):
        return change(tournament)

    await editing.save(venue.tournaments, venue.id, BOSS, plainly)
    return await venue.settle()


async def end_early(venue):
    await venue.tournaments.organise(venue.id, BOSS, breaks.end_early, venue.time)
    return await venue.settle()


async def told(venue, news):
    sql = "SELECT user_id FROM event_notices WHERE news = ? ORDER BY user_id"
    return [user_id for (user_id,) in await venue.db.rows(sql, news)]


@pytest.mark.parametrize("format", ["swiss", "knockout"])
async def test_a_break_comes_between_rounds_but_not_before_the_first_or_the_podium(venue, format):
    rounds = {"rounds": 2} if format == "swiss" else {}
    assert (await start(venue, 5, format, **rounds)).live
    assert (await venue.play_round()).deadline == venue.time + 5 * MINUTE
    assert not (await venue.wait(5 * MINUTE - 1)).live
    second = await venue.wait(1)
    assert second.live and not second.in_break
    assert second.deadline == venue.time + second.minutes * MINUTE
    assert (await venue.play_round()).stage is Stage.FINISHED
    assert not await told(venue, "round-soon")


async def test_a_weekly_round_keeps_its_day_and_hour_through_clock_changes_and_outages(venue):
    venue.time = datetime(2027, 3, 12, 20, 0, 2, tzinfo=BERLIN).timestamp()
    await start(venue, 7 * 24 * 60, people=6, rounds=5, pace="slow")
    for day in ("03-19", "03-26", "04-02"):
        venue.time += 5 * HOUR
        await venue.play_round()
        resting = await venue.outage(2 * DAY)
        assert f"{datetime.fromtimestamp(resting.deadline, BERLIN):%m-%d %T}" == f"{day} 20:00:00"
        if day == "03-26":  # this round starts late, and the next does not
            resting = await venue.outage(resting.deadline - venue.time + HOUR)
            assert resting.deadline == venue.time + 15 * MINUTE
        assert (await venue.wait(resting.deadline - venue.time)).live


async def test_a_round_that_outlasts_its_day_is_followed_at_once_and_then_the_hour_holds(venue):
    began = venue.time
    await start(venue, 24 * 60, rounds=3, pace="slow")
    venue.time += 2 * DAY + HOUR
    assert (await venue.play_round()).deadline == venue.time + MINUTE
    await venue.wait(MINUTE)
    assert (await venue.play_round()).deadline == began + 3 * DAY


async def test_those_who_come_and_go_in_a_break_decide_the_pairing(venue):
    await start(venue, 10, people=4, rounds=3)
    ends_at = (await venue.play_round()).deadline
    for number in (0, 1, 2):  # for a moment too few are left
        await venue.tournaments.withdraw(venue.id, person(number).id)
    assert (await venue.settle()).deadline == ends_at
    await venue.tournaments.join(venue.id, person(7))
    await venue.wait(10 * MINUTE)
    [table] = await venue.live()
    assert set(table.people().values()) == {103, 107}


async def test_after_a_long_break_at_a_live_pace_those_still_in_are_called_once(venue):
    await start(venue, 120, "knockout")
    resting = await venue.play_round()
    finalists = sorted(resting.by_number[each.winner].user_id for each in resting.matches)
    await venue.wait(105 * MINUTE - 1)
    assert not await told(venue, "round-soon")
    assert not (await venue.wait(1)).live
    assert await told(venue, "round-soon") == finalists
    assert (await venue.wait(15 * MINUTE)).live
    assert await told(venue, "round-soon") == finalists


@pytest.mark.parametrize(
    ("minutes", "pace", "wait"), [(10, "normal", 0), (120, "slow", 0), (120, "normal", 300)]
)
async def test_an_early_start_first_calls_players_who_may_have_left(venue, minutes, pace, wait):
    await start(venue, minutes, pace=pace)
    await venue.play_round()
    assert bool((await end_early(venue)).live) == (not wait)
    assert len(await told(venue, "round-soon")) == (4 if wait else 0)
    assert (await venue.wait(wait)).live
    with pytest.raises(Refusal, match="tournament-not-in-break"):
        await end_early(venue)


@pytest.mark.parametrize(("down", "left", "called"), [(10 * MINUTE, 120, 0), (3 * HOUR, 300, 4)])
async def test_a_long_outage_in_a_short_break_is_followed_by_a_call(venue, down, left, called):
    await start(venue, 2)
    await venue.play_round()
    assert (await venue.outage(down)).deadline == venue.time + left
    assert len(await told(venue, "round-soon")) == called
    assert (await venue.wait(left)).live


async def test_a_backup_from_a_break_is_restored_with_a_call_before_its_round(either):
    venue = either
    await start(venue, 20)
    await venue.play_round()
    await venue.db.write(partial(since_backup.skip_messages, now=venue.time + DAY))
    assert not (await venue.outage(DAY)).live
    assert len(await told(venue, "round-soon")) == 4
    assert (await venue.wait(15 * MINUTE)).crosstable.round == 2


async def test_the_next_round_can_be_moved_and_the_last_ones_dropped(venue):
    await start(venue, 10)
    await venue.play_round()
    await edit(venue, partial(editing.with_start, at=venue.time + HOUR, now=venue.time))
    assert len(await told(venue, "moved")) == 4
    assert not (await venue.wait(HOUR - 1)).live
    assert len(await told(venue, "round-soon")) == 4
    with pytest.raises(Refusal, match="tournament-rounds-now"):
        await edit(venue, partial(editing.with_rounds, rounds=4))
    ended = await edit(venue, partial(editing.with_rounds, rounds=1))
    assert ended.stage is Stage.FINISHED and not ended.in_break


async def test_entrants_hear_of_only_so_many_new_times(venue):
    await venue.open("swiss", 1)
    for hours in range(1, 9):
        await edit(venue, partial(editing.with_start, at=venue.time + hours * HOUR, now=venue.time))
    assert await told(venue, "moved") == [100] * 5
