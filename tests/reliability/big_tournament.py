"""A first round of newcomers under all of Discord's limits, in simulated time.

python -m tests.reliability.big_tournament --game chromeld --entrants 256
"""

import argparse
import asyncio
import tempfile
from pathlib import Path

from cogs.games.registry import SCREENS
from tests.reliability import tournament_audit
from tests.reliability.bot_process import without_worker_processes
from tests.reliability.world import open_world
from tests.strict_discord.field import Field
from tests.strict_discord.limits import DMS_TOO_FAST

LONGEST = 900


def dms_opened(discord):
    """When each opening was answered."""
    return [each.at for each in discord.answered if each.path == "/users/@me/channels"]


async def first_round(world, game, entrants, pace="normal"):
    """Nobody moves, so every table that is up nudges its players meanwhile."""
    discord, field = world.discord, Field(world, world.create_guild(), entrants)
    discord.limits.impose_all()
    await world.start()
    while not await field.sign_up({"game": game, "format": "swiss", "pace": pace}, start=False):
        await world.wait(1)
    await world.wait(10)
    started, took = world.now, {}
    await field.press(field.organiser, "event-start")
    while len(took) < 1 + SCREENS[game].has_hands:
        assert world.now < started + LONGEST, took
        await world.wait(2)
        tables = await tournament_audit.tables_of(world.db, await field.tournament())
        if tables and not any(table.held for table in tables):
            took.setdefault("tables_up_s", round(world.now - started))
        if await world.db.rows("SELECT COUNT(*) FROM posts WHERE kind = 'dm'") == [(entrants,)]:
            took.setdefault("hands_out_s", round(world.now - started))
    opened, unplayed = dms_opened(discord), filter(tournament_audit.is_unplayed, tables)
    return took | {
        "in_threads": sum(table.parent_id is not None for table in tables),
        "in_the_channel": sum(table.parent_id is None for table in tables),
        "dms_opened": len(opened),
        "most_dms_in_10_s": max(
            (sum(at <= other < at + 10 for other in opened) for at in opened), default=0
        ),
        "dms_refused": sum(each.code == DMS_TOO_FAST for each in discord.answered),
        "answers_of_429": discord.refusals[429],
        "faults": [
            fault for each in unplayed for fault in tournament_audit.early_clock(discord, each)
        ]
        + world.logged_errors()
        + discord.errors,
    }


def default_world(folder):
    settings = {"REQUESTS_PER_SECOND": ""}
    return open_world(folder, changes=[without_worker_processes], settings=settings)


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=SCREENS, default="chromeld")
    parser.add_argument("--entrants", type=int, default=256)
    parser.add_argument("--pace", default="normal")
    with tempfile.TemporaryDirectory() as folder:
        async with default_world(Path(folder)) as world:
            print(await first_round(world, **vars(parser.parse_args())))


if __name__ == "__main__":
    asyncio.run(main())
