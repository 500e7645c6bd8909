"""Two bots on one PostgreSQL. Shard 1 has the server, and every press in a DM goes to shard 0."""

import asyncio
import os
from collections import Counter
from functools import partial
from pathlib import Path

import pytest

from data.tables.model import Status
from service.scheduler.scheduler import BEAT, LEASE
from service.tables.deadlines import Deadlines
from service.tables.pacing import PACES
from service.tables.table_changes import SHOW_WITHIN
from tests.reliability import audit, planted
from tests.reliability.bot_process import without_worker_processes
from tests.reliability.scenes import any_move, assert_in_order, deal, move_by_dm, mover
from tests.reliability.world import open_world
from tests.strict_discord.party import Party

TURN = PACES["fast"].turn


def note_deadlines(path):
    """Each time that a process takes up a deadline, it adds a line to this file."""
    advance = Deadlines._advance

    def noting(self, table, now):
        with Path(path).open("a") as file:
            file.write(f"{os.getpid()} {table.id} {table.version}\n")
        return advance(self, table, now)

    Deadlines._advance = noting


@pytest.fixture
async def world(tmp_path, cluster):
    changes = [without_worker_processes, partial(note_deadlines, tmp_path / "deadlines")]
    database = cluster.fresh_database()
    async with open_world(tmp_path, database=database, shards=2, changes=changes) as world:
        guild_id = world.create_guild(shard=1)
        world.parties = [Party(world, guild_id) for _ in range(4)]
        world.discord.faults.jitter = 0.003
        await world.start(0)
        await world.start(1)
        yield world


async def move_counts(world):
    return [(await party.table()).move_count for party in world.parties]


async def misses(world):
    return [sum(seat.misses for seat in (await party.table()).seats) for party in world.parties]


async def test_of_two_presses_that_race_in_two_processes_exactly_one_stands(world):
    await deal(world, world.parties, free_draw=True)
    winners = Counter()
    for _ in range(12):
        races = []
        for party in world.parties:
            if not (table := await party.table()).is_open:
                continue
            messages = {0: party.hand(mover(table)), 1: party.table_message()}
            moves = table.rules.legal_moves(table.state, table.turn)
            tried = dict(zip(world.chance.sample((0, 1), 2), (moves[0], moves[-1]), strict=True))
            presses = {
                shard: await world.discord.press(
                    mover(table), messages[shard], f"move:{table.id}:{table.move_count}:{move}"
                )
                for shard, move in tried.items()
            }
            races.append((party, table, tried, presses))
        await world.settle()
        for party, table, tried, presses in races:
            notes = {shard: world.discord.note(press) for shard, press in presses.items()}
            [winner] = [shard for shard, note in notes.items() if note is None]
            assert "Another move came first" in notes[1 - winner] or "over" in notes[1 - winner]
            after = await party.table()
            assert after.move_count == table.move_count + 1
            assert after.state == table.rules.apply(table.state, table.turn, tried[winner])[0]
            winners[winner] += 1
        await assert_in_order(world, world.parties)
    assert winners.keys() == {0, 1}


async def test_a_process_without_the_server_plays_and_publishes_whole_games(world):
    await deal(world, world.parties[:2])
    await world.kill(1)
    for party in world.parties[:2]:
        while (table := await party.table()).is_open:
            await move_by_dm(party)
            await world.settle()
            assert (await party.table()).move_count == table.move_count + 1
        assert table.status is Status.FINISHED
    await assert_in_order(world, world.parties[:2])
    assert await audit.rating_faults(world.db) == []


async def test_exactly_one_process_handles_each_deadline(world, tmp_path):
    await deal(world, world.parties, pace="fast")
    await world.wait(2 * TURN + 3)
    assert await misses(world) == [2] * 4
    lines = (tmp_path / "deadlines").read_text().splitlines()
    handled = Counter(line.split(maxsplit=1)[1] for line in lines)
    assert list(handled.values()) == [1] * 4 * 4  # two nudges and two missed turns at each table
    await assert_in_order(world, world.parties)


@pytest.mark.parametrize("killed", [0, 1])
async def test_no_turn_is_missed_until_its_servers_shard_and_that_of_dms_are_back(world, killed):
    await deal(world, world.parties, pace="fast")
    for shard in (0, 1):
        await world.kill(shard)
    await world.start(killed, planted.drop_deadlines, planted.never_publish)
    await world.wait(TURN + 1)
    assert await misses(world) == [0] * 4
    await world.start(1 - killed)
    await world.kill(killed)
    await world.wait(LEASE + 1)
    assert await misses(world) == [0] * 4
    await world.start(killed)
    await world.wait(LEASE + BEAT + 1)
    assert all(await misses(world))
    await assert_in_order(world, world.parties)


async def test_a_move_that_a_killed_process_stored_is_shown_by_the_other(world):
    await deal(world, world.parties)
    world.discord.faults.stall()
    for party in world.parties:
        await move_by_dm(party)
    await world.settle()
    await world.kill(0)
    await world.settle()
    world.discord.faults.release()
    assert await move_counts(world) == [1] * 4
    assert (await audit.outdated_messages(world, await world.parties[0].table()))[0]
    await world.wait(SHOW_WITHIN + 1)
    await assert_in_order(world, world.parties)


@pytest.mark.parametrize(("outage", "mode"), [(3, "fast"), (90, "immediate")])
async def test_a_database_restart_refuses_kindly_and_costs_nobody_time(
    world, cluster, outage, mode
):
    await deal(world, world.parties, pace="fast")
    tables = [await party.table() for party in world.parties]
    await world.wait(tables[0].deadline - 5 - world.now)
    party, table = world.parties[0], tables[0]
    await asyncio.to_thread(cluster.stop, mode)
    try:
        for message in (party.hand(mover(table)), party.table_message()):
            press = await world.discord.press(mover(table), message, any_move(table))
            await world.settle()
            assert "Your game is safe: try again" in world.discord.note(press)
        await world.wait(outage)
    finally:
        await asyncio.to_thread(cluster.start)
    await world.wait(2)
    for party in world.parties:
        left = (await party.table()).deadline - world.now
        assert 5 - 2 <= left <= 5 + BEAT + 1  # given back in full, and only once
    assert await misses(world) == [0] * 4
    for party in world.parties:
        await move_by_dm(party)
    await world.settle()
    assert await move_counts(world) == [1] * 4
    await assert_in_order(world, world.parties)
