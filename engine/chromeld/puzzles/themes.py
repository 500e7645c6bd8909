"""The five published tips, each as something that every solution of a run must do."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise

from engine.chromeld.cards import COLOR_OF, PENALTY, WILD_DRAW_4
from engine.chromeld.puzzles.specs import ATTACK, HOLD_COLOR, KEEP_COLORS, NAME_COLOR, SAVE_WILD
from engine.chromeld.state import Move

Line = Sequence[Move]

NEARLY_OUT = (2, 3)  # cards
_HOLDERS = "SR"


def _saves_wild(line: Line) -> bool:
    """A Wild Draw 4 waits, and then changes to a colour that nothing else reaches."""
    return line[0].card != WILD_DRAW_4 and any(
        wild.card == WILD_DRAW_4 and wild.color != COLOR_OF[before.card]
        for before, wild in pairwise(line[:-1])
    )


def _names_another_color(line: Line) -> bool:
    """It names a colour of which the hand holds fewer than of another."""
    for index, move in enumerate(line[:-1]):
        held = Counter(filter(None, (COLOR_OF[later.card] for later in line[index + 1 :])))
        if move.color and held[move.color] < max(held.values(), default=0):
            return True
    return False


def _attacks(line: Line) -> bool:
    return line[0].card in PENALTY


def _crosses_colors(line: Line) -> bool:
    """Three colours or more are played, with a change that a matching symbol makes."""
    colors = [COLOR_OF[move.card] for move in line]
    return len(set(colors) - {None}) >= 3 and any(a and b and a != b for a, b in pairwise(colors))


def _holds_color(line: Line) -> bool:
    """Two Skips or Reverses in a row keep a colour for a third card."""
    return any(
        first.card[0] == second.card[0] == COLOR_OF[third.card]
        and first.card[1] in _HOLDERS
        and second.card[1] in _HOLDERS
        for first, second, third in zip(line, line[1:], line[2:], strict=False)
    )


SHOWN_BY: dict[str, Callable[[Line], bool]] = {
    SAVE_WILD: _saves_wild,
    NAME_COLOR: _names_another_color,
    ATTACK: _attacks,
    KEEP_COLORS: _crosses_colors,
    HOLD_COLOR: _holds_color,
}
