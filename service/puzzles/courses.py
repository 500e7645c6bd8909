"""The source of the courses' puzzles. They are never rated."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from data.puzzles import course_progress
from data.puzzles.attempts import Attempt
from data.storage.database import Transaction
from engine.errors import Refusal
from engine.puzzles.model import Status
from service.games.registry import COURSES
from service.puzzles.course_plan import CourseLesson, puzzle_of
from service.puzzles.trainer import Solver, Source
from service.workers.pool import Workers

COURSE = "course"  # this source's name


class Place(NamedTuple):
    """One exercise of a course. Both numbers count from 0."""

    game: str
    number: int  # of the lesson
    part: int = 0

    @property
    def lesson(self) -> CourseLesson:
        return COURSES[self.game][self.number]

    @property
    def ends_lesson(self) -> bool:
        return self.part + 1 == len(self.lesson.exercises)

    @property
    def choice(self) -> str:
        return f"{self.game} {self.lesson.name} {self.part}"


def place_of(choice: str) -> Place:
    for game, lessons in COURSES.items():
        for number, lesson in enumerate(lessons):
            for part in range(len(lesson.exercises)):
                if (place := Place(game, number, part)).choice == choice:
                    return place
    raise Refusal("button-unknown")


@dataclass(frozen=True)
class CoursePuzzles(Source):
    workers: Workers

    async def pose(self, solver: Solver, choice: str, latest: Sequence[Attempt]) -> Attempt:
        place = place_of(choice)
        for attempt in latest:
            if attempt.tag == choice and attempt.status is Status.GO_ON and not attempt.is_shown:
                return attempt
        puzzle = await self.workers.light(puzzle_of, place.lesson.exercises[place.part])
        return Attempt(puzzle, COURSE, tag=choice)

    async def note_end(self, tx: Transaction, solver: Solver, attempt: Attempt) -> None:
        """Help is part of learning, so it counts however they got there."""
        place = place_of(attempt.tag)
        if place.ends_lesson:
            await course_progress.add(tx, solver.user_id, place.game, place.lesson.name)
