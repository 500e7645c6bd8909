"""Chromeld's guided game."""

from engine.game import Json
from engine.record import Record
from service.help.lessons import Lesson, LessonStep

_HANDS: Json = {
    "hands": [["R7", "G4", "GS", "B5"], ["R4", "G9", "B1", "Y3", "Y8"]],
    "draw": ["W", "Y1", "R0", "B2", "G6"],
    "discard": ["R2"],
}

LESSON = Lesson(
    Record("chromeld", 2, 0, position=_HANDS),
    (
        LessonStep(("play R7", "play G4", "play GS", "play B5"), "play R7", "play R4"),
        LessonStep(("play G4", "play GS", "play B5"), "play G4", "play G9"),
        LessonStep(("play GS", "play B5", "draw"), "play GS"),
        LessonStep(("play B5", "draw"), "draw"),
        LessonStep(("play W R", "play W G", "play W B", "play W Y"), "play W B", "play B1"),
        LessonStep(("play B5", "draw"), "play B5"),
    ),
)
