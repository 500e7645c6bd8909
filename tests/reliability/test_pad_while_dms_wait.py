"""A private table's turn waits for a DM only if its player has nothing else to play from."""

import pytest

from data.tables import table_queries
from service.tables.pacing import PACES
from tests.reliability.scenes import mover
from tests.strict_discord.buttons import enabled
from tests.strict_discord.limits import DMS_TOO_FAST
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
