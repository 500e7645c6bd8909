"""Chromeld's kind of puzzle. Its themes are the five published tips."""

from engine.game import PuzzleSpec

SAVE_WILD, NAME_COLOR, ATTACK = "save-wild", "name-color", "attack"
KEEP_COLORS, HOLD_COLOR = "keep-colors", "hold-color"

PUZZLES = {
    "go-out": PuzzleSpec(
        "engine.chromeld.puzzles.go_out:GoOut",
        lengths={2: 560, 3: 700, 4: 900, 5: 1150, 6: 1350, 7: 1650, 8: 1900},
        themes={
            SAVE_WILD: range(3, 9),
            NAME_COLOR: range(4, 8),
            ATTACK: range(2, 9),
            KEEP_COLORS: range(4, 9),
            HOLD_COLOR: range(3, 8),
        },
    ),
}
