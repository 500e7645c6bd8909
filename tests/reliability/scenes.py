"""Setting up a game, for tests that go on from there step by step."""

from data.tables.model import Status
from service.delivery.dm_turns import AT_ONCE
from tests.reliability import audit
from tests.strict_discord.buttons import steps
from tests.strict_discord.party import Plan


async def deal(world, parties, command="chromeld new", **options):
    """Start a game of two people for each party."""
    for party in parties:
        party.begin(Plan(command, options, people=2))
    for _ in ("open", "join", "start"):
        for party in parties:
            await party.act(await party.table())
        await world.settle()
    assert {(await party.table()).status for party in parties} == {Status.RUNNING}
    if command == "chromeld new" and 2 * len(parties) > AT_ONCE:  # new DMs open one by one
        await world.wait(3 * len(parties), until=lambda: all(map(_has_hands, parties)))


def _has_hands(party):
    return all(map(party.hand, party.people[:2]))


def mover(table):
    return table.seats[table.turn].user_id


def any_move(table):
    """The id of a button for a legal move."""
    move = table.rules.plain_move(table.rules.view(table.state, table.turn))
    return f"move:{table.id}:{table.move_count}:{move}"


async def move_by_dm(party):
    table = await party.table()
    hand = party.hand(mover(table))
    assert steps(hand)
    return await party.press(table, mover(table), hand, any_move(table))


async def assert_in_order(world, parties):
    for party in parties:
        table = await party.table()
        acknowledged = party.game.acknowledged(world.discord)
        assert await audit.stored_faults(world.db, table, acknowledged) == []
        assert await audit.outdated_messages(world, table) == ([], [])
        assert not table.unshown
    assert world.logged_errors() + world.discord.errors == []
