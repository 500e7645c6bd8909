"""From each screen's times to the two figures, and the names of the worst screens."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import median
from types import MappingProxyType
from typing import NamedTuple

from benchmarks.everything.crawler import LONG_JOBS
from benchmarks.everything.stage import ScreenName
from benchmarks.everything.stopwatch import Cost
from benchmarks.everything.table_scenes import YARDSTICK

NAMED = 12  # of the worst screens
MOST_GROWTH, MOST_MOVES = 2, 3  # the targets
RETAKEN_FROM, MOST_RETAKEN = 0.9, 10  # a share of a target; screens on each kind of database

Costs = Mapping[ScreenName, Sequence[Cost]]


class Timings(NamedTuple):
    first_round: Costs  # in which the bot draws its sprites and reads its texts
    later_rounds: Costs
    gaps: Sequence[str] = ()  # the routes that were never timed, and the scenes that broke off
    retakes: Costs = MappingProxyType({})  # fresh samples of `worth_retaking`


class _Typical(NamedTuple):
    """A screen's medians, and a move's time on the loop in the same rounds."""

    cost: Cost
    move: float


def worth_retaking(small: Costs, large: Costs) -> set[ScreenName]:
    """The screens that look worst, perhaps by chance, and the moves to measure them against."""
    sides = _typical(small), _typical(large)
    share_of_target = {
        name: max(
            sides[1][name].cost.in_all / sides[0][name].cost.in_all / MOST_GROWTH,
            *(side[name].cost.on_loop / side[name].move / MOST_MOVES for side in sides),
        )
        for name in small.keys() & large.keys()
    }
    worst = sorted(share_of_target, key=share_of_target.__getitem__, reverse=True)[:MOST_RETAKEN]
    near = {name for name in worst if share_of_target[name] > RETAKEN_FROM}
    return near and near | set(filter(_is_a_move, {*small, *large}))


def figures_of(runs: Mapping[str, Sequence[Timings]], named: int = NAMED) -> dict[str, float]:
    """`runs` has the small and the large database's timings, for each kind of database."""
    growth: dict[str, float] = {}
    on_loop: dict[str, float] = {}
    with_jobs: dict[str, float] = {}
    steps: dict[str, float] = {}
    cold: dict[str, float] = {}
    others: dict[str, float] = {}
    uncompared = 0  # only one side's data led to them; they are still measured against a move
    for kind, timings in runs.items():
        small, large = (_typical(each.later_rounds) for each in timings)
        others[f"largest_growth_before_retakes_{kind}"] = max(_growth(small, large).values())
        others[f"most_moves_before_retakes_{kind}"] = max(
            cost.on_loop / move
            for name, (cost, move) in (*small.items(), *large.items())
            if name.route not in LONG_JOBS
        )
        retaken = _well_retaken(timings)
        others[f"screens_retaken_{kind}"] = len(retaken)
        for size, side, screens in zip(("small", "large"), timings, (small, large), strict=True):
            others[f"move_on_loop_{size}_{kind}_ms"] = _of_a_move(side.later_rounds)
            if retaken:
                screens |= {k: v for k, v in _typical(side.retakes).items() if k in retaken}
            for name, (cost, move) in screens.items():
                if name.route in LONG_JOBS:
                    steps[f"{name}, {size} {kind}"] = cost.longest_step / move
                else:
                    on_loop[f"{name}, {size} {kind}"] = cost.on_loop / move
                    with_jobs[f"{name}, {size} {kind}"] = (cost.on_loop + cost.scheduled) / move
            for name, (first, *_) in side.first_round.items():
                cold[f"{name}, {size} {kind}"] = first.longest_step
        uncompared += len(small.keys() ^ large.keys())
        growth |= {f"{name}, {kind}": each for name, each in _growth(small, large).items()}
        for name in sorted(name for name in large if name.route in LONG_JOBS):
            others[f"ms of {name}, large {kind}"] = large[name].cost.in_all
    gaps = Counter(gap for timings in runs.values() for side in timings for gap in side.gaps)
    return {
        "screens_not_timed": len(gaps),
        **{f"  not timed: {gap}": sides for gap, sides in gaps.items()},
        "screens_compared": len(growth),
        "screens_on_one_side_only": uncompared,
        "screens_over_2_large_vs_small": sum(each > MOST_GROWTH for each in growth.values()),
        **_worst("slowest_screen_large_vs_small", "large vs small", growth, named),
        "screens_over_3_moves": len(
            {name.rpartition(",")[0] for name, moves in on_loop.items() if moves > MOST_MOVES}
        ),
        **_worst("slowest_screen_vs_move", "vs move", on_loop, named),
        **_worst("slowest_screen_with_its_jobs_vs_move", "with jobs vs move", with_jobs, named),
        **_worst("long_jobs_longest_step_vs_move", "step vs move", steps, 1),
        **_worst("first_use_longest_step_ms", "first step's ms", cold, 1),
        **others,
    }


def _well_retaken(timings: Sequence[Timings]) -> set[ScreenName]:
    """Those with more samples than before on both sides. Some screens need a lucky deal."""
    return {
        name
        for name in timings[0].retakes
        if not _is_a_move(name)
        and all(len(each.retakes.get(name, ())) > len(each.later_rounds[name]) for each in timings)
    }


def _typical(costs: Costs) -> dict[ScreenName, _Typical]:
    move = _of_a_move(costs)
    return {
        name: _Typical(Cost(*map(median, zip(*each, strict=True))), move)
        for name, each in costs.items()
    }


def _growth(
    small: Mapping[ScreenName, _Typical], large: Mapping[ScreenName, _Typical]
) -> dict[ScreenName, float]:
    return {
        name: large[name].cost.in_all / small[name].cost.in_all
        for name in sorted(small.keys() & large.keys())
        if name.route not in LONG_JOBS
    }


def _is_a_move(name: ScreenName) -> bool:
    return name.route == "move" and name.subject.endswith(YARDSTICK)


def _of_a_move(costs: Costs) -> float:
    return median(cost.on_loop for name, each in costs.items() if _is_a_move(name) for cost in each)


def _worst(key: str, label: str, values: Mapping[str, float], most: int) -> dict[str, float]:
    worst = sorted(values, key=values.__getitem__, reverse=True)[:most]
    return {key: values[worst[0]], **{f"  {label}: {name}": values[name] for name in worst}}
