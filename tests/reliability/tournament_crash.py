"""Kill the bot with SIGKILL at random moments of tournaments, and see each to its podium."""

import asyncio
import sys
import time
from argparse import ArgumentParser

from tqdm import tqdm

from data.tables import table_queries
from data.tournaments.model import Stage
from engine.tournaments.crosstable import ARENA
from tests.reliability.bot_process import without_worker_processes
from tests.reliability.crash import CATCH_UP, DOWNTIMES, JITTER
from tests.reliability.report import Report, main
from tests.reliability.tournament_night import Night, any_night, with_database
from tests.reliability.world import open_world

AT_ONCE = 3
LONGEST_CALM = 20  # seconds between kills, most of which wait for a tournament to be about to turn


async def crash(folder, kills, seed, *, database=None, plan=any_night, changes=(), progress=False):
    """With a PostgreSQL `database`, there are two processes, and either may be killed."""
    report, shards = Report(), 2 if database else 1
    changes = (without_worker_processes, *changes)
    async with open_world(
        folder, seed=seed, database=database, shards=shards, changes=changes
    ) as world:
        chance, nights = world.chance, []
        world.discord.faults.jitter = JITTER
        for shard in range(shards):
            await world.start(shard)
        bar = tqdm(total=kills, unit="kill", disable=not progress, mininterval=5)
        for _ in range(kills):
            while (
                sum(not night.tournament or night.tournament.is_open for night in nights) < AT_ONCE
            ):
                nights.append(Night(world, plan(chance), report, shard=chance.randrange(shards)))
            await world.settle()
            took = []
            for _ in range(LONGEST_CALM):
                took.append(await _second(world, nights))
                if chance.random() < (0.6 if any(n.is_about_to_turn() for n in nights) else 0.05):
                    break
            busy = [night.shard for night in nights if night.is_about_to_turn()]
            shard = chance.choice(busy or range(shards))
            await _kill_and_restart(world, nights, shard, max(took), report)
            report.tell_progress(bar)
        bar.close()
        while nights:
            await _second(world, nights)
        return await report.conclude(world, ())


async def _tap(nights):
    nights[:] = [night for night in nights if await night.step()]


async def _second(world, nights):
    """Everyone taps once, and a second passes. Gives the real time that the bot took."""
    await _tap(nights)
    world.discord.public_requests.clear()
    began = time.monotonic()
    await world.settle(after=1)
    return time.monotonic() - began


async def _kill_and_restart(world, nights, shard, second_took, report):
    await _tap(nights)
    world.tick(1)
    await world.close_database()  # so that it is the bot that recovers the file
    await asyncio.sleep(world.chance.random() ** 2 * second_took / 2)
    report.counts["kills"] += 1
    report.counts["kills with work in hand"] += not world.is_quiet(world.bots[shard])
    await world.kill(shard)
    killed_at = world.now
    if world.bots:  # the other process lives through it, so it is short
        await world.wait(world.chance.choice((1, 5, 90)))
    else:
        world.tick(world.chance.choice(DOWNTIMES))
    await world.start(shard)
    await world.wait(CATCH_UP)
    for night in nights:
        night.calm_since = world.now
        before, tournament = night.tournament, await night.field.tournament()
        if before and await _was_played_into_a_break(world.db, before, tournament):
            continue  # the deadline is now the break's
        if night.shard == shard and _lost_time(before, tournament, killed_at, world.now):
            report.faults.append(
                f"Tournament {tournament.id} ({tournament.format}):"
                " the time that the bot was down is lost."
                f" It was due at {before.deadline} when killed at {killed_at},"
                f" and at {tournament.deadline} when back at {world.now}"
            )


async def _was_played_into_a_break(db, before, tournament):
    """Its round has ended since, and not by the cap."""
    if before.in_break or not tournament.in_break:
        return False
    tables = await table_queries.load_many(db, [each.table_id for each in before.live])
    return all(table.closed_because != "round-over" for table in tables)


def _lost_time(before, tournament, killed_at, now):
    """A round or an arena may lose the seconds since the start, and no more."""
    if before is None or before.stage is not Stage.RUNNING:
        return False
    left = before.deadline - killed_at - CATCH_UP - 1
    if tournament.is_open:
        return tournament.deadline - now < left - 0.01
    return left > 0 and tournament.format == ARENA


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--two-processes", action="store_true", help="on a throwaway PostgreSQL")
    sys.exit(main(with_database(crash), parser, "kills", 100))
