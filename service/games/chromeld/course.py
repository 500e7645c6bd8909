"""Chromeld's course: the five published tips. A puzzle shows the side of each that search can
prove, and the lesson's text tells the rest."""

from engine.chromeld.cards import DECK
from engine.chromeld.puzzles.specs import ATTACK, HOLD_COLOR, KEEP_COLORS, NAME_COLOR, SAVE_WILD
from engine.record import Record
from service.puzzles.course_plan import CourseLesson, Exercise


def _lesson(theme: str, *deals: tuple[str, str, int]) -> CourseLesson:
    """A deal is the top card, the solver's hand, and how many cards the opponent holds."""
    positions = (
        {"hands": [hand.split(), list(DECK[:held])], "draw": [], "discard": [top]}
        for top, hand, held in deals
    )
    records = (Record("chromeld", 2, 0, position=position) for position in positions)
    return CourseLesson(theme, tuple(Exercise(theme, record) for record in records))


COURSE = (
    _lesson(HOLD_COLOR, ("Y6", "Y2 YS YR", 5), ("G2", "YS YR GS Y2 GR", 4)),
    _lesson(ATTACK, ("G3", "B3 BD GD", 2), ("BD", "B1 W4 GD GS", 3)),
    _lesson(SAVE_WILD, ("G2", "GR R5 W4", 4), ("Y1", "YR BS W4 B1", 2)),
    _lesson(KEEP_COLORS, ("G7", "GS GD YD YR BR", 4), ("Y8", "GS YR RS W4 RD", 3)),
    _lesson(NAME_COLOR, ("G8", "Y8 YD RD W4", 4), ("Y1", "W4 G7 GR BR YD", 5)),
)
