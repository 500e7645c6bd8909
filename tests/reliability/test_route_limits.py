"""A long 429 on one route delays only that route."""

import pytest

from cogs.delivery.limiter import MOST_IN_AN_OUTAGE, MOST_ON_A_ROUTE
from service.delivery.dm_turns import AT_ONCE
from service.tables.pacing import PACES
from tests.reliability.big_tournament import dms_opened
from tests.reliability.scenes import assert_in_order, deal, move_by_dm
from tests.strict_discord.limits import OPENING_A_DM
from tests.strict_discord.party import Party

LONG = 230


@pytest.mark.parametrize("route", ["opening DMs", "sending"])
async def test_another_servers_table_goes_on(world, route):
    await deal(world, [world.party], pace="slow")
    world.discord.checks.expire_tokens()
    guild_id = world.create_guild()
    crowd = [Party(world, guild_id) for _ in range(MOST_IN_AN_OUTAGE // 2 + 2)]
    if route == "opening DMs":
        world.discord.limits.refuse_route(OPENING_A_DM, LONG)
    else:
        for user_id in (each for party in crowd for each in party.people[:2]):
            dm = world.discord.backend.get_dm_channel(user_id).id
            world.discord.limits.refuse_route(f"POST /channels/{dm}/messages", LONG)
    await deal(world, crowd, pace="slow")
    await world.wait(80)
    await move_by_dm(world.party)
    await world.wait(1)
    await assert_in_order(world, [world.party])
    if route == "opening DMs":
        await world.wait(LONG - 70)
        opened = dms_opened(world.discord)
        assert max(sum(at <= each < at + 1 for each in opened) for at in opened) <= 2 * AT_ONCE


async def test_few_edits_pile_up_behind_a_channels_429(world):
    await deal(world, [world.party], pace="slow")
    world.discord.checks.expire_tokens()
    path = f"/channels/{world.party.channel_id}/messages/"
    world.discord.limits.refuse_route(f"PATCH {path}*", LONG)
    await move_by_dm(world.party)
    await world.wait(LONG + 35)
    edits = [each for each in world.discord.answered if path in each.path and each.status == 200]
    assert 0 < sum(each.method == "PATCH" for each in edits) <= MOST_ON_A_ROUTE + 2
    await assert_in_order(world, [world.party])


async def test_a_429_on_the_question_whether_discord_is_there_stops_no_clock(world):
    await deal(world, [world.party], "chromawerks new", pace="fast")
    world.discord.limits.refuse_route("GET /users/*", 10 * LONG)
    await world.wait(2 * PACES["fast"].turn + 5)
    assert (await world.party.table()).move_count
