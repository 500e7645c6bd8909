import asyncio
import os
import signal

from data.storage.connect import open_as_it_is
from tests.reliability.bot_process import PATIENCE, without_worker_processes
from tests.reliability.scenes import assert_in_order, deal, move_by_dm
from tests.reliability.world import open_world
from tests.strict_discord.party import Party


async def test_sigterm_finishes_and_shows_the_moves_in_hand_then_exits_0(tmp_path):
    async with open_world(tmp_path, changes=[without_worker_processes]) as world:
        guild_id = world.create_guild()
        *parties, latecomer = [Party(world, guild_id) for _ in range(4)]
        await world.start()
        await deal(world, [*parties, latecomer])
        world.discord.faults.stall()
        presses = [await move_by_dm(party) for party in parties]
        await world.settle()
        assert not any(press.responded for press in presses)

        bot = world.bots[0]
        os.kill(bot.pid, signal.SIGTERM)
        async with asyncio.timeout(PATIENCE):
            while "Finishing the moves in hand" not in world.log.read_text():
                await asyncio.sleep(0.01)
        too_late = await move_by_dm(latecomer)
        await world.settle()
        await world.close_database()
        world.discord.faults.release()
        assert await world.see_out(bot.exit_code()) == 0

        assert not list(tmp_path.glob("*-wal"))
        world.db = await open_as_it_is(world.database)
        assert [len(party.game.acknowledged(world.discord)) for party in parties] == [1] * 3
        assert "restarting" in world.discord.note(too_late)
        assert (await latecomer.table()).move_count == 0
        await assert_in_order(world, [*parties, latecomer])
