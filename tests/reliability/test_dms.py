"""Opening DMs: once for each player, slowly, and not at all after Discord objects."""

from service.delivery.dm_turns import AT_ONCE, FIRST_REST, QUARANTINE_REST
from service.tables.pacing import PACES
from tests.reliability.big_tournament import dms_opened
from tests.reliability.bot_process import without_worker_processes
from tests.reliability.scenes import deal, mover
from tests.reliability.world import open_world
from tests.strict_discord.limits import DMS_TOO_FAST, OPENING_A_DM, QUARANTINED
from tests.strict_discord.party import Party, Plan


def parties(world, count, shards=1):
    return [Party(world, world.create_guild(n % shards)) for n in range(count)]


def hands(*parties):
    return sum(party.hand(each) is not None for party in parties for each in party.people[:2])


def again(world, party):
    """The same people in another channel."""
    return Party(world, party.guild_id, people=party.people)


async def test_a_channel_is_opened_once_even_across_a_restart(world):
    await deal(world, [world.party])
    await world.kill()
    await world.start()
    await deal(world, [second := again(world, world.party)])
    assert (hands(second), len(dms_opened(world.discord))) == (2, 2)


async def test_a_command_in_the_dm_spares_the_opening(world):
    for user_id in world.party.people[:2]:
        dm = world.discord.backend.get_dm_channel(user_id).id
        await world.discord.command(user_id, dm, "chromawerks daily", {})
    await deal(world, [world.party])
    assert (hands(world.party), dms_opened(world.discord)) == (2, [])


async def test_a_channel_of_another_application_is_replaced(world):
    ann = world.party.people[0]
    await world.db.write(lambda tx: tx.execute("INSERT INTO dm_channels VALUES (?, 1)", ann))
    await deal(world, [world.party])
    await world.wait(7)
    assert hands(world.party) == 2


async def test_two_processes_share_the_pace_and_the_rest(tmp_path, cluster):
    options = {"database": cluster.fresh_database(), "changes": [without_worker_processes]}
    async with open_world(tmp_path, shards=2, **options) as world:
        first, later = parties(world, 6, shards=2), parties(world, 2, shards=2)
        await world.start(0)
        await world.start(1)
        await deal(world, first)
        await world.wait(20)
        opened = dms_opened(world.discord)
        assert hands(*first) == len(opened) == 12
        assert all(at - opened[0] >= n + 1 - AT_ONCE - 0.1 for n, at in enumerate(opened))

        world.discord.limits.dms_refused = DMS_TOO_FAST
        await deal(world, later[:1])
        world.discord.limits.dms_refused, tries = None, len(dms_opened(world.discord))
        await deal(world, later[1:])
        await world.wait(FIRST_REST - 1)
        assert len(dms_opened(world.discord)) == tries
        await world.wait(40)
        assert hands(*later) == 4 and world.logged_errors() == []


async def test_refusals_grow_rare_while_the_table_points_to_my_hand(world):
    world.discord.limits.dms_refused = DMS_TOO_FAST
    await deal(world, [world.party], pace="relaxed")
    deadline = (await world.party.table()).deadline
    await world.wait(6 * FIRST_REST)  # rests of one, two and four minutes
    assert 3 <= len(dms_opened(world.discord)) <= 3 * 2  # each time, both players at most
    assert "**My hand**" in world.party.table_message().content
    assert (await world.party.table()).deadline == deadline


async def test_no_clock_runs_at_a_private_table_until_the_movers_dm_is_open(world):
    world.discord.limits.dms_refused = DMS_TOO_FAST
    party, other = world.party, Party(world, world.create_guild())
    options = {"game": "chromeld", "anywhere": True, "pace": "fast"}
    for each in (party, other):
        await world.discord.command(each.people[0], each.channel_id, "play", options)
        await world.settle()
    # As after a long search, whose message can no longer become a hand.
    await world.db.write(lambda tx: tx.execute("DELETE FROM posts WHERE kind = 'private'"))
    await world.wait(100)
    [(table_id,)] = await world.db.rows("SELECT id FROM tables WHERE channel_id IS NULL")
    party.begin(Plan("play", {}, people=2))
    party.game.table_id, world.discord.limits.dms_refused = table_id, None
    first = mover(await party.table())
    await world.wait(200, until=lambda: party.hand(first))
    table = await party.table()
    assert party.hand(first) and table.move_count == 0
    assert table.deadline - world.now >= PACES["fast"].turn
    await world.wait(table.deadline - world.now + 2)
    assert (await party.table()).recent[-1].missed


async def test_a_quarantine_is_one_error_and_known_players_still_get_their_hands(tmp_path):
    async with open_world(tmp_path, changes=[without_worker_processes]) as world:
        known, new, newer = parties(world, 3)
        await world.start()
        await deal(world, [known], pace="slow")
        world.discord.limits.dms_refused = QUARANTINED
        await deal(world, [new], pace="slow")
        tries = len(dms_opened(world.discord))
        await deal(world, [newer, second := again(world, known)], pace="slow")
        await world.wait(QUARANTINE_REST / 2)
        assert (hands(new, newer), hands(second)) == (0, 2)
        assert len(dms_opened(world.discord)) == tries
        [error] = world.logged_errors()
        assert "quarantined" in error


async def test_a_stop_while_dms_wait_is_clean_and_the_next_start_sends_them(world):
    crowd = parties(world, 6)
    world.discord.limits.refuse_route(OPENING_A_DM, 40)
    await deal(world, crowd)
    await world.close_database()
    assert await world.stop() == 0
    await world.start()
    await world.wait(90, until=lambda: hands(*crowd) == 12)
    assert hands(*crowd) == 12
