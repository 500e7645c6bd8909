"""A small share of the tournaments' crash and soak runs."""

from dataclasses import replace
from itertools import cycle

import pytest

from data.scheduler.scope import EVERYWHERE
from data.tournaments import tournament_schedule
from data.tournaments.model import Stage
from service.scheduler.scheduler import BEAT
from service.scheduler.work import LEASE
from service.tables import lobby, play
from tests.reliability import planted_in_tournaments as planted
from tests.reliability.crash import CATCH_UP
from tests.reliability.tournament_audit import early_clock
from tests.reliability.tournament_crash import crash
from tests.reliability.tournament_night import MISHAPS, Night, NightPlan
from tests.reliability.tournament_soak import soak
from tests.service.tables.setups import ANN, lobby_of
from tests.strict_discord.field import Field

DUELS = {"game": "chromawerks", "limit": 2, "pace": "fast"}
SWISS = NightPlan({**DUELS, "format": "swiss", "rounds": 2}, people=4)
ARENA = NightPlan({**DUELS, "format": "arena", "minutes": 1}, people=2, no_shows=2)
UNLUCKY = SWISS._replace(people=7, no_shows=1, mishaps=tuple(enumerate(MISHAPS, 2)))
CAPPED = NightPlan({"game": "chromeld", "format": "knockout", "pace": "fast", "minutes": 1}, 5, 4)


def in_turn(*plans):
    plans = cycle(plans)
    return lambda chance: next(plans)


@pytest.mark.long
async def test_tournaments_reach_their_podiums_through_mishaps_in_two_processes(tmp_path, cluster):
    report = await soak(
        tmp_path,
        tournaments=2,
        seed=1,
        database=cluster.fresh_database(),
        plan=in_turn(UNLUCKY, CAPPED),
        outages=[(15, "5xx", 20)],
    )
    assert report.faults == []
    assert report.counts["tournaments finished"] == 2
    assert report.counts["no-shows withdrawn"] > 0
    assert report.counts["mishaps: thread deleted"] == report.counts["mishaps: entrant erased"] == 1


@pytest.mark.parametrize("changes", [(), (planted.end_breaks_at_any_change,)])
@pytest.mark.long
async def test_a_break_lasts_through_a_late_entry(tmp_path, monkeypatch, changes):
    async def come_late(night, tournament, tables):
        if tournament.in_break and len(night.field.people) == SWISS.people:
            await night.field.press(night.field.add_person(), "event-join")

    monkeypatch.setattr(Night, "_have_mishaps", come_late)
    options = SWISS.options | {"rounds": 3}
    plan = in_turn(SWISS._replace(options=options, break_minutes=1, patience=0))
    report = await soak(tmp_path, 1, seed=1, strict=(), failing=0, plan=plan, changes=changes)
    assert [each.rpartition(": ")[2] for each in report.faults] == ["a break ended early"] * len(
        changes
    )
    assert (report.counts["breaks"], report.counts["tournaments finished"]) == (2, 1)


@pytest.mark.long
async def test_kills_pair_no_round_twice_and_count_no_result_twice(tmp_path):
    report = await crash(tmp_path, kills=4, seed=1, plan=in_turn(SWISS, SWISS, ARENA))
    assert report.faults == []
    assert report.counts["tournaments finished"] >= 2


async def test_an_arena_whose_end_was_in_hand_at_a_kill_ends_at_the_next_start(world):
    field = Field(world, world.create_guild(), ARENA.people)
    while (tournament := await field.tournament()) is None or tournament.stage is not Stage.RUNNING:
        await field.sign_up(ARENA.options, start=True)
        await world.settle(after=1)
    await world.kill()

    async def claim_its_end(tx):
        await tx.execute("UPDATE events SET deadline = ?, due_at = ?", *[world.now - BEAT] * 2)
        return await tournament_schedule.claim(
            tx, "due_at", world.now, world.now + LEASE, 1, EVERYWHERE
        )

    assert await world.db.write(claim_its_end) == [tournament.id]
    await world.start()
    await world.wait(CATCH_UP)
    assert not (await field.tournament()).is_open


@pytest.mark.parametrize(
    ("fault", "found"),
    [
        (planted.rewrite_a_result, "counted twice"),
        (planted.pair_every_round_twice, "paired twice"),
        (planted.never_pair_again, "stuck: nobody is playing"),
        (planted.start_clocks_at_once, "a clock ran before"),
    ],
)
@pytest.mark.long
async def test_the_soak_catches_a_planted_fault(tmp_path, fault, found):
    report = await soak(
        tmp_path, 1, seed=1, strict=("latency",), failing=0, plan=in_turn(SWISS), changes=[fault]
    )
    assert any(found in each for each in report.faults), report.faults


def test_a_move_at_a_held_table_is_caught_but_a_resignation_is_no_fault():
    table = lobby.start(lobby_of(3), ANN.id)
    resigned = play.give_up(replace(table, held=True), ANN.id)
    assert (resigned.held, resigned.is_open, resigned.move_count) == (True, True, 1)
    assert early_clock(None, resigned) == []
    move = table.rules.legal_moves(table.state, table.turn)[0]
    played = play.move(table, table.seats[table.turn].user_id, move, 0)
    assert early_clock(None, replace(played, held=True))


@pytest.mark.long
async def test_the_crash_run_catches_downtime_that_is_not_given_back(tmp_path):
    plan = in_turn(ARENA._replace(options=ARENA.options | {"minutes": 2}))
    report = await crash(tmp_path, 3, seed=1, plan=plan, changes=[planted.charge_for_downtime])
    assert any("the time that the bot was down" in each for each in report.faults), report.faults
