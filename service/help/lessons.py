"""A short guided game, played with the real engine from a set position."""

from dataclasses import replace
from typing import NamedTuple

from engine.errors import Refusal
from engine.record import Record

LEARNER, TEACHER = 0, 1


class LessonStep(NamedTuple):
    offered: tuple[str, ...]
    taught: str
    answer: str | None = None  # the teacher's move, if the turn passes


class Lesson(NamedTuple):
    start: Record
    steps: tuple[LessonStep, ...]

    def after(self, count: int) -> Record:
        """The game after this many steps."""
        moves = []
        for step in self.steps[:count]:
            moves.append((LEARNER, step.taught))
            if step.answer:
                moves.append((TEACHER, step.answer))
        return replace(self.start, moves=tuple(moves))

    def check(self, number: int, text: str) -> None:
        """A forbidden move gets the same refusal as at a real table."""
        rules = self.start.rules
        rules.apply(self.after(number).replay().state, LEARNER, rules.read_move(text))
        if text != self.steps[number].taught:
            raise Refusal("guided-other-move")
