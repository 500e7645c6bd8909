"""Chromeld's guided game."""

from engine.game import Json
from engine.record import Record
from service.lessons import Lesson, Step

_HANDS: Json = {
    "hands": [["R7", "G4", "GS", "B5"], ["R4", "G9", "B1", "Y3", "Y8"]],
    "draw": ["W", "Y1", "R0", "B2", "G6"],
    "discard": ["R2"],
}

LESSON = Lesson(
    Record("chromeld", 2, 0, position=_HANDS),
    (
        Step(("play R7", "play G4", "play GS", "play B5"), "play R7", "play R4"),
        Step(("play G4", "play GS", "play B5"), "play G4", "play G9"),
        Step(("play GS", "play B5", "draw"), "play GS"),
        Step(("play B5", "draw"), "draw"),
        Step(("play W R", "play W G", "play W B", "play W Y"), "play W B", "play B1"),
        Step(("play B5", "draw"), "play B5"),
    ),
)
