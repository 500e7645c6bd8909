"""Play many games on a strict Discord, with clumsy presses, absent players and outages."""

import sys
from argparse import ArgumentParser

from tqdm import tqdm

from data.people import preferences
from data.people.preferences import Preferences
from tests.reliability import leaks
from tests.reliability.former_holders import PrivateRequests
from tests.reliability.plans import any_plan
from tests.reliability.report import Report, main
from tests.reliability.strictness import WAYS, Strictness, any_outages
from tests.reliability.watcher import GRACE, Watcher
from tests.reliability.world import open_world
from tests.strict_discord.restless_party import RestlessParty

TABLES, SERVERS, NEIGHBOURS = 40, 4, 3
FAILING, CLUMSY, RESTLESS, INTERRUPTED = 0.05, 0.1, 0.3, 0.4
MOST_ROUNDS = 12
RECONNECTING = "Attempting a reconnect"  # discord.py logs it as an error


def _seat_parties(world, count, shared, restless):
    """In groups, each in one server. If `shared`, every other group has just one channel."""
    guilds, parties = [world.create_guild() for _ in range(SERVERS)], []
    for number in range(count):
        group, place = divmod(number, NEIGHBOURS)
        channel_id = parties[-1].channel_id if shared and place and group % 2 == 0 else None
        guild_id = guilds[group // 2 % SERVERS]
        parties.append(
            RestlessParty(world, guild_id, channel_id=channel_id, clumsy=CLUMSY, share=restless)
        )
    return parties


async def _clear_away(world, party):
    world.discord.forget(party.leavings())
    if world.chance.random() < 0.5:
        party.replace_people()
        for user_id in party.people[::2]:
            await preferences.save(world.db, user_id, Preferences(pictures=False))


async def soak(
    folder,
    games,
    seed,
    *,
    strict=WAYS,
    outages=None,
    plan=any_plan,
    changes=(),
    failing=FAILING,
    head_start=0,
    restless=0.0,
    interrupted=0.0,
    until=lambda report: True,
    progress=False,
):
    """`strict` holds any of WAYS. `outages` replaces the random ones; see `any_outages`.

    The bot is up for `head_start` seconds before anybody comes. In a share `restless` of the
    games, seats change hands, draws are offered and moves are taken back. In a share `interrupted`,
    people pause, and those who were absent come back.

    What happens depends on the order in which requests arrive. So a test that needs something to
    happen says so by `until`, and as many games again are played until it has.
    """
    report, requests = Report(), leaks.PublicRequests()
    settings = {"REQUESTS_PER_SECOND": ""} if "limits" in strict else {}  # the bot's default
    async with open_world(folder, seed=seed, changes=changes, settings=settings) as world:
        idle = _seat_parties(world, min(games, TABLES), "shared" in strict, restless)
        private = PrivateRequests(world.discord)
        await world.start()
        await world.wait(head_start)
        await leaks.keep_history(world.db)
        outages = any_outages(world.chance, strict) if outages is None else outages
        guild_ids = dict.fromkeys(party.guild_id for party in idle)
        strictness = Strictness(world, strict, outages, guild_ids, report.counts)
        world.discord.faults.failing = failing
        playing, ended, began = [], 0, world.now
        bar = tqdm(total=games, unit="game", disable=not progress, mininterval=5)
        wanted = games
        while ended < wanted:
            while idle and ended + len(playing) < wanted:
                party = idle.pop()
                party.begin(plan(world.chance))
                playing.append(Watcher(world, party, report, strictness, interrupted))
            strictness.step()
            due = [each for each in playing if each.wake_at <= world.now]
            over = [each for each in due if not await each.step()]
            await world.wait(1)
            requests.collect(world.discord)
            for watcher in over:
                party, ended = watcher.party, ended + 1
                if watcher.table:
                    picks = party.game.picks
                    report.faults += await requests.faults_of(world.db, watcher.table, picks)
                    report.faults += await private.faults_of(
                        world.db, watcher.table, party.people, party.game.latest_picks()
                    )
                await _clear_away(world, party)
                playing.remove(watcher)
                idle.append(party)
                report.tell_progress(bar)
                if progress and sys.platform == "linux" and ended % max(games // 10, 1) == 0:
                    report.megabytes[ended] = world.bots[0].megabytes()
            if ended == wanted < MOST_ROUNDS * games and not until(report):
                wanted += games
        bar.close()
        report.counts["seconds simulated"] = round(world.now - began)
        strictness.end()
        while strictness.cut_off:
            await world.wait(1)
            strictness.step()
        world.discord.faults.failing = 0
        await world.wait(GRACE)
        if code := await world.stop():
            report.faults.append(f"The bot exited with {code}")
        log = world.log.read_text()
        requests.collect(world.discord)
        report.faults += await requests.remaining_faults(world.db) + leaks.in_log(log)
        report.counts["public requests checked"] = requests.checked
        report.counts["private requests checked"] = private.checked
        report.counts["log lines checked"] = log.count("\n")
        expected = RECONNECTING if report.counts["outages: silence"] else None
        return await report.conclude(world, idle, expected)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "--strict", nargs="*", choices=WAYS, default=WAYS, help="only in these ways (default: all)"
    )
    parser.add_argument("--failing", type=float, default=FAILING, help="the share of requests")
    parser.add_argument("--head-start", type=int, default=0, help="seconds before anybody comes")
    parser.add_argument("--restless", type=float, default=RESTLESS, help="the share of games")
    parser.add_argument("--interrupted", type=float, default=INTERRUPTED, help="likewise")
    sys.exit(main(soak, parser, "games", 1000))
