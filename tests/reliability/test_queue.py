"""The queue, with failing requests and kills."""

from collections import Counter

import pytest

from tests.reliability.bot_process import without_worker_processes
from tests.reliability.world import open_world
from tests.strict_discord.buttons import enabled
from tests.strict_discord.faults import HANG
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
        assert [each.content for each in shown if _leave_button(each)] == []
        buttons = [button.split(":")[0] for message in shown for button in enabled(message)]
        assert "pick" in buttons
        assert world.logged_errors() == []


async def _play(world, user_id):
    await world.discord.command(user_id, world.party.channel_id, "play", {"game": "chromeld"})
    await world.settle()


def _private(world, user_id):
    shown = world.discord.messages(world.party.channel_id)
    return [each for each in shown if each.is_ephemeral and each.visible_to(user_id)]


@pytest.mark.parametrize("matched_after", [1, 70])
@pytest.mark.parametrize(
    ("fate", "killed"),
    [("effect, error", False), ("effect, hang", False), ("effect, hang", True)],
)
async def test_a_message_whose_answer_was_lost_becomes_the_hand(world, fate, killed, matched_after):
    ann, ben, *_ = world.party.people
    world.discord.faults.scripted["POST /interactions/*"] = fate
    await _play(world, ann)
    [waiting] = _private(world, ann)
    if killed:
        await world.kill()
        await world.start()
    await world.wait(matched_after)
    offers_computer = any(each.startswith("seek-computer") for each in enabled(waiting))
    assert offers_computer == (matched_after > 60)
    await _play(world, ben)
    await world.wait(2 * HANG)
    assert waiting in _private(world, ann) and enabled(waiting) and not _leave_button(waiting)
    await world.wait(100)
    assert await world.db.rows("SELECT 1 FROM seekers") == []


async def test_a_search_whose_answer_never_arrived_is_told_by_dm_and_forgotten(world):
    ann, ben, *_ = world.party.people
    world.discord.faults.scripted["POST /interactions/*"] = "hang"
    await _play(world, ann)
    await world.kill()
    await world.start()
    await _play(world, ben)
    await world.wait(150)
    dms = world.discord.messages(world.discord.backend.get_dm_channel(ann).id)
    assert sum("you have an opponent" in each.content for each in dms) == 1
    assert _private(world, ann) == [] and await world.db.rows("SELECT 1 FROM seekers") == []


async def test_a_press_whose_answer_was_lost_still_moves_the_search_to_its_message(world):
    ann = world.party.people[0]
    for _ in range(2):
        await _play(world, ann)
    _, second = _private(world, ann)
    world.discord.faults.scripted["POST /interactions/*"] = "effect, hang"
    await world.discord.press(ann, second, enabled(second)[0])
    await world.wait(61)
    assert _private(world, ann) == [second]
    assert any(each.startswith("seek-computer") for each in enabled(second))
