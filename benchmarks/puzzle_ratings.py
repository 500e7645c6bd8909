"""Whether a puzzle's rating predicts that scripted solvers fail it. No tuning used these seeds.

An `order` is the chance that a failed puzzle is rated above a solved one, for one solver: the
area under the ROC curve. A rating that told nothing would get 0.5.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterable
from random import Random
from statistics import mean
from typing import NamedTuple

from benchmarks.puzzle_solvers import solves
from engine.puzzles.generating import generate
from engine.puzzles.kinds import KINDS
from engine.puzzles.model import Puzzle

FIRST_SEED = 4_000_000
PUZZLES = 150  # of each kind
LOOKS = (8, 32, 128, 512, 2048)
BANDS = {"below_1000": 1000, "1000_to_1499": 1500, "1500_to_1999": 2000, "from_2000": 10_000}


class Try(NamedTuple):
    puzzle: Puzzle
    looks: int
    failed: bool


def tries(count: int, strengths: Iterable[int] = LOOKS, first_seed: int = FIRST_SEED) -> list[Try]:
    seeds = range(first_seed, first_seed + count)
    puzzles = [generate(kind, seed) for kind in KINDS for seed in seeds]
    chance = Random(first_seed)
    return [
        Try(puzzle, looks, not solves(puzzle, looks, chance))
        for looks in strengths
        for puzzle in puzzles
    ]


def order(made: Iterable[Try], among: Callable[[Puzzle], object] = lambda puzzle: None) -> float:
    """Only puzzles for which `among` gives the same are compared."""
    groups: dict[object, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
    for puzzle, looks, failed in made:
        groups[looks, among(puzzle)][failed].append(puzzle.difficulty)
    pairs = [
        (harder > easier) + (harder == easier) / 2
        for solved, failures in groups.values()
        for easier in solved
        for harder in failures
    ]
    return mean(pairs) if pairs else 0.5


def measure(quick: bool) -> dict[str, float]:
    made = tries(PUZZLES // (10 if quick else 1))
    figures = {"puzzle_order": order(made)}
    for kind in KINDS:
        own = [each for each in made if each.puzzle.kind == kind]
        figures[f"puzzle_order_{kind}"] = order(own)
        figures[f"puzzle_order_{kind}_at_one_length"] = order(own, lambda puzzle: puzzle.actions)
    failures = defaultdict(list)
    for puzzle, looks, failed in sorted(made, key=lambda t: (t.looks, t.puzzle.difficulty)):
        band = next(name for name, limit in BANDS.items() if puzzle.difficulty < limit)
        failures[f"puzzles_failed_with_{looks}_looks_{band}"].append(failed)
    return figures | {name: mean(failed) for name, failed in failures.items()}


if __name__ == "__main__":
    for name, value in measure(quick="--quick" in sys.argv).items():
        print(f"{name}: {value:.2f}")
