"""Play many games outside the bot's servers, with lost requests, outages, kills and absences."""

import sys
from argparse import ArgumentParser
from itertools import cycle

from tqdm import tqdm

from tests.reliability import leaks
from tests.reliability.chats import PLACES
from tests.reliability.report import Report, main
from tests.reliability.soak import RECONNECTING
from tests.reliability.strictness import OUTAGE_LENGTHS, Strictness
from tests.reliability.visit import HIDDEN, MATCHED, SOLITAIRE, Visit
from tests.reliability.world import open_world

EVERY_PLACE = (*PLACES, "group DM", HIDDEN, MATCHED, SOLITAIRE)
AT_ONCE = 14
STEP, LONGEST_STEP = 2, 20  # seconds; less than any turn
FAILING = 0.05
RESTART_EVERY, DOWNTIMES = 2500, (1, 60, 1000)
BETWEEN_OUTAGES = 60, 1500


def _any_outages(chance):
    for kind in cycle(("silence", "5xx")):
        yield chance.randint(*BETWEEN_OUTAGES), kind, chance.choice(OUTAGE_LENGTHS)


async def soak(
    folder,
    games,
    seed,
    *,
    places=EVERY_PLACE,
    changes=(),
    failing=FAILING,
    outages=None,
    progress=False,
):
    """`outages` replaces the random ones; see strictness.py."""
    report, requests, places = Report(), leaks.PublicRequests(), cycle(places)
    async with open_world(folder, seed=seed, changes=changes) as world:
        world.discord.enable_user_installs()
        world.create_guild()  # without any, the bot cannot ask whether its gateway has gone silent
        await world.start()
        await leaks.keep_history(world.db)
        world.discord.limits.impose_all()
        outages = _any_outages(world.chance) if outages is None else outages
        strictness = Strictness(world, (), outages, [None], report.counts)
        playing, ended, began, started_at = [], 0, world.now, world.now
        bar = tqdm(total=games, unit="game", disable=not progress, mininterval=5)
        while ended < games:
            world.discord.faults.failing = failing
            await _sit_out_any_outage(world, strictness, playing)
            # One pair at a time is in the queue, so that they are matched with each other.
            queueing = any(each.place == MATCHED and each.table is None for each in playing)
            if not queueing and len(playing) < min(AT_ONCE, games - ended):
                playing.append(Visit(world, next(places), report))
            over = [each for each in playing if not await each.step()]
            idle = min(each.idle_for() for each in playing)
            await world.wait(min(max(idle, STEP), LONGEST_STEP))
            requests.collect(world.discord)
            for visit in over:
                await _conclude(world, visit, requests, report)
                playing.remove(visit)
                ended += 1
                report.tell_progress(bar)
            if world.now > started_at + RESTART_EVERY:
                await _restart(world, report)
                started_at = world.now
        bar.close()
        report.counts["seconds simulated"] = round(world.now - began)
        report.faults += await requests.remaining_faults(world.db)
        report.faults += leaks.in_log(world.log.read_text())
        report.counts["public requests checked"] = requests.checked
        expected = RECONNECTING if report.counts["outages: silence"] else None
        return await report.conclude(world, (), expected)


async def _sit_out_any_outage(world, strictness, playing):
    since = world.now
    strictness.step()
    while strictness.cut_off:
        for visit in playing:
            await visit.sit_out(since)
        await world.wait(STEP)
        strictness.step()


async def _conclude(world, visit, requests, report):
    if table := visit.table:
        report.faults += await requests.faults_of(world.db, table, visit.picks)
        report.counts[f"games {table.closed_because or table.status}"] += 1
        report.counts["moves stored"] += table.move_count
    report.counts[f"games: {visit.place}"] += 1
    report.faults += [
        f"Discord refused {each.method} {each.path} with {each.code}"
        for each in world.discord.answered
        if each.code in (50001, 40094)  # out of the bot's reach, or one follow-up too many
    ]
    world.discord.forget(visit.leavings())


async def _restart(world, report):
    await world.kill()
    world.discord.faults.failing = 0
    world.tick(world.chance.choice(DOWNTIMES))
    await world.start()
    report.counts["kills"] += 1


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--places", nargs="+", choices=set(EVERY_PLACE), default=EVERY_PLACE)
    parser.add_argument("--failing", type=float, default=FAILING, help="the share of requests")
    sys.exit(main(soak, parser, "games", 300))
