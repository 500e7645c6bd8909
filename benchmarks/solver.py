"""The 3x3 solver beside its uncompiled self and plain breadth-first search, and the 4x4 search.

Times are CPU times, and include writing out the line. No tuning used these seeds.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import reduce
from pathlib import Path
from statistics import mean, median, quantiles

from engine.chromawerks.game import CHROMAWERKS
from engine.chromawerks.grid import Grid, is_finished
from engine.chromawerks.legality import own_grid_actions
from engine.chromawerks.solver.beam import short_line
from engine.chromawerks.solver.exact import shortest_line
from engine.chromawerks.solver.finish import after
from engine.chromawerks.state import SOLO_1, SOLO_2, Move, Options
from engine.record import Record

FIRST_SEED = 1_000_000


def _deals(mode: str, count: int) -> list[Grid]:
    seeds = range(FIRST_SEED, FIRST_SEED + count)
    return [CHROMAWERKS.deal(1, Options(mode), seed).grids[0] for seed in seeds]


def _timed(
    solve: Callable[[Grid], list[Move] | None], grids: Sequence[Grid]
) -> tuple[list[float], list[list[Move]]]:
    """Milliseconds for each grid, and its line, which is checked against the rules."""
    times, lines = [], []
    for grid in grids:
        started = time.process_time()
        line = solve(grid)
        times.append(1000 * (time.process_time() - started))
        if line is None or not is_finished(reduce(after, line, grid)):
            raise AssertionError(f"no finish for {grid}")
        lines.append(line)
    return times, lines


def _breadth_first(start: Grid) -> list[Move]:
    queue, seen = [(start, list[Move]())], {start}
    for grid, line in queue:
        for move in own_grid_actions(3):
            if (following := after(grid, move)) not in seen:
                if is_finished(following):
                    return [*line, move]
                seen.add(following)
                queue.append((following, [*line, move]))
    return []


def _command_seconds() -> tuple[float, float]:
    """The CPU and wall time of `solve`, from start to exit."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "deal.json")
        path.write_text(json.dumps(Record(CHROMAWERKS.name, 2, FIRST_SEED).to_json()))
        command = [sys.executable, str(Path(__file__).parents[1] / "bot.py"), "solve", str(path)]
        before, started = os.times(), time.perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        return sum(os.times()[2:4]) - sum(before[2:4]), time.perf_counter() - started


def measure(quick: bool) -> dict[str, float]:
    grids = _deals(SOLO_1, 1000 if quick else 20_000)
    shortest_line(grids[0])
    compiled, lines = _timed(shortest_line, grids)
    plain, _ = _timed(lambda grid: shortest_line(grid, compiled=False), grids[: len(grids) // 10])
    three_away = [
        reduce(after, line[:-3], grid)
        for grid, line in zip(grids[: 5 if quick else 20], lines, strict=False)
    ]
    wide, wide_lines = _timed(short_line, _deals(SOLO_2, 10 if quick else 100))
    cpu, wall = map(median, zip(*(_command_seconds() for _ in range(3)), strict=True))
    return {
        "solver_median_ms": median(compiled),
        "solver_p99_ms": quantiles(compiled, n=100)[-1],
        "solver_mean_actions": mean(map(len, lines)),
        "uncompiled_median_ms": median(plain),
        "uncompiled_p99_ms": quantiles(plain, n=100)[-1],
        "three_away_solver_ms": median(_timed(shortest_line, three_away)[0]),
        "three_away_breadth_first_ms": median(_timed(_breadth_first, three_away)[0]),
        "solve_command_cpu_s": cpu,
        "solve_command_wall_s": wall,
        "4x4_share_within_2_s": mean(taken <= 2000 for taken in wide),
        "4x4_median_ms": median(wide),
        "4x4_slowest_ms": max(wide),
        "4x4_mean_actions": mean(map(len, wide_lines)),
    }


if __name__ == "__main__":
    for name, value in measure(quick="--quick" in sys.argv).items():
        print(f"{name}: {value:.3f}")
