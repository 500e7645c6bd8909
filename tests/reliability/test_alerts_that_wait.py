"""An alert whose DM gets no turn to be opened is sent later."""

from functools import partial

import pytest

from data.delivery import dm_channels
from data.matchmaking import alerts
from tests.strict_discord.buttons import enabled
from tests.strict_discord.limits import DMS_TOO_FAST, OPENING_A_DM
from tests.strict_discord.party import Party


def dms(world, user_id):
    return world.discord.messages(world.discord.backend.get_dm_channel(user_id).id)


async def subscribe(world, user_id):
    await world.db.write(lambda tx: alerts.wish(tx, world.party.guild_id, user_id, "en-US"))


async def search(world):
    party, options = world.party, {"game": "chromeld", "pace": "relaxed", "anywhere": False}
    await world.discord.command(party.people[0], party.channel_id, "play", options)


async def turn_alerts_on(world, user_id):
    await world.discord.command(user_id, world.party.channel_id, "preferences", {})
    await world.settle()
    menu = world.discord.messages(world.party.channel_id)[-1]
    await world.discord.press(user_id, menu, next(b for b in enabled(menu) if "alert" in b))
    await world.settle()


@pytest.mark.parametrize("refusal", [DMS_TOO_FAST, 429])
async def test_an_alert_arrives_once_when_dms_open_again(world, refusal):
    limits, ben = world.discord.limits, world.party.people[1]
    await subscribe(world, ben)
    if refusal == 429:
        limits.refuse_route(OPENING_A_DM, 20)
    else:
        limits.dms_refused = refusal
    await search(world)
    await world.wait(5)
    limits.dms_refused = None
    await world.wait(200)
    assert len(dms(world, ben)) == 1


async def test_a_second_try_tells_no_more_players_than_the_first_would_have(world):
    backend = world.discord.backend
    people = [backend.make_user(f"P{n}").id for n in range(alerts.MOST_PER_ROUND + 3)]
    for user_id in people:
        backend.add_member(world.party.guild_id, user_id)
        await subscribe(world, user_id)
    await search(world)
    await world.wait(5)
    world.discord.limits.dms_refused = DMS_TOO_FAST
    await world.wait(5)
    world.discord.limits.dms_refused = None
    await world.wait(200)
    assert sum(len(dms(world, each)) for each in people) == alerts.MOST_PER_ROUND


async def test_dms_that_wait_do_not_hold_up_another_servers_alert_for_long(world):
    backend = world.discord.backend
    world.discord.limits.refuse_route(OPENING_A_DM, 230)
    for _ in range(3):
        world.party = Party(world, world.create_guild())
        for user_id in (backend.make_user(f"P{n}").id for n in range(alerts.MOST_PER_ROUND - 1)):
            backend.add_member(world.party.guild_id, user_id)
            await subscribe(world, user_id)
        await subscribe(world, ben := world.party.people[1])
        dm = backend.get_dm_channel(ben).id
        await world.db.write(partial(dm_channels.keep, user_id=ben, channel_id=dm))
        await search(world)
        await world.wait(1)
    await world.wait(20)
    assert len(dms(world, ben)) == 1


async def test_alerts_can_be_turned_on_while_no_dm_opens(world):
    world.discord.limits.dms_refused = DMS_TOO_FAST
    await turn_alerts_on(world, ben := world.party.people[1])
    assert await alerts.is_wished(world.db, world.party.guild_id, ben)


async def test_the_channel_of_the_first_dm_is_stored(world):
    await turn_alerts_on(world, ben := world.party.people[1])
    assert await world.db.rows("SELECT user_id FROM dm_channels") == [(ben,)]
