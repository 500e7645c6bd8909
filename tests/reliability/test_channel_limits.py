"""Many tables in one channel, under that channel's own limits."""

import pytest

from data.tables import table_queries
from tests.reliability.bot_process import without_worker_processes
from tests.reliability.world import open_world

TABLES = 12


@pytest.mark.parametrize(("age", "within"), [(16 * 60, 12), (61 * 60, 26)])
async def test_tables_that_move_at_once_queue_and_each_is_drawn_when_it_can_go(
    tmp_path, age, within
):
    async with open_world(tmp_path, changes=[without_worker_processes]) as world:
        discord, guild_id = world.discord, world.create_guild()
        channel_id = discord.backend.create_channel(guild_id, "games").id
        people = [discord.backend.make_user(f"Player {n}").id for n in range(TABLES)]
        for user_id in people:
            discord.backend.add_member(guild_id, user_id)
        await world.start()

        async def everyone(command, **options):
            for user_id in people:
                await discord.command(user_id, channel_id, command, options)
            await world.settle()

        await everyone("chromawerks solo", mode="solo2")
        for _ in range(2):  # or the solitaires would stop for want of a move
            await everyone("chromawerks rotate", cell=1)
            await world.wait(age / 2)
        discord.limits.impose_all()
        await everyone("chromawerks rotate", cell=2)
        await world.wait(1)
        discord.public_requests.clear()
        await everyone("chromawerks rotate", cell=3)
        await world.wait(2 * within)

        edits = [shown.content for _, shown in discord.public_requests]
        assert all("rotated card 3" in edit for edit in edits)
        assert len(edits) == TABLES
        assert not discord.refusals
        assert "failed" not in world.log.read_text()
        assert not any(
            each.unshown for each in await table_queries.open_in_channel(world.db, channel_id)
        )
