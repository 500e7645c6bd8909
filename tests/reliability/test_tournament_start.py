"""A large first round under Discord's limits, on a clock that stands still while the bot works."""

import pytest

from benchmarks.tournament import Arrivals, least_seconds
from data.delivery import posts
from data.delivery.posts import Post, PostKind
from service.tables.table_changes import Tables
from tests.reliability import tournament_audit
from tests.reliability.big_tournament import first_round
from tests.reliability.bot_process import without_worker_processes
from tests.reliability.scenes import mover
from tests.reliability.world import open_world
from tests.strict_discord.field import Field
from tests.strict_discord.limits import NEW_DMS, PER_CHANNEL, THREADS


@pytest.fixture
async def world(tmp_path):
    settings = {"REQUESTS_PER_SECOND": ""}  # the bot's default
    async with open_world(tmp_path, changes=[without_worker_processes], settings=settings) as world:
        world.discord.limits.impose_all()
        yield world


def early_clocks(world, tables):
    return [fault for each in tables for fault in tournament_audit.early_clock(world.discord, each)]


async def all_shown(world, tournament):
    tables = await tournament_audit.tables_of(world.db, tournament)
    assert early_clocks(world, tables) == []  # now, since a forced draw soon restarts a clock
    return tables and not any(table.held for table in tables)


async def seconds_until_every_clock_runs(world, field, game):
    await world.start()
    while not await field.sign_up({"game": game, "format": "swiss", "pace": "fast"}, start=False):
        await world.wait(1)
    await world.wait(10)
    started = world.now
    await field.press(field.organiser, "event-start")
    while not await all_shown(world, await field.tournament()):
        assert world.now < started + 600
        await world.wait(0.125)
    return world.now - started


async def assert_no_clock_ran_early(world, field, count):
    tables = await tournament_audit.tables_of(world.db, await field.tournament())
    waiting = [not table.held and tournament_audit.is_unplayed(table) for table in tables]
    assert waiting == [True] * count
    assert early_clocks(world, tables) == []
    assert world.logged_errors() + world.discord.errors == []


@pytest.mark.parametrize(("game", "seats"), [("chromawerks", 2), ("chromeld", 4)])
async def test_tables_go_up_nearly_as_fast_as_the_global_limit_allows(world, game, seats):
    tables = 40
    field, arrivals = Field(world, world.create_guild(), tables * seats), Arrivals(world.discord)
    took = await seconds_until_every_clock_runs(world, field, game)
    assert len(arrivals.tables) == tables
    assert took <= 1.5 * least_seconds(tables)
    assert world.discord.refusals[429] == 0
    await assert_no_clock_ran_early(world, field, tables)


async def test_without_threads_they_go_up_as_the_channels_limit_allows(world):
    field = Field(world, world.create_guild(), 40)
    field.forbid_threads()
    took = await seconds_until_every_clock_runs(world, field, "chromawerks")
    messages, seconds = PER_CHANNEL
    assert took <= 1.5 * 20 / messages * seconds
    await assert_no_clock_ran_early(world, field, 20)


async def test_tables_past_the_limit_on_threads_open_in_the_channel(world):
    seen = await first_round(world, "chromawerks", 2 * (THREADS[0] + 4))
    assert (seen["in_threads"], seen["in_the_channel"], seen["faults"]) == (THREADS[0], 4, [])
    assert seen["tables_up_s"] < 30


async def test_newcomers_hands_go_out_at_about_one_a_second(world):
    seen = await first_round(world, "chromeld", 32)
    assert seen["most_dms_in_10_s"] < NEW_DMS[0] and seen["hands_out_s"] < 2 * 32
    assert (seen["dms_opened"], seen["dms_refused"], seen["faults"]) == (32, 0, [])


async def test_a_move_is_shown_ahead_of_the_tables_that_wait_for_the_same_channel(world):
    field = Field(world, world.create_guild(), 40)
    field.forbid_threads()
    await world.start()
    while not await field.sign_up({"game": "chromawerks", "format": "swiss"}, start=False):
        await world.wait(1)
    await world.wait(10)
    await field.press(field.organiser, "event-start")
    await world.wait(2)
    table = next(
        t
        for t in await tournament_audit.tables_of(world.db, await field.tournament())
        if not t.held
    )
    move = {"cell": 1}
    await world.discord.command(mover(table), field.channel_id, "chromawerks rotate", move)
    await world.wait(PER_CHANNEL[1])
    tables = await tournament_audit.tables_of(world.db, await field.tournament())
    [moved] = [each for each in tables if each.move_count]
    assert any(each.held for each in tables)
    assert (await posts.stored(world.db, Post(moved.id, PostKind.TABLE))).version == moved.version


async def test_a_table_that_waits_for_the_channel_is_not_moved_to_a_thread_meanwhile(world):
    field = Field(world, world.create_guild(), 60)
    field.forbid_threads()
    await world.start()
    while not await field.sign_up({"game": "chromawerks", "format": "swiss"}, start=False):
        await world.wait(1)
    await world.wait(10)
    await field.press(field.organiser, "event-start")
    await world.wait(2)
    world.discord.backend.grant_bot(field.guild_id, "create_public_threads")
    await world.wait(35)
    await assert_no_clock_ran_early(world, field, 30)  # it looks for each in its own channel


async def test_a_first_message_whose_answer_was_lost_is_closed_with_its_table(world):
    field = Field(world, world.create_guild(), 2)
    await world.start()
    while not await field.sign_up({"game": "chromawerks", "format": "swiss"}, start=False):
        await world.wait(1)
    await world.wait(10)
    world.discord.faults.scripted["POST */channels/*/messages"] = "effect, hang"
    await field.press(field.organiser, "event-start")
    await world.wait(2)
    [table] = await tournament_audit.tables_of(world.db, await field.tournament())
    assert table.held and tournament_audit.still_offering_moves(world.discord, [table])
    await Tables.without_bot(world.db, lambda: world.now, 0).close_all([table], "moderator")
    await world.wait(90)
    assert not tournament_audit.still_offering_moves(world.discord, [table])
