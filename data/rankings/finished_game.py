"""A finished game, as results and ratings need it."""

from dataclasses import dataclass

RATED_BOARDS = ("chromeld", "chromawerks")
SOLO_BOARDS = ("solo1", "solo2")
DAILY_BOARD = "daily"
BOARDS = (*RATED_BOARDS, *SOLO_BOARDS, DAILY_BOARD)


@dataclass(frozen=True)
class Finisher:
    seat: int
    user_id: int | None  # None for a computer, or for someone who erased their data
    name: str
    place: int
    won: bool


@dataclass(frozen=True)
class FinishedGame:
    table_id: int
    guild_id: int | None  # None in a DM
    board: str
    finishers: tuple[Finisher, ...]
    drawn: bool
    # It counts for ratings or boards: no computer sat in, and no hint was taken.
    ranked: bool
    finished_at: float
    score: int | None = None  # of a solitaire; None if Solo 1 or the daily puzzle was given up
    actions: int | None = None
    day: int | None = None  # of a daily puzzle: days since 1970, in UTC
