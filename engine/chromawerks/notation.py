"""Moves as people type them: `flip 5 h`, `Slide 1 3`, `place 1 5`."""

from engine.chromawerks.state import Move
from engine.errors import UnreadableMove, excerpt
from engine.reading import is_number, move_words

_AXES = {
    **dict.fromkeys(("h", "horizontal", "horizontally"), "h"),
    **dict.fromkeys(("v", "vertical", "vertically"), "v"),
}


def read_move(text: str) -> Move:
    match [int(word) if is_number(word) else word for word in move_words(text)]:
        case ["flip", int(cell), str(axis)] if axis in _AXES:
            return Move("flip", cell, axis=_AXES[axis])
        case [str("rotate" | "swap" as kind), int(cell)]:
            return Move(kind, cell)
        case [str("slide" | "swap" as kind), int(cell), int(other)]:
            return Move(kind, cell, other)
        case ["place", int(grid), int(cell)]:
            return Move("place", cell, grid=grid)
        case [str("resign" | "stop" as kind)]:
            return Move(kind)
    raise UnreadableMove("chromawerks-unreadable-move", typed=excerpt(text))
