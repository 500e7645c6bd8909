"""Each player's line on each board, kept up to date as games end."""

from dataclasses import astuple, dataclass
from datetime import UTC, datetime

from data.database import Transaction
from data.finished import DAILY_BOARD, RATED_BOARDS, FinishedGame
from data.players import scope
from data.ratings import RatingChange

ALL_TIME = 0

_TIME_BITS = 33
_LESSER_BITS = 16
_MOST_WINS = 2 ** (63 - _TIME_BITS - _LESSER_BITS) - 1


@dataclass(frozen=True)
class Standing:
    played: int = 0
    won: int = 0
    rating: int | None = None
    provisional: bool = False
    score: int | None = None
    actions: int | None = None


def month_of(time: float) -> int:
    """The period of a month's board, as YYYYMM in UTC."""
    moment = datetime.fromtimestamp(time, UTC)
    return moment.year * 100 + moment.month


def sort_key(board: str, period: int, standing: Standing, reached_at: float) -> int:
    """A board's whole order in one number, so that a place is one count along an index.

    The lowest leads. Of two equals, the one who got there first stays ahead.
    """
    half = 1 << (_LESSER_BITS - 1)
    if board == DAILY_BOARD:
        greater, lesser = 0, standing.actions or 0
    elif board not in RATED_BOARDS:
        greater, lesser = -(standing.score or 0), standing.actions or 0
    elif period == ALL_TIME:
        greater, lesser = standing.provisional, half - (standing.rating or 0)
    else:
        greater, lesser = -min(standing.won, _MOST_WINS), standing.played
    merit = (greater << _LESSER_BITS) + min(lesser, 2 * half - 1)
    return (merit << _TIME_BITS) + int(reached_at)


async def enter(
    tx: Transaction,
    game: FinishedGame,
    user_id: int,
    *,
    won: bool,
    change: RatingChange | None,
    listed: bool,
) -> None:
    """Count a ranked game on its boards, for a player who is already locked."""
    periods = [ALL_TIME, month_of(game.finished_at)] if game.day is None else [game.day]
    for period in periods:
        line = (user_id, game.board, period, scope(game.guild_id))
        rows = await tx.rows(
            "SELECT sort_key, played, won FROM standings"
            " WHERE user_id = ? AND board = ? AND period = ? AND guild_id = ?",
            *line,
        )
        old_key, played, wins = rows[0] if rows else (None, 0, 0)
        if change is None:
            standing = Standing(score=game.score, actions=game.actions)
        else:
            standing = Standing(played + 1, wins + won, change.after, change.provisional)
        key = sort_key(game.board, period, standing, game.finished_at)
        if change is None and old_key is not None and old_key <= key:
            continue
        await tx.execute(
            "INSERT INTO standings (user_id, board, period, guild_id, listed, sort_key,"
            " played, won, rating, provisional, score, actions)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
            " ON CONFLICT (user_id, board, period, guild_id) DO UPDATE SET"
            " sort_key = excluded.sort_key, played = excluded.played, won = excluded.won,"
            " rating = excluded.rating, provisional = excluded.provisional,"
            " score = excluded.score, actions = excluded.actions",
            *line,
            listed,
            key,
            *astuple(standing),
        )
