"""Run many tournaments on a strict Discord, with outages, no-shows and other mishaps."""

import sys
from argparse import ArgumentParser

from tqdm import tqdm

from tests.reliability.bot_process import without_worker_processes
from tests.reliability.report import Report, main
from tests.reliability.soak import FAILING, RECONNECTING
from tests.reliability.strictness import WAYS, Strictness, any_outages
from tests.reliability.tournament_night import Night, any_night, with_database
from tests.reliability.world import open_world

AT_ONCE = 6


async def soak(
    folder,
    tournaments,
    seed,
    *,
    database=None,
    strict=WAYS,
    outages=None,
    plan=any_night,
    changes=(),
    failing=FAILING,
    progress=False,
):
    """With a PostgreSQL `database`, two processes share the servers, and the first has the DMs."""
    report, shards = Report(), 2 if database else 1
    async with open_world(
        folder,
        seed=seed,
        database=database,
        shards=shards,
        changes=(without_worker_processes, *changes),
        settings={"REQUESTS_PER_SECOND": ""} if "limits" in strict else {},
    ) as world:
        waiting = [
            Night(world, plan(world.chance), report, shard=~n % shards) for n in range(tournaments)
        ]
        for shard in range(shards):
            await world.start(shard)
        outages = any_outages(world.chance, strict) if outages is None else outages
        guild_ids = [night.field.guild_id for night in waiting]
        strictness = Strictness(world, strict, outages, guild_ids, report.counts)
        world.discord.faults.failing = failing
        playing, began = [], world.now
        bar = tqdm(total=tournaments, unit="tournament", disable=not progress, mininterval=5)
        while waiting or playing:
            while waiting and len(playing) < AT_ONCE:
                playing.append(waiting.pop(0))
            strictness.step()
            for night in list(playing):
                if night.field.guild_id in strictness.cut_off:
                    night.calm_since = world.now
                elif not await night.step():
                    playing.remove(night)
                    report.faults += [
                        f"Left looking live: {m.id} {m.content!r}" for m in night.left_behind
                    ]
                    report.tell_progress(bar)
            world.discord.public_requests.clear()
            await world.wait(1)
        bar.close()
        report.counts["seconds simulated"] = round(world.now - began)
        expected = RECONNECTING if report.counts["outages: silence"] else None
        return await report.conclude(world, (), expected)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--two-processes", action="store_true", help="on a throwaway PostgreSQL")
    parser.add_argument(
        "--strict", nargs="*", choices=WAYS, default=WAYS, help="only in these ways"
    )
    parser.add_argument("--failing", type=float, default=FAILING, help="the share of requests")
    sys.exit(main(with_database(soak), parser, "tournaments", 30))
