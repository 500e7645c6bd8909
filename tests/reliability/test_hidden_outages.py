"""Outages that other things could hide, and things that could pass for an outage."""

import asyncio
import json

import pytest

from cogs.core.connection.outages import DiscordProbes
from service.scheduler.scheduler import BEAT
from service.tables.pacing import PACES
from tests.reliability.bot_process import without_worker_processes
from tests.reliability.scenes import deal, mover
from tests.reliability.world import open_world
from tests.strict_discord.party import Party, Plan

TURN = PACES["fast"].turn


@pytest.fixture
async def world(tmp_path):
    async with open_world(tmp_path, changes=[without_worker_processes]) as world:
        world.guild, world.other_guild = world.create_guild(), world.create_guild()
        world.party = Party(world, world.guild)
        await world.start()
        await world.wait(1)
        yield world


async def until_the_computers_turn(world):
    party = world.party
    party.begin(Plan("chromawerks new", {"level": "easy", "pace": "fast"}, people=1))
    while not ((table := await party.table()) and table.computer_at):
        await party.act(table)
        await world.settle()
    return table


def end_the_session(world):
    gateway = world.discord.gateway
    [connection] = gateway.connections.values()
    gateway.end_session(0)
    connection.send(json.dumps({"op": 9, "d": False}))


async def misses(party):
    return sum(seat.misses for seat in (await party.table()).seats)


@pytest.mark.parametrize("trouble", ["api", "clock"])
async def test_a_change_that_keeps_the_clock_keeps_the_time_owed(world, trouble):
    party, table = world.party, await until_the_computers_turn(world)
    await world.wait(3)
    if trouble == "api":
        world.discord.faults.fail_for(300)
        await world.wait(290)
    else:
        world.step_wall_clock(0, 3700)
    await world.discord.press(party.people[0], party.table_message(), f"hint:{table.id}")
    await world.wait(22)
    assert (await party.table()).hinted
    assert not await misses(party)


async def test_presses_whose_answers_fail_do_not_hide_an_outage(world):
    await deal(world, [world.party])
    await world.wait(45)
    player = mover(await world.party.table())
    world.discord.faults.fail_for(72)
    for _ in range(14):
        await world.discord.command(player, world.party.channel_id, "hand", {})
        await world.wait(5)
    await world.wait(30)
    assert not await misses(world.party)


async def test_a_computer_plays_on_in_an_unavailable_server(world):
    table = await until_the_computers_turn(world)
    world.discord.gateway.make_unavailable(world.guild, 900)
    await world.wait(3)
    assert (await world.party.table()).move_count == table.move_count + 1


async def test_a_new_session_starts_while_the_api_is_down(world):
    await world.wait(BEAT)
    world.discord.faults.fail_for(200)
    end_the_session(world)
    await world.wait(20)
    assert world.discord.gateway.is_connected(0)


async def test_a_server_left_between_two_sessions_stops_no_clock(world):
    del world.discord.backend.guilds[world.other_guild]
    await world.wait(BEAT)
    end_the_session(world)
    await world.wait(15)
    await deal(world, [world.party])
    await world.wait(PACES["normal"].turn + 1)
    assert await misses(world.party) == 1


def slow_answers():
    def slowed(ask, seconds):
        async def slow(*arguments):
            await asyncio.sleep(seconds)
            return await ask(*arguments)

        return slow

    DiscordProbes.api_works = slowed(DiscordProbes.api_works, 2.5)
    DiscordProbes.gateway_works = slowed(DiscordProbes.gateway_works, 1.2)


async def test_slow_answers_from_discord_stop_no_clock(world):
    await world.kill()
    await world.start(0, slow_answers)
    await deal(world, [world.party], pace="fast")
    await world.wait(TURN + 5)
    assert await misses(world.party) == 1


async def test_hands_by_dm_wait_while_the_process_that_hears_dms_is_dead(tmp_path, cluster):
    options = {"database": cluster.fresh_database(), "changes": [without_worker_processes]}
    async with open_world(tmp_path, shards=2, **options) as world:
        guild_id = world.create_guild(1)
        by_dm, by_pad = Party(world, guild_id), Party(world, guild_id)
        for shard in (0, 1):
            await world.start(shard)
        await world.wait(1)
        await deal(world, [by_dm], pace="fast")
        await deal(world, [by_pad], "chromawerks new", pace="fast")
        await world.kill(0)
        await world.wait(TURN + 1)
        assert (await misses(by_dm), await misses(by_pad)) == (0, 1)
        await world.wait(300)
        assert not await misses(by_dm)
        await world.start(0)
        await world.wait(TURN + 2 * BEAT)
        assert await misses(by_dm) == 1
        assert world.logged_errors() == []
