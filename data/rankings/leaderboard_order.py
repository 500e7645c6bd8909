"""The order of every leaderboard: who ranks above whom, and the tie-breaks.

The order is stored with each line, as `sort_key`. A change here also needs a migration that
computes the stored keys and `tiers` again.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from data.rankings.finished_game import DAILY_BOARD, PUZZLE_BOARD, rated_boards
from data.rankings.month_points import Score

ALL_TIME = 0  # as a board's period. Other periods are months as YYYYMM, or days.

_TIME_BITS = 33
_TIE_BREAK_BITS = 16
_MOST_WINS = 2 ** (63 - _TIME_BITS - _TIE_BREAK_BITS) - 1
_POINTS_BITS, _POINTS_TIE_BREAK_BITS = 11, 10  # points and two tie-breaks fill what the time leaves


@dataclass(frozen=True)
class Standing:
    """A player's figures on one leaderboard."""

    played: int = 0
    won: int = 0
    rating: int | None = None
    provisional: bool = False
    score: int | None = None
    actions: int | None = None
    points: int | None = None  # in a month that goes by points
    beaten: int | None = None

    def with_score(self, score: Score) -> "Standing":
        return replace(self, points=score.points, beaten=score.beaten)


class BoardLine(NamedTuple):
    standing: Standing
    reached_at: float

    def key(self, board: str, period: int) -> int:
        return sort_key(board, period, *self)


def sort_key(board: str, period: int, standing: Standing, reached_at: float) -> int:
    """Packs a player's rank into one integer, so that an index can sort by it.

    The lowest key leads. The low bits hold the time, so of two tied players the earlier is first.
    """
    if standing.points is not None:
        return (_rank_by_points(standing) << _TIME_BITS) + int(reached_at)
    half = 1 << (_TIE_BREAK_BITS - 1)
    if board == DAILY_BOARD:  # fewest actions
        first, tie_break = 0, standing.actions or 0
    elif board not in (*rated_boards(), PUZZLE_BOARD):  # a solitaire: score, then fewest actions
        first, tie_break = -(standing.score or 0), standing.actions or 0
    elif period == ALL_TIME:  # established players before provisional ones, then highest rating
        first, tie_break = standing.provisional, half - (standing.rating or 0)
    else:  # a month from before points: most wins, then fewest games
        first, tie_break = -min(standing.won, _MOST_WINS), standing.played
    rank = (first << _TIE_BREAK_BITS) + min(tie_break, 2 * half - 1)
    return (rank << _TIME_BITS) + int(reached_at)


def _rank_by_points(standing: Standing) -> int:
    """A month: most points, then people beaten, then wins. Each is capped to fit its bits."""
    points, packed = standing.points or 0, 0
    for figure, bits in (
        (points, _POINTS_BITS),
        (standing.beaten or 0, _POINTS_TIE_BREAK_BITS),
        (max(standing.won - points, 0), _POINTS_TIE_BREAK_BITS),
    ):
        packed = (packed << bits) + min(figure, (1 << bits) - 1)
    return (1 << (63 - _TIME_BITS)) - 1 - packed


def tier_of(key: int) -> int:
    """A tier is a group of tied players. This is their key with the time left out."""
    return key >> _TIME_BITS << _TIME_BITS
