"""A finished game, as results and ratings need it."""

from dataclasses import dataclass
from enum import StrEnum

from engine.games import GAMES

DAILY_BOARD = "daily"
PUZZLE_BOARD = "puzzles"
EVER = 1e18  # a time later than any game


def rated_boards() -> tuple[str, ...]:
    return tuple(GAMES)


def solo_boards() -> tuple[str, ...]:
    return tuple(board for game in GAMES.values() for board in game.solitaires)


def all_boards() -> tuple[str, ...]:
    return (*rated_boards(), *solo_boards(), DAILY_BOARD, PUZZLE_BOARD)


class Departure(StrEnum):
    NO_SHOW = "no-show"  # left or timed out without a move of their own
    QUICK_FORFEIT = "quick-forfeit"  # gave up after only a few


@dataclass(frozen=True)
class Finisher:
    seat: int
    user_id: int | None  # None for a computer, or for someone who erased their data
    name: str
    place: int
    won: bool
    departure: str | None = None  # a `Departure`
    username: str = ""  # see `Seat.username`


@dataclass(frozen=True)
class FinishedGame:
    table_id: int
    guild_id: int | None  # None in a DM
    board: str
    finishers: tuple[Finisher, ...]
    drawn: bool
    # It counts for ratings or boards: it is rated, or a solitaire without a hint.
    ranked: bool
    finished_at: float
    score: int | None = None  # of a solitaire; None if giving it up left no score
    actions: int | None = None
    day: int | None = None  # of a daily puzzle: days since 1970, in UTC
    casual: bool = False  # unrated, though no computer sat in
    computer_level: str | None = None  # of the strongest that sat in
    pooled: bool = False  # its players were matched across servers
    aborted: bool = False  # by its players' agreement
    changed_seats: frozenset[int] = frozenset()  # they bring nobody a win or a loss
    played_out: bool = False  # to its end and unaided, so that its win counts for badges
