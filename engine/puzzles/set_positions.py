"""Puzzles from positions that were chosen elsewhere, such as a lesson's."""

from engine.puzzles.generating import pose
from engine.puzzles.kinds import load
from engine.puzzles.model import Puzzle
from engine.record import Record


def puzzle_in(name: str, record: Record, *, compiled: bool = True) -> Puzzle:
    """Raises `ValueError` if the record's start is no puzzle of the kind with this name."""
    kind, state = load(name, compiled), record.start()
    seen, actions = kind.as_seen(state), kind.actions(state)
    if seen is None or actions is None or not (puzzle := pose(name, kind, seen, actions)):
        raise ValueError(f"This position is no {name} puzzle")
    return puzzle
