"""The queue, served by two bots on one PostgreSQL, with failing requests and kills."""

from collections import Counter

from tests.reliability.bot_process import without_worker_processes
from tests.reliability.world import open_world
from tests.strict_discord.buttons import enabled
from tests.strict_discord.party import Party

SERVERS = 6


def _leave_button(message):
    return next((each for each in enabled(message) if each.startswith("seek-leave")), None)


async def test_nobody_is_matched_twice_or_left_untold(tmp_path, cluster):
    database, changes = cluster.fresh_database(), [without_worker_processes]
    async with open_world(tmp_path, database=database, shards=2, changes=changes) as world:
        parties = [Party(world, world.create_guild(shard=n % 2)) for n in range(SERVERS)]
        await world.start(0)
        await world.start(1)
        faults = world.discord.faults
        faults.jitter, faults.failing = 0.003, 0.05
        for wave in range(4):  # one person from each server, all at once
            for party in parties:
                options = {"game": "chromawerks", "anywhere": True, "pace": "relaxed"}
                await world.discord.command(party.people[wave], party.channel_id, "play", options)
            await world.wait(1)
            if wave in (1, 2):
                await world.kill(wave % 2)
                faults.failing = 0  # a bot that cannot log in exits, for its service to restart
                await world.start(wave % 2)
                faults.failing = 0.05
        faults.failing = 0
        await world.wait(100)
        seats = Counter(user_id for (user_id,) in await world.db.rows("SELECT user_id FROM seats"))
        assert seats == {user_id: 1 for party in parties for user_id in party.people}
        assert await world.db.rows("SELECT 1 FROM seekers WHERE told = 0") == []
        shown = [each for party in parties for each in world.discord.messages(party.channel_id)]
        # The bot cannot know of a message whose posting got no answer. A press on it says so.
        unknown = [each for each in shown if _leave_button(each)]
        assert len(unknown) <= 3
        for message in unknown:
            [owner] = filter(message.visible_to, seats)
            pressed = await world.discord.press(owner, message, _leave_button(message))
            await world.settle()
            assert "That search has ended" in world.discord.note(pressed)
        buttons = [button.split(":")[0] for message in shown for button in enabled(message)]
        assert "pick" in buttons
        assert world.logged_errors() == []
