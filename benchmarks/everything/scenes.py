"""Where the crawler starts. A scene runs commands, and sets up what takes more than a tap."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from benchmarks.everything.crawler import Scene
from benchmarks.everything.databases import HOME, RIVAL, VETERAN
from benchmarks.everything.stage import Stage
from benchmarks.everything.table_scenes import TABLE_SCENES, by_ear, daily, play_out, running
from benchmarks.everything.tournament_scenes import TOURNAMENT_SCENES
from cli.simulator.internals import as_the_bot
from cogs.core.message import MAX_OPTIONS
from data.paging import PAGE_SIZE
from data.people import blocks
from data.rankings import history
from data.rankings.finished_game import all_boards
from service.matchmaking.matching import COMPUTER_AFTER, patience
from service.moderation import reporting

_LAST_PAGE = 10**6


def command(name: str, *within: str, **options: Any) -> Scene:
    async def run(stage: Stage) -> None:
        await stage.slash(stage.ann, name, **options)

    return Scene("", run, within)


async def searching(stage: Stage) -> None:
    await stage.slash(stage.ann, "play", game="chromeld", anywhere=True)


async def long_search(stage: Stage) -> None:
    await stage.slash(stage.ben, "play", game="chromeld", pace="fast")
    await searching(stage)
    await stage.wait(COMPUTER_AFTER)


async def still_there(stage: Stage) -> None:
    await searching(stage)
    await stage.wait(patience("normal") + 5)


async def alerted(stage: Stage) -> None:
    await stage.slash(stage.ann, "preferences")
    await stage.tap(stage.ann, "prefer-alerts")
    await stage.slash(stage.ben, "play", game="chromeld")
    await stage.wait(COMPUTER_AFTER)


async def lobby_after_search(stage: Stage) -> None:
    await searching(stage)
    await stage.slash(stage.ben, "chromeld new")
    await stage.wait(COMPUTER_AFTER)


async def strangers(stage: Stage) -> None:
    await searching(stage)
    await stage.slash(stage.zed, "play", game="chromeld", anywhere=True)
    await play_out(stage)


async def reported(stage: Stage) -> None:
    await strangers(stage)
    await stage.tap(stage.ann, "block-ask")
    await stage.tap(stage.ann, "report")
    with as_the_bot(stage.env):
        for number in range(PAGE_SIZE):
            await reporting.report(stage.bot.tables, RIVAL + 1 + number, number + 1, "Rude")
    await stage.slash(stage.ann, "status")


async def challenge(stage: Stage) -> None:
    await stage.app(stage.ann, "Challenge", stage.ben)


async def boards(stage: Stage) -> None:
    await stage.slash(stage.ann, "leaderboard")
    for board in all_boards():
        await stage.slash(stage.ann, "leaderboard", game=board)
    await stage.slash(stage.ann, "leaderboard", game="chromeld", period="month")
    await stage.slash(stage.ann, "leaderboard", share=True)
    await stage.suggest(stage.ann, "leaderboard", "when", game="chromeld")
    await stage.tap_id(stage.ann, f"board:chromeld:0:{_LAST_PAGE}", "last page")


async def boards_in_a_dm(stage: Stage) -> None:
    await stage.slash(stage.ann, "leaderboard", in_dm=True)


async def profiles(stage: Stage) -> None:
    await stage.slash(stage.ann, "stats", player=stage.ben)
    await stage.slash(stage.ann, "stats", in_dm=True)
    await stage.slash(stage.ann, "stats", share=True)
    pages = (await history.page(stage.bot.db, HOME, VETERAN)).pages
    await stage.tap_id(stage.ann, f"history:{VETERAN}:{pages // 2}", "middle page")
    await stage.tap_id(stage.ann, f"history:{VETERAN}:{pages - 1}", "last page")


async def measure_against(stage: Stage, kind: str) -> None:
    await stage.slash(stage.ann, f"moderate {kind}", player=stage.cat)


async def before_a_recount(stage: Stage) -> None:
    """Only the questions: a yes rates the whole server again, which the part `voiding` times."""
    await stage.slash(stage.ann, "moderate reset", player=stage.ben)
    await stage.slash(stage.ann, "moderate void", player=stage.ann)
    for action in ("moderate-results", "moderate-void"):
        await stage.tap(stage.ann, action)


async def log(stage: Stage) -> None:
    await measure_against(stage, "bar")
    await stage.tap(stage.ann, "moderate-now")
    await stage.slash(stage.ann, "moderate log")


async def ending(stage: Stage) -> None:
    await running(stage, "chromeld")
    await stage.slash(stage.ann, "end")


async def blocking(stage: Stage) -> None:
    for number in range(MAX_OPTIONS):
        await stage.bot.db.write(
            partial(blocks.add, user_id=VETERAN, blocked_id=RIVAL + 1 + number)
        )
    await stage.slash(stage.ann, "block", player=stage.cat)
    await stage.slash(stage.ann, "block")


async def tapping(stage: Stage, name: str, actions: Sequence[str], **options: Any) -> None:
    await stage.slash(stage.ann, name, **options)
    for action in actions:
        await stage.tap(stage.ann, action)


async def exporting_the_pool(stage: Stage) -> None:
    await strangers(stage)
    for action in ("open-pool", "export-pool"):
        await stage.tap(stage.ann, action)


async def settings(stage: Stage) -> None:
    await stage.suggest(stage.ann, "settings", "time_zone", "berl")
    await stage.slash(stage.ann, "settings", time_zone="Berlin")
    await stage.slash(stage.ann, "settings", announcements=stage.channel)
    await stage.slash(stage.ann, "settings", champion_role=stage.role, alert_role=stage.role)
    await stage.slash(stage.ann, "settings")


async def unclear_zone(stage: Stage) -> None:
    await stage.slash(stage.ann, "settings", time_zone="Berlim")
    await stage.slash(stage.ann, "settings")
    if form := await stage.tap(stage.ann, "server-setup"):
        await stage.submit(stage.ann, form, zone="Berlim")


SCENES = [
    *TABLE_SCENES,
    Scene("", daily, ("puzzles",)),
    *(command("puzzle", "puzzles", kind=kind) for kind in ("go-out", "finish")),
    *(
        Scene("", each, ("matchmaking",))
        for each in (searching, long_search, still_there, alerted, lobby_after_search)
    ),
    Scene("strangers", strangers, ("people.block", "rankings.leaderboard", "matchmaking")),
    Scene("strangers", reported, ("moderation.reports",)),
    Scene("", challenge, ("matchmaking",)),
    Scene("", boards, ("rankings.leaderboard",)),
    Scene("own boards", boards_in_a_dm, ("rankings.leaderboard",)),
    Scene("", profiles),
    *(Scene("text", partial(by_ear, name=name)) for name in ("stats", "status")),
    command("stats", "rankings.stats"),
    command("history", "rankings.history"),
    *(Scene("", partial(measure_against, kind=kind), ("moderation",)) for kind in ("hide", "bar")),
    Scene("", before_a_recount),
    Scene("", log, ("moderation",)),
    Scene("", ending, ("moderation.end",)),
    command("preferences", "people.preferences"),
    Scene("", blocking, ("people.block",)),
    command("privacy", "people.privacy"),
    Scene("", settings, ("servers", "matchmaking.alerts")),
    Scene("", unclear_zone, ("servers",)),
    command("menu", "menu", "rankings.stats", "people.preferences", "puzzles.courses", "help"),
    command("help", "help"),
    *TOURNAMENT_SCENES,
]

# The long jobs. The erasure ends the veteran's career, so these come after the last round.
# They run once, so each other screen on their way must be in a scene above too.
LAST_SCENES = [
    Scene("", partial(tapping, name="leaderboard", actions=["export-board"])),
    Scene("", partial(tapping, name="leaderboard", actions=["export-day"], game="daily")),
    Scene("strangers", exporting_the_pool),
    Scene("", partial(tapping, name="privacy", actions=["privacy-export"])),
    Scene("", partial(tapping, name="privacy", actions=["privacy-ask", "privacy-erase"])),
]
