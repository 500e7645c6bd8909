"""ChromaWerks' course."""

from engine.chromawerks.puzzles.specs import LOCKING, MIDDLE_CARD, SLIDES, SPOILING, SWAP
from engine.chromawerks.state import DUEL, SOLO_1
from engine.record import Record
from service.puzzles.course_plan import CourseLesson, Exercise


def _exercise(theme: str, *grids: str) -> Exercise:
    """The solver's grid comes first."""
    options = {"mode": SOLO_1 if len(grids) == 1 else DUEL}
    position = {"grids": [grid.split() for grid in grids], "pile": []}
    return Exercise(theme, Record("chromawerks", len(grids), 0, options, position))


_TURN_THE_MIDDLE = _exercise(
    MIDDLE_CARD,
    "YYRB/YBRX YXBR/RYYB BBRY/YRBX RBYR/RXBY RXYB/BRRY RBYX/YYBR RRBY/RYBX RYBB/XYRB YRXB/RBBY",
)
_MIDDLE_AND_A_SLIDE = _exercise(
    MIDDLE_CARD,
    "YXRB/YRBY BYBR/BRXY XBRY/YRBB BRYX/BBYR RXYB/BRRY RYYB/YXBR XBYR/YBRR RYXB/BRYB YBYR/RXYB",
)
_TWO_SLIDES = _exercise(
    SLIDES,
    "RBYR/RXBY YRXB/BRYR RXBY/BYRY YRRB/BYXR BYRB/BXYR YXBR/BRBY YBRR/XBYR RBBY/YRXB BBYR/BRYX",
)
_THREE_SLIDES = _exercise(
    SLIDES,
    "RYYB/YXBR BYRB/BXYR RXYB/YBYR YBBR/BXRY YRBB/XBRY YRBY/YXRB RBYB/YXRB BRYY/XRBY YRYB/YBXR",
)
_LOCK_AND_WIN = _exercise(
    LOCKING,
    "YXBR/BRBY YXBR/RYYB BYRY/RXBY RBRY/RYXB BRYB/RYXB RYBY/BYXR XYBR/RBYY YBRY/BRXY XRBY/BRYY",
    "YRBB/XBRY YXRB/RBYB RBYR/RXBY XBYR/YBRR BRRY/RXYB YBBR/BXRY BRYX/BBYR RYRB/BXRY BYRR/XRYB",
)
_SWAP_TO_WIN = _exercise(
    SWAP,
    "BYRR/XRYB YXRB/YRBY YRBR/BXYR YRYB/YBXR RBBY/YRXB BYYR/RBXY RXYB/BRRY BYXR/RYBY YRXB/BRYR",
    "BRYB/RYXB RBYB/YXRB YBRR/XBYR XBRY/YRBB XRBY/BRYY RBXY/YBRB RYBB/XYRB YYBR/RBYX YBXR/RYBR",
)
_SWAP_TO_SPOIL = _exercise(
    SPOILING,
    "RYBY/BYXR YXBR/RYYB BXRY/RYRB YRBY/YXRB YXRB/RBYB BRBY/YXBR XRYB/BYRR YBXR/RYBR BYRY/RXBY",
    "XRBY/BRYY YRBR/BXYR BYRB/BXYR XYBR/RBYY YRRB/BYXR RYBB/XYRB RRBY/RYBX RBBY/YRXB BBRY/YRBX",
)

COURSE = (
    CourseLesson("middle-card", (_TURN_THE_MIDDLE, _MIDDLE_AND_A_SLIDE)),
    CourseLesson("slides", (_TWO_SLIDES, _THREE_SLIDES)),
    CourseLesson("locking", (_LOCK_AND_WIN,)),
    CourseLesson("swap", (_SWAP_TO_WIN, _SWAP_TO_SPOIL)),
)
