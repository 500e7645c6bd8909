"""Kill the bot with SIGKILL at random moments of play, and restart it on the same file."""

import asyncio
import sys
import time
from argparse import ArgumentParser

from tqdm import tqdm

from tests.reliability.bot_process import without_worker_processes
from tests.reliability.plans import any_plan
from tests.reliability.report import Report, main
from tests.reliability.world import open_world
from tests.strict_discord.party import Party

TABLES = 4
CLUMSY = 0.1
JITTER = 0.004  # so that requests overtake each other
DOWNTIMES = (1, 5, 600, 3600)  # from 15 minutes on, every interaction's token has expired
CATCH_UP = 2  # seconds after the start by which every message is current


def brisk_plan(chance):
    """Many kills should meet a game's end. A solitaire's par needs the worker processes."""
    plan = any_plan(chance, solitaires=False)
    has_fast_clock = plan.options["pace"] == "fast" and plan.people > 1
    absent = plan.absent if has_fast_clock and chance.random() < 0.3 else ()
    quitter = chance.randrange(plan.people) if chance.random() < 0.5 else None
    return plan._replace(absent=absent, quitter=quitter, starts=True)


async def crash(folder, kills, seed, *, plan=brisk_plan, changes=(), rounds=None, progress=False):
    report = Report()
    async with open_world(folder, seed=seed, changes=(without_worker_processes, *changes)) as world:
        guild_id = world.create_guild()
        parties = [Party(world, guild_id, clumsy=CLUMSY) for _ in range(TABLES)]
        world.discord.faults.jitter = JITTER
        await world.start()
        for party in parties:
            party.begin(plan(world.chance))
        bar = tqdm(total=kills, unit="kill", disable=not progress, mininterval=5)
        for _ in range(kills):
            between = range(rounds or world.chance.randint(1, 2))
            took = max([await _round(world, parties) for _ in between])
            await _kill_in_play(world, parties, took, report)
            killed_at = world.now
            world.tick(world.chance.choice(DOWNTIMES))
            await world.start()
            await world.wait(CATCH_UP)
            for party in parties:
                if table := await party.table():
                    await report.check(world, party.game, table)
                    report.faults += _lost_time(table, party.game, killed_at, world.now)
                    if not table.is_open:
                        world.discord.forget(party.leavings())
                        party.begin(plan(world.chance))
            world.discord.public_requests.clear()
            report.tell_progress(bar)
        bar.close()
        return await report.conclude(world, parties)


async def _round(world, parties):
    """Everyone taps once, and a second passes. Gives the real time that it took."""
    await _tap(parties)
    began = time.monotonic()
    await world.settle(after=1)
    return time.monotonic() - began


async def _tap(parties):
    for party, table in [(party, await party.table()) for party in parties]:
        await party.act(table)


async def _kill_in_play(world, parties, round_took, report):
    await _tap(parties)
    world.tick(1)
    await world.close_database()  # so that it is the bot that recovers the file
    await asyncio.sleep(world.chance.random() * round_took * 0.8)
    report.counts["kills"] += 1
    report.counts["kills with work in hand"] += not world.is_quiet(world.bots[0])
    await world.kill()


def _lost_time(table, game, killed_at, now):
    """A turn may lose the seconds that have been played since the start, and no more."""
    before = game.before
    if before is None or not before.is_open or before.deadline <= killed_at + CATCH_UP:
        return []
    left = before.deadline - killed_at - CATCH_UP
    missed = table.closed_because or any(
        new.misses > old.misses for old, new in zip(before.seats, table.seats, strict=False)
    )
    same_turn = (table.status, table.move_count) == (before.status, before.move_count)
    if missed or (same_turn and table.deadline - now < left - 0.01):
        return [f"Table {table.id}: the time that the bot was down cost someone"]
    return []


if __name__ == "__main__":
    sys.exit(main(crash, ArgumentParser(description=__doc__), "kills", 500))
