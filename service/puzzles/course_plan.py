"""What a course is made of. Each game has its own in `service/games/<game>/course.py`."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from engine.puzzles.kinds import KIND_OF_THEME
from engine.puzzles.model import Puzzle
from engine.puzzles.set_positions import puzzle_in
from engine.record import Record


@dataclass(frozen=True, eq=False)
class Exercise:
    """A position in which every solution uses the theme's idea."""

    theme: str
    record: Record


class CourseLesson(NamedTuple):
    name: str  # it is stored as progress, and is part of the keys of its texts
    exercises: tuple[Exercise, ...]


@cache
def puzzle_of(exercise: Exercise) -> Puzzle:
    """The first call searches for some milliseconds, so make it off the event loop."""
    return puzzle_in(KIND_OF_THEME[exercise.theme], exercise.record, compiled=False)
