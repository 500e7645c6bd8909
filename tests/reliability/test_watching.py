"""The metrics of the `run` command in its own process."""

import asyncio
import socket

import pytest

from tests.cogs.status.test_metrics import (
    get,
    port,  # noqa: F401
    samples,
)
from tests.reliability.bot_process import without_worker_processes
from tests.reliability.scenes import deal, move_by_dm
from tests.reliability.world import open_world
from tests.strict_discord.party import Party


async def test_discords_failures_and_the_processs_memory_show(tmp_path, port):  # noqa: F811
    changes, settings = [without_worker_processes], {"METRICS_PORT": port}
    async with open_world(tmp_path, changes=changes, settings=settings) as world:
        party = Party(world, world.create_guild())
        await world.start()
        await deal(world, [party])
        assert await get(port, "/health") == (200, "ok\n")
        world.discord.faults.fail_for(5)
        await move_by_dm(party)
        await world.wait(30)
        value = {sample.name: sample.value for sample in await samples(port)}
    assert value["chromatable_discord_failures_total"] > 0
    assert value["chromatable_moves_total"] == 1
    assert value["process_resident_memory_bytes"] > 1e7


async def test_a_port_in_use_stops_the_start_with_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        settings = {"METRICS_PORT": taken.getsockname()[1], "LOG_LEVEL": "info"}
        async with open_world(tmp_path, settings=settings) as world:
            with pytest.raises(AssertionError):
                await asyncio.wait_for(world.start(), 60)
            assert await world.bots.pop(0).exit_code() == 1
            [line] = world.log.read_text().splitlines()
    assert line.startswith("chromatable: Cannot serve metrics on port")
