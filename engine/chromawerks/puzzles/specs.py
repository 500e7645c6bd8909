"""ChromaWerks' kinds of puzzle, and the ideas that they can teach."""

from engine.game import PuzzleSpec

MIDDLE_CARD = "middle-card"  # it shows broken machinery, so it must be turned or replaced
SLIDES = "slides"  # two or more, and nothing else, finish the grid
LOCKING = "locking"  # a win in two begins by locking more cards against Swaps
SWAP = "swap"  # only a Swap wins
SPOILING = "spoiling"  # only a Swap stops the win

PUZZLES = {
    "finish": PuzzleSpec(
        "engine.chromawerks.puzzles.finish:Finish",
        lengths={1: 700, 2: 1000, 3: 1300, 4: 1600, 5: 1900, 6: 2200, 7: 2500},
        themes={MIDDLE_CARD: range(1, 8), SLIDES: range(2, 5)},
        needs_worker=True,
    ),
    "win": PuzzleSpec(
        "engine.chromawerks.puzzles.duels:Win",
        lengths={1: 880, 2: 1550},
        themes={LOCKING: range(2, 3), SWAP: range(1, 3)},
    ),
    "defend": PuzzleSpec(
        "engine.chromawerks.puzzles.duels:Defend",
        lengths={1: 1330},
        themes={SPOILING: range(1, 2)},
    ),
}
