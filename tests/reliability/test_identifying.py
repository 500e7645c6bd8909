"""Discord takes one new session in five seconds, and 1,000 a day."""

from itertools import pairwise

from cogs.core.connection.identifying import RESERVE
from tests.reliability.bot_process import without_worker_processes
from tests.reliability.world import open_world


async def test_processes_take_turns_to_identify(tmp_path, cluster):
    options = {"database": cluster.fresh_database(), "changes": [without_worker_processes]}
    async with open_world(tmp_path, shards=3, **options) as world:
        gateway = world.discord.gateway
        gateway.identify_limit = True
        for shard in range(3):
            await world.start(shard)
        assert [each.accepted for each in gateway.identifies] == [True] * 3
        assert all(b.at - a.at < 7 for a, b in pairwise(gateway.identifies))


async def test_the_last_of_the_days_sessions_are_not_spent(tmp_path):
    async with open_world(tmp_path, changes=[without_worker_processes]) as world:
        gateway, began = world.discord.gateway, world.now
        gateway.session_start_limit.update(remaining=RESERVE, reset_after=100_000)
        world.discord.timeline.call_later(
            100, lambda: gateway.session_start_limit.update(remaining=1000)
        )
        await world.start()
        [identify] = gateway.identifies
        assert identify.at >= began + 100
        assert "Look for a restart loop" in world.log.read_text()
