"""From each screen's times to the two figures, and the names of the worst screens."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import median

from benchmarks.everything.crawler import LONG_JOBS
from benchmarks.everything.sides import Costs, Timings
from benchmarks.everything.stage import ScreenName
from benchmarks.everything.stopwatch import Cost
from benchmarks.everything.table_scenes import YARDSTICK

NAMED = 12  # of the worst screens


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
        small, large = (_medians(each.later_rounds) for each in timings)
        for size, side, costs in zip(("small", "large"), timings, (small, large), strict=True):
            move = others[f"move_on_loop_{size}_{kind}_ms"] = _of_a_move(side.later_rounds)
            for name, cost in costs.items():
                if name.route in LONG_JOBS:
                    steps[f"{name}, {size} {kind}"] = cost.longest_step / move
                else:
                    on_loop[f"{name}, {size} {kind}"] = cost.on_loop / move
                    with_jobs[f"{name}, {size} {kind}"] = (cost.on_loop + cost.scheduled) / move
            for name, (first, *_) in side.first_round.items():
                cold[f"{name}, {size} {kind}"] = first.longest_step
        uncompared += len(small.keys() ^ large.keys())
        for name in sorted(small.keys() & large.keys()):
            if name.route in LONG_JOBS:
                others[f"ms of {name}, large {kind}"] = large[name].in_all
            else:
                growth[f"{name}, {kind}"] = large[name].in_all / small[name].in_all
    gaps = Counter(gap for timings in runs.values() for side in timings for gap in side.gaps)
    return {
        "screens_not_timed": len(gaps),
        **{f"  not timed: {gap}": sides for gap, sides in gaps.items()},
        "screens_compared": len(growth),
        "screens_on_one_side_only": uncompared,
        "screens_over_2_large_vs_small": sum(each > 2 for each in growth.values()),
        **_worst("slowest_screen_large_vs_small", "large vs small", growth, named),
        "screens_over_3_moves": len({k.rpartition(",")[0] for k, v in on_loop.items() if v > 3}),
        **_worst("slowest_screen_vs_move", "vs move", on_loop, named),
        **_worst("slowest_screen_with_its_jobs_vs_move", "with jobs vs move", with_jobs, named),
        **_worst("long_jobs_longest_step_vs_move", "step vs move", steps, 1),
        **_worst("first_use_longest_step_ms", "first step's ms", cold, 1),
        **others,
    }


def _medians(costs: Costs) -> dict[ScreenName, Cost]:
    return {name: Cost(*map(median, zip(*each, strict=True))) for name, each in costs.items()}


def _of_a_move(costs: Costs) -> float:
    return median(
        cost.on_loop
        for name, each in costs.items()
        if name.route == "move" and name.subject.endswith(YARDSTICK)
        for cost in each
    )


def _worst(key: str, label: str, values: Mapping[str, float], most: int) -> dict[str, float]:
    worst = sorted(values, key=values.__getitem__, reverse=True)[:most]
    return {key: values[worst[0]], **{f"  {label}: {name}": values[name] for name in worst}}
