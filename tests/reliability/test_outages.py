"""Discord is out of reach, or the machine's clock steps, and it costs no player anything."""

import pytest

from cogs import client
from service.scheduler.scheduler import BEAT
from service.tables.pacing import LONE_WAIT, PACES
from tests.reliability.bot_process import without_worker_processes
from tests.reliability.scenes import assert_in_order, deal, move_by_dm
from tests.reliability.world import open_world
from tests.strict_discord.party import Party, Plan

TURN = PACES["fast"].turn
SLACK = 3 * BEAT  # an outage's beginning and its end are each found within a beat or so

RECONNECTS_WITHIN = 60 + 64 + 10  # a try that hangs, the longest pause, and a new session
OUTAGES = {
    "server": lambda world, seconds: world.discord.gateway.make_unavailable(world.guild, seconds),
    "api": lambda world, seconds: world.discord.faults.fail_for(seconds),
    "gateway": lambda world, seconds: world.discord.gateway.silence(seconds),
    "global 429": lambda world, seconds: world.discord.limits.refuse_globally(seconds),
}


@pytest.fixture
async def world(tmp_path):
    async with open_world(tmp_path, changes=[without_worker_processes]) as world:
        world.guild = world.create_guild()
        world.party = Party(world, world.guild)
        world.elsewhere = Party(world, world.create_guild())
        await world.start()
        await world.wait(1)
        yield world


async def seconds_left(world, party):
    table = await party.table()
    assert table.is_open
    assert not any(seat.misses for seat in table.seats)
    return table.deadline - world.now


@pytest.mark.parametrize(
    ("outage", "seconds"),
    [("server", 900), ("api", 900), ("gateway", 59), ("gateway", 900), ("global 429", 120)],
)
async def test_clocks_wait_through_an_outage_and_then_run_again(world, outage, seconds):
    party = world.party
    await deal(world, [party], pace="fast")
    await world.wait(5)
    OUTAGES[outage](world, seconds)
    await world.wait(seconds)
    assert (await party.table()).move_count == 0
    await world.wait(RECONNECTS_WITHIN, until=lambda: world.discord.gateway.reaches(world.guild))
    await world.wait(BEAT + 1)
    left = await seconds_left(world, party)
    assert TURN - 5 - BEAT - 1 <= left <= TURN + SLACK
    table = await party.table()
    assert f"<t:{int(table.deadline)}:R>" in party.table_message().content
    await world.wait(left + 2)
    assert (await party.table()).recent[-1].missed


async def test_the_bot_is_soon_back_after_each_of_several_long_outages(world):
    for _ in range(3):
        world.discord.gateway.silence(1200)
        await world.wait(1200 + RECONNECTS_WITHIN)
        assert world.discord.gateway.reaches(world.guild)


async def test_one_servers_outage_stops_no_clock_elsewhere(world):
    await deal(world, [world.party, world.elsewhere], pace="fast")
    OUTAGES["server"](world, 900)
    await world.wait(TURN + 2)
    assert (await world.elsewhere.table()).recent[-1].missed
    assert (await world.party.table()).move_count == 0


@pytest.mark.parametrize("outage", ["server", "api"])
async def test_a_crash_during_an_outage_loses_none_of_the_time_owed(world, outage):
    await deal(world, [world.party], pace="fast")
    OUTAGES[outage](world, 300)
    await world.wait(200)
    await world.kill()
    await world.wait(0 if outage == "server" else 101)  # a bot cannot log in without the API
    await world.start()
    await world.wait(100 if outage == "server" else 1)
    assert await seconds_left(world, world.party) >= TURN - BEAT


async def test_a_move_made_as_the_api_fails_is_shown_with_a_whole_turn_after_it(world):
    await deal(world, [world.party], pace="fast")
    OUTAGES["api"](world, 900)
    await move_by_dm(world.party)
    await world.wait(900 + BEAT + 1)
    assert (await world.party.table()).move_count == 1
    assert TURN - BEAT - 1 <= await seconds_left(world, world.party) <= TURN + SLACK
    await assert_in_order(world, [world.party])


async def test_requests_leave_again_after_a_long_global_429(world):
    await deal(world, [world.party])
    OUTAGES["global 429"](world, 40)
    await move_by_dm(world.party)
    await world.wait(40 + BEAT + 1)
    await move_by_dm(world.party)
    await world.wait(1)
    assert world.discord.refusals[429] >= 1
    await assert_in_order(world, [world.party])


@pytest.mark.parametrize("pace", ["fast", "slow"])
async def test_a_wall_clock_that_steps_forward_costs_no_time(world, pace):
    await deal(world, [world.party], pace=pace)
    await world.wait(5)
    left = await seconds_left(world, world.party)
    world.step_wall_clock(0, 3700)
    await deal(world, [world.elsewhere])  # commands, before the next tick
    await world.wait(BEAT + 1 if pace == "fast" else 21)
    after = await seconds_left(world, world.party) - 3700
    assert left - 22 <= after <= left


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_wall_clock_that_steps_back_keeps_no_computer_waiting(world, while_down):
    party = world.party
    party.begin(Plan("chromawerks new", {"level": "easy", "pace": "fast"}, people=1))
    while not ((table := await party.table()) and table.computer_at):
        await party.act(table)
        await world.settle()
    if while_down:
        await world.kill()
        await world.start(0, set_clock_back)
    else:
        world.step_wall_clock(0, -3600)
    await world.wait(4)
    assert (await party.table()).move_count == table.move_count + 1
    assert LONE_WAIT - 4 <= await seconds_left(world, party) + 3600 <= LONE_WAIT


def set_clock_back():
    right = client.now
    client.now = lambda: right() - 3600


async def test_clocks_wait_for_the_servers_of_one_dead_process_among_several(tmp_path, cluster):
    options = {"database": cluster.fresh_database(), "changes": [without_worker_processes]}
    async with open_world(tmp_path, shards=2, **options) as world:
        alive, orphaned = (Party(world, world.create_guild(shard)) for shard in (0, 1))
        for shard in (0, 1):
            await world.start(shard)
        await world.wait(1)
        await deal(world, [alive, orphaned], pace="fast")
        await world.kill(1)
        await world.wait(TURN + 2)
        assert (await alive.table()).recent[-1].missed
        await world.wait(900)
        await world.start(1)
        await world.wait(1)
        assert TURN - 2 <= await seconds_left(world, orphaned) <= TURN + BEAT
        assert world.logged_errors() == []
