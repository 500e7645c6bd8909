"""A short guided game of each kind, played with the real engine from a set position."""

from dataclasses import replace
from typing import NamedTuple

from engine.errors import Refusal
from engine.game import Json
from engine.record import Record

LEARNER, TEACHER = 0, 1


class Step(NamedTuple):
    offered: tuple[str, ...]
    taught: str
    answer: str | None = None  # the teacher's move, if the turn passes


class Lesson(NamedTuple):
    start: Record
    steps: tuple[Step, ...]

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


_HANDS: Json = {
    "hands": [["R7", "G4", "GS", "B5"], ["R4", "G9", "B1", "Y3", "Y8"]],
    "draw": ["W", "Y1", "R0", "B2", "G6"],
    "discard": ["R2"],
}
_GRIDS: Json = {
    "grids": [
        [
            *("RYYB/YXBR", "YBRR/XBYR", "RYBB/XYRB"),
            *("XRBY/BRYY", "RRYB/BYRX", "YXRB/RBYB"),
            *("RBYX/YYBR", "YBXR/RYBR", "RBRY/RYXB"),
        ],
        [
            *("YXRB/YRBY", "YBBR/BXRY", "BRBY/YXBR"),
            *("RYBY/BYXR", "BXYR/BYRB", "RYRB/BXRY"),
            *("YRBB/XBRY", "YBXR/YRYB", "BYXR/YRRB"),
        ],
    ]
}

LESSONS = {
    "chromeld": Lesson(
        Record("chromeld", 2, 0, position=_HANDS),
        (
            Step(("play R7", "play G4", "play GS", "play B5"), "play R7", "play R4"),
            Step(("play G4", "play GS", "play B5"), "play G4", "play G9"),
            Step(("play GS", "play B5", "draw"), "play GS"),
            Step(("play B5", "draw"), "draw"),
            Step(("play W R", "play W G", "play W B", "play W Y"), "play W B", "play B1"),
            Step(("play B5", "draw"), "play B5"),
        ),
    ),
    "chromawerks": Lesson(
        Record("chromawerks", 2, 0, {"limit": 0}, _GRIDS),
        (
            Step(("flip 1 h", "flip 1 v", "rotate 1"), "flip 1 h", "rotate 1"),
            Step(("flip 7 h", "flip 7 v", "rotate 7"), "rotate 7", "flip 9 v"),
            Step(("slide 9 3", "slide 9 7", "slide 9 1"), "slide 9 3", "rotate 3"),
            Step(("swap 1 5", "swap 9 5", "swap 9 2"), "swap 9 5"),
        ),
    ),
}
