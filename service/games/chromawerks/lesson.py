"""ChromaWerks' guided game."""

from engine.game import Json
from engine.record import Record
from service.help.lessons import Lesson, LessonStep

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


LESSON = Lesson(
    Record("chromawerks", 2, 0, {"limit": 0}, _GRIDS),
    (
        LessonStep(("flip 1 h", "flip 1 v", "rotate 1"), "flip 1 h", "rotate 1"),
        LessonStep(("flip 7 h", "flip 7 v", "rotate 7"), "rotate 7", "flip 9 v"),
        LessonStep(("slide 9 3", "slide 9 7", "slide 9 1"), "slide 9 3", "rotate 3"),
        LessonStep(("swap 1 5", "swap 9 5", "swap 9 2"), "swap 9 5"),
    ),
)
