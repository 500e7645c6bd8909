"""A private table's turn waits for a DM only if its player has nothing else to play from."""

import pytest

from data.tables import table_queries
from service.delivery.dm_turns import QUARANTINE_REST
from service.tables.pacing import PACES
from tests.reliability.bot_process import without_worker_processes
from tests.reliability.scenes import mover
from tests.reliability.world import open_world
from tests.strict_discord.buttons import enabled
from tests.strict_discord.limits import DMS_TOO_FAST, QUARANTINED
from tests.strict_discord.party import Party


@pytest.fixture
async def table(world):
    """Matched across two servers, while no DM opens."""
    world.discord.limits.dms_refused = DMS_TOO_FAST
    world.parties = world.party, Party(world, world.create_guild())
    options = {"game": "chromawerks", "anywhere": True, "pace": "fast"}
    for each in world.parties:
        await world.discord.command(each.people[0], each.channel_id, "play", options)
        await world.settle()
    [(table_id,)] = await world.db.rows("SELECT id FROM tables")
    return await table_queries.load(world.db, table_id)


async def test_a_half_made_move_stays(world, table):
    [party] = (each for each in world.parties if each.people[0] == mover(table))

    def pad():
        return world.discord.messages(party.channel_id)[0]

    blank = enabled(pad())
    await world.discord.press(mover(table), pad(), blank[0])
    await world.settle()
    picked = enabled(pad())
    await world.wait(14)
    assert enabled(pad()) == picked != blank


async def test_a_player_who_has_their_pad_cannot_stall(world, table):
    await world.wait(2 * PACES["fast"].turn)
    assert (await table_queries.load(world.db, table.id)).recent[0].missed


async def test_under_a_quarantine_a_turn_waits_only_for_a_player_with_no_pad(tmp_path):
    async with open_world(tmp_path, changes=[without_worker_processes]) as world:
        ann, ben = (Party(world, world.create_guild()) for _ in range(2))
        await world.start()
        world.discord.limits.dms_refused = QUARANTINED
        options = {"game": "chromawerks", "anywhere": True, "pace": "relaxed"}
        await world.discord.command(ann.people[0], ann.channel_id, "play", options)
        await world.wait(16 * 60)  # her search's message can no longer become a pad
        await world.discord.command(ben.people[0], ben.channel_id, "play", options)
        await world.settle()
        [(table_id,)] = await world.db.rows("SELECT id FROM tables")
        await world.wait(2.5 * PACES["relaxed"].turn)
        table = await table_queries.load(world.db, table_id)
        assert mover(table) == ann.people[0]
        assert table.seats[table.turn].misses == 0

        world.discord.limits.dms_refused = None
        await world.wait(QUARANTINE_REST + 1.1 * PACES["relaxed"].turn)
        assert (await table_queries.load(world.db, table_id)).seats[table.turn].misses == 1
