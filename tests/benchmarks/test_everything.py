"""The part `everything` leaves nothing out, and names the worst. Its times are not judged here."""

import asyncio
import time

import pytest

from benchmarks.everything import databases
from benchmarks.everything.crawler import Crawler
from benchmarks.everything.figures import Timings, figures_of, worth_retaking
from benchmarks.everything.scenes import LAST_SCENES, SCENES
from benchmarks.everything.sides import never_timed, seeded
from benchmarks.everything.stage import ScreenName, open_stage
from benchmarks.everything.stopwatch import Cost
from benchmarks.everything.terminal import WITH_DATABASE, WITHOUT_DATABASE
from cli.main import COMMANDS
from cli.simulator.internals import as_the_bot
from tests.support.workers import do_without_database_threads


@pytest.fixture
async def stage(tmp_path, monkeypatch):
    do_without_database_threads(monkeypatch)
    await databases.make(str(tmp_path / "small.db"), databases.SMALL, 1)
    async with open_stage(str(tmp_path / "small.db")) as stage:
        yield stage


async def test_the_scenes_reach_every_command_button_menu_form_and_autocomplete(stage, monkeypatch):
    monkeypatch.setattr("service.puzzles.supply.Supply.prepare", lambda *_: None)  # slow
    crawler = Crawler(stage)
    for scene in (*SCENES, *LAST_SCENES):
        with seeded(scene.subject):
            await crawler.crawl(scene)
    assert never_timed(stage.routes, stage.costs) == []


async def test_a_refusal_is_not_timed_and_its_route_is_named(stage):
    await stage.tap_id(stage.ann, "hand:1234567")
    await stage.tap_id(stage.ann, "menu")
    assert never_timed(["hand", "menu"], stage.costs) == ["hand"]


async def test_the_stopwatch_counts_the_bots_work_alone(stage):
    async def spin():
        until = time.thread_time() + 0.05
        while time.thread_time() < until:
            pass

    stage.stopwatch.start()
    await asyncio.create_task(spin())
    assert stage.stopwatch.read().on_loop == 0
    with as_the_bot(stage.env):
        spinning = asyncio.create_task(spin())
    await spinning
    assert stage.stopwatch.read().on_loop >= 50


def test_every_terminal_command_is_timed():
    assert WITH_DATABASE.keys() | WITHOUT_DATABASE.keys() == COMMANDS.keys()


def test_the_figures_are_the_worst_medians_with_long_jobs_aside():
    def side(stats, export):
        costs = {
            ScreenName("move", "play", "chromeld yardstick"): [Cost(2, 2, 1)],
            ScreenName("/stats"): [Cost(each / 2, each, 1, 4) for each in stats],
            ScreenName("privacy-export"): [Cost(export, export, 3)],
        }
        return Timings(costs, costs, ["hand"])

    figures = figures_of({"sqlite": [side([4, 4, 90], 5), side([1, 20, 24], 500)]})
    assert figures["slowest_screen_large_vs_small"] == 5
    assert figures["  large vs small: /stats, sqlite"] == 5
    assert figures["slowest_screen_vs_move"] == 5
    assert figures["slowest_screen_with_its_jobs_vs_move"] == 7
    assert figures["long_jobs_longest_step_vs_move"] == 1.5
    assert figures["screens_not_timed"] == 1 and "  not timed: hand" in figures


MOVE = ScreenName("move", "play", "chromeld yardstick")
STATS, HELP, MENU = ScreenName("/stats"), ScreenName("/help"), ScreenName("/menu")


def samples(ms, count=3):
    return [Cost(ms, ms, 1)] * count


def test_only_screens_near_a_target_are_retaken_and_moves_with_them():
    small = {MOVE: samples(2), STATS: samples(1), HELP: samples(5.6), MENU: samples(3)}
    assert worth_retaking(small, small | {STATS: samples(1.9)}) == {STATS, HELP, MOVE}
    small.pop(HELP)
    assert worth_retaking(small, small) == set()


@pytest.mark.parametrize(("ms", "count", "growth"), [(5, 7, 1.25), (20, 7, 5), (5, 2, 3)])
def test_retakes_replace_the_first_samples_for_better_or_worse_unless_fewer(ms, count, growth):
    def side(first, again):
        costs = {MOVE: samples(2), STATS: samples(first), ScreenName("privacy-export"): samples(1)}
        return Timings(costs, costs, [], {MOVE: samples(4), STATS: samples(again, count)})

    figures = figures_of({"sqlite": [side(2, 4), side(6, ms)]})
    assert figures["slowest_screen_large_vs_small"] == growth
    assert figures["slowest_screen_vs_move"] == growth  # against a move of the same rounds
    assert figures["largest_growth_before_retakes_sqlite"] == 3
    assert figures["most_moves_before_retakes_sqlite"] == 3
