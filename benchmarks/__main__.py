"""Measure Chromatable. docs/benchmarks.md gives the method behind each figure."""

import argparse
import json
import sys
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from tqdm import tqdm

from benchmarks.commits import BASELINE, is_known

# Pictures come before any part that would draw into their caches.
PARTS = (
    *("engine", "pictures", "store", "rate_limit", "move_cost", "live", "throughput"),
    *("fairness", "boards", "matching", "voiding", "solver"),
    *("reviews", "tournament", "seats", "puzzle_making", "puzzle_ratings", "waiting", "levels"),
    *("next_puzzle", "puzzle_choice", "arena", "announcements", "new_names", "round_trips"),
    *("exporting", "everything"),
)


class Target(NamedTuple):
    limit: float
    is_floor: bool = False
    up_to: float | None = None  # with this, `limit` is the lower end of a range

    def __str__(self) -> str:
        if self.up_to is not None:
            return f"{self.limit:g} to {self.up_to:g}"
        return f"{'at least' if self.is_floor else 'at most'} {self.limit:g}"

    def met_by(self, value: float) -> bool:
        if self.up_to is not None:
            return self.limit <= value <= self.up_to
        return value >= self.limit if self.is_floor else value <= self.limit


TARGETS = {
    "engine_vs_rlcard": Target(1, is_floor=True),
    "picture_vs_plain_pillow": Target(3, is_floor=True),
    **{f"picture_largest_kb_{of}": Target(60) for of in ("chromeld", "chromawerks", "hand")},
    **{
        f"review_{game}{how}_slowest_s": Target(3)
        for game in ("chromeld", "chromawerks")
        for how in ("", "_without_numba")
    },
    **{
        f"tournament_{game}_{key}": Target(limit)
        for game in ("chromeld", "chromawerks")
        for key, limit in (
            *(("slowest_pairing_s", 1), ("paired_s", 1), ("tables_up_vs_limit", 1.5)),
            *(("press_elsewhere_ms", 1000), ("early_clocks", 0)),
        )
    },
    **{f"arena_result{part}_late_vs_early": Target(2) for part in ("", "_undrawn")},
    "novice_vs_beginner_percent": Target(50, up_to=70),
    **{
        f"auto_chromawerks_{name}_percent": Target(40, up_to=60)
        for name in ("novice", "learner", "regular", "racer", "near_expert")
    },
    **{f"next_puzzle{how}_p95_ms": Target(100) for how in ("", "_without_numba")},
    **{
        f"puzzles_with_{looks}_looks_solved_percent": Target(50, up_to=75)
        for looks in (8, 32, 128, 512, 2048)
    },
    "match_among_10000_ms": Target(50),
    "match_cost_at_10x_waiting": Target(2),
    "move_cost_at_10x_tables": Target(1.2),
    "limited_requests_per_move_chromeld": Target(2),
    "limited_requests_per_move_chromawerks": Target(1),
    "limited_requests_per_move_chromawerks_after_15_min": Target(0.5),
    "forced_draws_by_hand_percent": Target(2),
    **{f"watching{how}_vs_baseline": Target(0.5) for how in ("", "_with_jump_in")},
    **{f"watching{how}_moves_untold": Target(0) for how in ("", "_with_jump_in")},
    "watching_jump_ins_hurried": Target(0),
    **{f"nudge_when_away_{pace}_s": Target(10) for pace in ("fast", "normal")},
    "limited_requests_per_move_chromeld_with_nudges": Target(2),
    "limited_requests_per_move_chromawerks_with_nudges": Target(1),
    **{f"announcements_{each}_vs_limit": Target(1.5) for each in ("daily", "first_of_month")},
    "flat_out_vs_discords_limit": Target(1.2, is_floor=True),
    "export_extra_mb": Target(30),
    "memory_with_new_names_growth_percent": Target(5),
    "start_to_ready_s": Target(3),
    "bot_cpu_vs_baseline": Target(1.25),
    "press_median_ms": Target(20),
    "press_p99_ms": Target(100),
    "memory_without_experts_mb": Target(160),
    "bot_peak_mb": Target(300),
    **{f"board_{page}_page_ms": Target(20) for page in ("first", "middle", "last", "daily_last")},
    **{f"history_{page}_page_ms": Target(20) for page in ("first", "last")},
    "screens_not_timed": Target(0),
    "slowest_screen_large_vs_small": Target(2),
    "slowest_screen_vs_move": Target(3),
}


def as_table(parts: Mapping[str, Mapping[str, float]]) -> str:
    width = max(len(key) for figures in parts.values() for key in figures)
    lines = []
    for part, figures in parts.items():
        lines += ["", part]
        for key, value in figures.items():
            line = f"  {key:{width}}  {value:>10,.{0 if value >= 100 or value % 1 == 0 else 2}f}"
            if target := TARGETS.get(key):
                line += f"  {target!s:12}  {'met' if target.met_by(value) else 'MISSED'}"
            lines.append(line)
    return "\n".join(lines[1:])


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="fewer samples")
    parser.add_argument("--json", action="store_true", help="print one JSON object, not a table")
    parser.add_argument(
        "--only", action="append", choices=PARTS, metavar="NAME", help=f"one of {', '.join(PARTS)}"
    )
    parser.add_argument(
        "--baseline", default=BASELINE, metavar="COMMIT", help=f"for move_cost; default: {BASELINE}"
    )
    arguments = parser.parse_args(argv)
    chosen = [part for part in PARTS if part in (arguments.only or PARTS)]
    if "engine" in chosen and find_spec("rlcard") is None:
        print("The engine's benchmark needs RLCard: pip install rlcard", file=sys.stderr)
        return 2
    if "move_cost" in chosen and not is_known(arguments.baseline):
        print(f"move_cost needs git, and a clone that has {arguments.baseline}", file=sys.stderr)
        return 2
    parts = {}
    with tqdm(chosen, unit="part", leave=False, disable=None) as progress:
        for part in progress:
            progress.set_description(part)
            more = {"baseline": arguments.baseline} if part == "move_cost" else {}
            parts[part] = import_module(f"benchmarks.{part}").measure(arguments.quick, **more)
    if arguments.json:
        print(json.dumps({key: part[key] for part in parts.values() for key in part}, indent=2))
    else:
        print(as_table(parts))
    return 0


if __name__ == "__main__":
    sys.exit(main())
