"""The strict gateway and the simulated clock, as discord.py in a bot's process meets them."""

import asyncio
import json
from functools import partial
from pathlib import Path

import discord
import pytest

from tests.reliability.bot_process import without_worker_processes
from tests.reliability.world import open_world


def note_events(path):
    """The bot adds a line to this file for each of its events, with its two clocks."""
    dispatch = discord.Client.dispatch

    def noting(self, event, /, *args, **kwargs):
        clocks = asyncio.get_running_loop().time(), discord.utils.utcnow().timestamp()
        with Path(path).open("a") as file:
            print(json.dumps([event, *clocks, self.latency]), file=file)
        dispatch(self, event, *args, **kwargs)

    discord.Client.dispatch = noting


def identify_at_once():
    """The first time, whatever the bot does to wait for its turn."""
    state = discord.state.ConnectionState
    call_hooks = state.call_hooks

    async def once(self, *_, **__):
        state.call_hooks = call_hooks

    state.call_hooks = once


@pytest.fixture
async def world(tmp_path):
    path = tmp_path / "events"

    def heard(event):
        lines = map(json.loads, path.read_text().splitlines())
        return [rest for name, *rest in lines if name == event]

    changes = [without_worker_processes, partial(note_events, path)]
    async with open_world(tmp_path, changes=changes) as world:
        world.heard, world.guild_id = heard, world.create_guild()
        world.channel = world.discord.backend.create_channel(world.guild_id, "games")
        await world.start()
        yield world


async def change_topic(world):
    world.discord.backend.edit_channel(world.channel.id, {"topic": str(world.now)})
    await world.settle()


async def test_heartbeats_keep_an_idle_connection_for_an_hour(world):
    await world.wait(3600)
    await change_topic(world)
    [(_, _, latency)] = world.heard("guild_channel_update")
    assert latency == 0
    assert not world.heard("disconnect")


@pytest.mark.parametrize(("seconds", "resumes"), [(20, 0), (100, 1)])
async def test_a_silence_is_noticed_within_a_minute_and_loses_no_event(world, seconds, resumes):
    gateway, began = world.discord.gateway, world.now
    await change_topic(world)
    gateway.silence(seconds)
    await change_topic(world)
    await world.wait(seconds - 1)
    assert len(world.heard("guild_channel_update")) == 1
    assert all(now <= began + 61 for _, now, _ in world.heard("disconnect"))
    await world.wait(2)
    assert len(world.heard("guild_channel_update")) == 2
    assert (gateway.resumes, len(gateway.identifies)) == (resumes, 1)
    assert len(world.heard("disconnect")) == resumes


async def test_a_bot_finds_its_way_back_after_a_long_silence(world):
    gateway = world.discord.gateway
    gateway.silence(900)
    await world.wait(3000, until=lambda: gateway.reaches(world.guild_id))
    await world.wait(2)
    await change_topic(world)
    assert len(world.heard("guild_channel_update")) == 1


async def test_a_server_goes_unavailable_and_comes_back(world):
    server = world.discord
    owner = server.backend.guilds[world.guild_id].owner_id
    server.faults.stall()
    await server.command(owner, world.channel.id, "help", {})
    await world.settle()
    server.gateway.make_unavailable(world.guild_id, 30)
    server.faults.release()
    await world.wait(29)
    assert server.answered[-1].status == 503
    assert [len(world.heard(f"guild_{how}")) for how in ("unavailable", "available")] == [1, 1]
    await world.wait(3)
    assert [len(world.heard(f"guild_{how}")) for how in ("remove", "available")] == [0, 2]


async def test_a_second_identify_within_five_seconds_is_refused(world):
    gateway = world.discord.gateway
    gateway.identify_limit = True
    await world.kill()
    await world.start(0, identify_at_once)
    assert [each.accepted for each in gateway.identifies] == [True, False, True]


@pytest.mark.parametrize("step", [3700, -3600])
async def test_the_wall_clock_steps_without_the_monotonic_one(world, step):
    await change_topic(world)
    world.step_wall_clock(0, step)
    await change_topic(world)
    before, after = world.heard("guild_channel_update")
    assert (after[0] - before[0], after[1] - before[1]) == (0, step)
