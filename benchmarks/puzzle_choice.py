"""Whether a puzzle rating settles, and then picks puzzles that are neither too easy nor too hard.

Each scripted solver starts as a newcomer, and is given puzzles as `/puzzle` would choose them.
"""

from random import Random
from statistics import mean, pstdev

from benchmarks.puzzle_ratings import LOOKS
from benchmarks.puzzle_solvers import solves
from data.puzzles.puzzle_ratings import PuzzleRating
from engine.puzzles.generating import generate
from service.puzzles.rated import ANY, difficulty_for, kinds_of, suiting
from service.puzzles.supply import band_of

SEED = 7_000_000
SETTLING, SETTLED = 30, 150  # puzzles; a quick run takes a fifth


def _history(looks: int, puzzles: int) -> list[PuzzleRating]:
    chance, ratings = Random(SEED + looks), [PuzzleRating()]
    for _ in range(puzzles):
        difficulty = difficulty_for(ratings[-1])
        kind = chance.choice(suiting(kinds_of(ANY), difficulty))
        puzzle = generate(kind, chance.getrandbits(62), band_of(kind, difficulty))
        ratings.append(ratings[-1].after(puzzle, solves(puzzle, looks, chance)))
    return ratings


def measure(quick: bool) -> dict[str, float]:
    settling, settled = (count // (5 if quick else 1) for count in (SETTLING, SETTLED))
    figures: dict[str, float] = {}
    for looks in LOOKS:
        history = _history(looks, settling + settled)[settling:]
        points, key = [each.points for each in history], f"puzzles_with_{looks}_looks"
        figures |= {
            f"{key}_solved_percent": 100 * (history[-1].solved - history[0].solved) / settled,
            f"{key}_rating_after_settling": points[0],
            f"{key}_rating_mean": mean(points),
            f"{key}_rating_deviation": pstdev(points),
        }
    return figures
