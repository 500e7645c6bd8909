"""Scenes of tournaments and game nights. Ann organises them, and plays in them."""

from functools import partial
from typing import Any

from benchmarks.everything.crawler import Scene
from benchmarks.everything.databases import CHANNELS, HOME
from benchmarks.everything.stage import NO_MATCH, Stage
from benchmarks.everything.table_scenes import play_out
from data.tournaments import tournament_queries

_PAIRING = 5  # seconds in which the tables open


async def signing_up(stage: Stage, format: str = "swiss", **options: Any) -> None:
    await stage.slash(stage.ann, "tournament new", game="chromawerks", format=format, **options)
    for person in (stage.ann, stage.ben, stage.cat):
        await stage.tap(person, "event-join")


async def shown(stage: Stage) -> None:
    await signing_up(stage)
    await stage.suggest(stage.ann, "tournament show", "event")
    await stage.slash(stage.ann, "tournament show")


async def start(stage: Stage) -> None:
    await stage.tap(stage.ann, "event-start")
    await stage.wait(_PAIRING)


async def running(stage: Stage, format: str = "swiss") -> None:
    await signing_up(stage, format, computers=1)
    await start(stage)


async def edit(stage: Stage, form: str, **typed: Any) -> None:
    await stage.tap(stage.ann, "event-manage")
    if opened := await stage.tap(stage.ann, "event-edit", form):
        await stage.submit(stage.ann, opened, **typed)


async def refused_edit(stage: Stage) -> None:
    await signing_up(stage)
    await edit(stage, "main", rounds="many")


async def in_teams(stage: Stage) -> None:
    await stage.slash(stage.ann, "tournament new", game="chromawerks", format="arena")
    await edit(stage, "more", teams=stage.anns_roles)
    await stage.tap(stage.ann, "event-join")


async def too_many_rounds(stage: Stage) -> None:
    await signing_up(stage, rounds=9)
    for action in ("event-start", "event-start-shorter"):
        await stage.tap(stage.ann, action)


async def play_round(stage: Stage) -> None:
    for person in (stage.ben, stage.cat, stage.ann):
        if await stage.find_table(person):
            await play_out(stage, person)
    await stage.wait(_PAIRING)


async def in_a_break(stage: Stage) -> None:
    await signing_up(stage)
    await stage.tap(stage.newcomer("Dan"), "event-join")  # so that three are left below
    await edit(stage, "more", **{"break": ["10"]})
    await start(stage)
    await play_round(stage)
    for action in ("event-manage", "event-choose-remove", "event-remove", "event-manage"):
        await stage.tap(stage.ann, action)


async def called(stage: Stage) -> None:
    await stage.suggest(stage.ann, "tournament new", "starts_in", "8")
    await signing_up(stage, starts_in="16 minutes")
    await stage.wait(70)


async def starting_at(stage: Stage, typed: str, zone: str | None = None) -> None:
    if zone:
        await stage.slash(stage.ann, "settings", time_zone=zone)
    await stage.slash(stage.ann, "tournament new", game="chromeld", format="swiss", starts_in=typed)


async def past(stage: Stage) -> None:
    for typed in ("c", "7", "cup 7", NO_MATCH):
        await stage.suggest(stage.ann, "tournament show", "event", typed)
    await stage.slash(stage.ann, "tournament show")
    await stage.slash(stage.ann, "tournament show", event="cup 1")


async def night(stage: Stage, **options: Any) -> None:
    await stage.slash(stage.ann, "settings", time_zone="Berlin")
    await signing_up(stage, starts_in="2 hours", **options)
    await edit(stage, "more", repeat=["weekly"])


async def night_to_manage(stage: Stage) -> None:
    await night(stage)
    await stage.slash(stage.ann, "settings", time_zone="Lisbon")
    await edit(stage, "main", start="3 hours")
    for action in ("night-move", "event-manage"):
        await stage.tap(stage.ann, action)
    await stage.slash(stage.ann, "settings", time_zone="Paris")
    await stage.tap(stage.ann, "night-manage")


async def resting_night(stage: Stage) -> None:
    """It is seen from another channel."""
    await night(stage)
    sql = "UPDATE recurrences SET status = 'resting', channel_id = ?"
    await stage.bot.db.write(lambda tx: tx.execute(sql, CHANNELS[0]))
    await stage.slash(stage.ann, "tournament show")


async def season(stage: Stage) -> None:
    await night(stage, rounds=1)
    [first] = await tournament_queries.listing(stage.bot.db, HOME, stage.ann.id, 1)
    await start(stage)
    await play_round(stage)
    await stage.tap_id(stage.ann, f"event-season-page:1:{first.id}:0")


_ALL = ("tournaments",)
TOURNAMENT_SCENES = [
    Scene("sign-up", shown, _ALL),
    Scene("sign-up", refused_edit, ("tournaments.settings",)),
    Scene("sign-up", too_many_rounds),
    Scene("sign-up", called, ("tournaments.calls",)),
    Scene("sign-up", partial(starting_at, typed="8:30"), ("tournaments.starts",)),
    Scene("sign-up", partial(starting_at, typed="20:30"), ("tournaments.starts",)),
    Scene("sign-up", partial(starting_at, typed="8:30", zone="Berlin"), ("tournaments.starts",)),
    Scene("running", running, _ALL),
    Scene("running", in_a_break, _ALL),
    Scene("knockout", partial(running, format="knockout"), ("tournaments.entrant",)),
    Scene("arena", partial(running, format="arena"), ("tournaments.entrant",)),
    Scene("arena", in_teams, ("tournaments.teams",)),
    Scene("past", past, _ALL),
    Scene("night", night_to_manage, ("tournaments.nights",)),
    Scene("night", resting_night, ("tournaments.nights.night",)),
    Scene("night", season, ("tournaments.seasons",)),
]
