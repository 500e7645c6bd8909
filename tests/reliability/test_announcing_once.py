"""A recap is posted once, whatever becomes of its request or its process."""

from contextlib import asynccontextmanager
from dataclasses import replace

import pytest

from cogs.announcements.announcer import Announcer
from data.announcements import announcements
from data.announcements.announcements import AnnouncementKind
from data.durations import DAY
from data.servers import server_settings
from data.servers.server_settings import DEFAULTS
from data.storage.connect import open_database
from service.scheduler.scheduler import LEASE
from tests.data.finishes import play, solve_daily
from tests.reliability.bot_process import without_worker_processes
from tests.reliability.world import open_world
from tests.strict_discord.faults import HANG
from tests.strict_discord.party import Party
from tests.strict_discord.server import NONCE_LIFE

SEND = "POST /channels/*"
AHEAD = 30  # the world begins this long before the recaps are due


@asynccontextmanager
async def near_midnight(folder, shards_of_servers=(0,), **options):
    async with open_world(folder, changes=[without_worker_processes], **options) as world:
        day = AnnouncementKind.DAY.period_at(world.now)
        world.due_at = AnnouncementKind.DAY.due_at(day)
        world.parties = [Party(world, world.create_guild(shard)) for shard in shards_of_servers]
        db = await open_database(world.database)
        for party in world.parties:
            await subscribe(db, party, day, world.now)
        await db.close()
        world.tick(world.due_at - AHEAD - world.now)
        yield world
        assert not world.logged_errors()


async def subscribe(db, party, day, now):
    on = replace(DEFAULTS, announcements=party.channel_id)
    await server_settings.save(db, party.guild_id, on)
    await db.write(lambda tx: announcements.follow(tx, party.guild_id, DEFAULTS, on, now))
    await solve_daily(db, party.people[0], day, guild=party.guild_id)


def recaps(world):
    channels = (world.discord.messages(party.channel_id) for party in world.parties)
    return [sum("👑" in message.content for message in messages) for messages in channels]


async def until_due(world):
    await world.wait(world.due_at + 2 - world.now)


@pytest.mark.parametrize("fate", ["effect, error", "effect, hang", "hang", "pause, effect, hang"])
async def test_a_recap_whose_answer_was_lost_is_posted_once(tmp_path, fate):
    async with near_midnight(tmp_path) as world:
        await world.start()
        world.discord.faults.scripted[SEND] = fate
        await world.wait(AHEAD + 2 * NONCE_LIFE)
        assert not world.discord.faults.scripted
        assert recaps(world) == [1]


@pytest.mark.parametrize("fate", ["effect, hang", "hang"])
@pytest.mark.parametrize(
    ("down", "reads_history"), [(0, False), (2 * NONCE_LIFE, False), (2 * NONCE_LIFE, True)]
)
async def test_a_recap_that_a_kill_cut_short_is_posted_once(tmp_path, fate, down, reads_history):
    async with near_midnight(tmp_path) as world:
        [party], backend = world.parties, world.discord.backend
        if not reads_history:
            backend.deny_bot(party.guild_id, "read_message_history")
        await world.start()
        world.discord.faults.scripted[SEND] = fate
        await until_due(world)
        assert not world.discord.faults.scripted
        await world.kill()
        if reads_history:
            backend.create_message(party.channel_id, party.people[0], "Good morning")
        world.tick(down)
        await world.start()
        await world.wait(2 * LEASE + HANG)
        assert recaps(world) == [1]


async def test_two_processes_post_each_servers_recap_once(tmp_path, cluster):
    options = {"database": cluster.fresh_database(), "shards": 2}
    async with near_midnight(tmp_path, (0, 1) * 4, **options) as world:
        await world.start(0)
        await world.start(1)
        world.discord.faults.scripted[SEND] = "effect, hang"
        await world.wait(AHEAD + 2 * LEASE)
        assert recaps(world) == [1] * 8


async def test_only_a_few_servers_recaps_are_ever_ahead_of_a_move(tmp_path):
    async with near_midnight(tmp_path, (0,) * 3 * Announcer.at_once) as world:
        await world.start()
        await world.wait(world.due_at - 1 - world.now)
        before = world.discord.requests
        world.discord.faults.stall()
        await world.wait(12)
        assert world.discord.requests - before == Announcer.at_once
        world.discord.faults.release()
        await world.wait(LEASE)
        assert recaps(world) == [1] * 3 * Announcer.at_once


async def test_recaps_do_not_wait_for_the_gateway_and_lose_their_leavers_afterwards(tmp_path):
    async with near_midnight(tmp_path, (0,) * 40) as world:
        for party in world.parties:
            del world.discord.backend.guilds[party.guild_id].members[party.people[0]]
        await world.start()
        await until_due(world)
        assert all(world.discord.messages(party.channel_id) for party in world.parties)
        assert 0 < sum(recaps(world)) < 40
        await world.wait(60)
        assert recaps(world) == [0] * 40


async def test_in_a_rush_no_month_goes_to_someone_who_left(tmp_path):
    month = AnnouncementKind.MONTH
    async with open_world(tmp_path, changes=[without_worker_processes]) as world:
        parties = [Party(world, world.create_guild()) for _ in range(30)]
        async with await open_database(world.database) as db:
            for party in parties:
                leaver, second, third, _ = party.people
                for pair in [(leaver, third)] * 2 + [(second, third)]:
                    await play(db, *pair, guild=party.guild_id, at=world.now)
                await subscribe(db, party, 0, world.now)
                del world.discord.backend.guilds[party.guild_id].members[leaver]
        world.due_at = month.due_at(month.period_at(world.now))
        world.tick(world.due_at - AHEAD - world.now)
        await world.start()
        await until_due(world)
        for party in parties:
            posted = str([each.content for each in world.discord.messages(party.channel_id)])
            assert str(party.people[1]) in posted and str(party.people[0]) not in posted


async def test_a_recap_that_may_be_in_a_channel_we_cannot_read_is_not_posted_again(tmp_path):
    async with near_midnight(tmp_path) as world:
        [party] = world.parties
        world.discord.backend.deny_bot(party.guild_id, "read_message_history")
        await world.start()
        world.discord.faults.scripted[SEND] = "effect, hang"
        await until_due(world)
        world.discord.backend.create_message(party.channel_id, party.people[0], "Good morning")
        world.discord.faults.fail_for(2 * NONCE_LIFE)
        await world.wait(4 * NONCE_LIFE)
        assert recaps(world) == [1]
        [(due_at,)] = await world.db.rows("SELECT due_at FROM announcements WHERE kind = 'day'")
        assert due_at == world.due_at + DAY
