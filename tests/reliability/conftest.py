import os

import pytest

from tests.strict_discord.party import Party
from tests.support.postgres import cluster

__all__ = ["cluster"]

pytest.register_assert_rewrite("tests.reliability.scenes")

if os.name == "nt":  # the harnesses need fork and signals
    collect_ignore_glob = ["test_*.py"]


def pytest_configure(config):
    # aiohttp's own multipart reader calls it.
    config.addinivalue_line("filterwarnings", "ignore:unread_data:DeprecationWarning")


def pytest_itemcollected(item):
    if item.path.stem.endswith(("_soak", "_crash")):
        item.add_marker("long")


@pytest.fixture
async def world(tmp_path):
    """One bot and one party. Each scripted fault must be met, and no error logged."""
    # This file is loaded on Windows too, where these cannot be.
    from tests.reliability.bot_process import without_worker_processes
    from tests.reliability.world import open_world

    async with open_world(tmp_path, changes=[without_worker_processes]) as world:
        world.party = Party(world, world.create_guild())
        await world.start()
        yield world
        assert not world.discord.faults.scripted
        assert world.logged_errors() == world.discord.errors == []
