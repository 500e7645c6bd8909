"""CPU time to make a puzzle of each kind and length, and to judge a whole solution."""

import sys
import time
from statistics import median

from engine.puzzles.generating import generate
from engine.puzzles.judging import judge, solution
from engine.puzzles.kinds import KINDS
from engine.puzzles.model import SOLVER

FIRST_SEED = 3_000_000
PUZZLES = 40  # of each kind and length


def _figures(kind: str, actions: int, count: int, compiled: bool) -> tuple[float, float, float]:
    """In milliseconds: the median and the slowest making, and the slowest judging."""
    making, judging = [], []
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        started = time.process_time()
        puzzle = generate(kind, seed, actions=actions, compiled=compiled)
        making.append(1000 * (time.process_time() - started))
        line = [move for seat, move in solution(puzzle, compiled=compiled) if seat == SOLVER]
        started = time.process_time()
        judge(puzzle, line, compiled=compiled)
        judging.append(1000 * (time.process_time() - started))
    return median(making), max(making), max(judging)


def measure(quick: bool) -> dict[str, float]:
    figures = {}
    for kind, spec in KINDS.items():
        # The other kinds are plain Python, and the same either way.
        for compiled in (True, False) if spec.needs_worker else (False,):
            generate(kind, 0, compiled=compiled)
            how = "" if compiled or not spec.needs_worker else "_without_numba"
            for actions in spec.lengths:
                found = _figures(kind, actions, PUZZLES // (8 if quick else 1), compiled)
                for name, value in zip(("median", "slowest", "judging"), found, strict=True):
                    figures[f"puzzle_{kind}_{actions}{how}_{name}_ms"] = value
    return figures


if __name__ == "__main__":
    for name, value in measure(quick="--quick" in sys.argv).items():
        print(f"{name}: {value:.1f}")
