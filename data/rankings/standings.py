"""Each player's line on each board, kept up to date as games end.

Lock the players before changing their lines.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass
from datetime import UTC, datetime
from itertools import product
from typing import NamedTuple

from data.people.players import placeholders, scope
from data.rankings.finished_game import DAILY_BOARD, FinishedGame, Finisher, rated_boards
from data.rankings.ratings import RatingChange
from data.storage.database import Row, Transaction

ALL_TIME = 0

_TIME_BITS = 33
_LESSER_BITS = 16
_MOST_WINS = 2 ** (63 - _TIME_BITS - _LESSER_BITS) - 1
_POSITION = "guild_id, board, period, sort_key"
_FIGURES = "played, won, rating, provisional, score, actions"
_PUT_LINE = (
    f"INSERT INTO standings (user_id, board, period, guild_id, listed, sort_key, {_FIGURES})"
    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    " ON CONFLICT (user_id, board, period, guild_id) DO UPDATE SET"
    " sort_key = excluded.sort_key, played = excluded.played, won = excluded.won,"
    " rating = excluded.rating, provisional = excluded.provisional,"
    " score = excluded.score, actions = excluded.actions"
)


@dataclass(frozen=True)
class Standing:
    played: int = 0
    won: int = 0
    rating: int | None = None
    provisional: bool = False
    score: int | None = None
    actions: int | None = None


class Line(NamedTuple):
    standing: Standing
    reached_at: float

    def key(self, board: str, period: int) -> int:
        return sort_key(board, period, *self)


def month_of(time: float) -> int:
    """The period of a month's board, as YYYYMM in UTC."""
    moment = datetime.fromtimestamp(time, UTC)
    return moment.year * 100 + moment.month


def sort_key(board: str, period: int, standing: Standing, reached_at: float) -> int:
    """A board's whole order in one number, which one index can hold.

    The lowest leads. Of two equals, the one who got there first stays ahead.
    """
    half = 1 << (_LESSER_BITS - 1)
    if board == DAILY_BOARD:
        greater, lesser = 0, standing.actions or 0
    elif board not in rated_boards():
        greater, lesser = -(standing.score or 0), standing.actions or 0
    elif period == ALL_TIME:
        greater, lesser = standing.provisional, half - (standing.rating or 0)
    else:
        greater, lesser = -min(standing.won, _MOST_WINS), standing.played
    merit = (greater << _LESSER_BITS) + min(lesser, 2 * half - 1)
    return (merit << _TIME_BITS) + int(reached_at)


def tier_of(key: int) -> int:
    """The lowest key of those who are level with this one but for the time."""
    return key >> _TIME_BITS << _TIME_BITS


async def enter(
    tx: Transaction,
    game: FinishedGame,
    changes: Mapping[int, RatingChange],
    listed: Collection[int],
) -> None:
    """Count a ranked game on its boards. `changes` is by seat, and `listed` holds user ids."""
    guild_id = scope(game.guild_id)
    periods = [ALL_TIME, month_of(game.finished_at)] if game.day is None else [game.day]
    left, joined = [], []
    for each, period in product(game.finishers, periods):
        if each.user_id is None or (game.board in rated_boards() and each.seat not in changes):
            continue
        shown = each.user_id in listed
        old, new = await _enter_line(tx, game, period, each, changes.get(each.seat), shown)
        if shown:
            joined.append((guild_id, game.board, period, new))
            if old is not None:
                left.append((guild_id, game.board, period, old))
    await count_in_tiers(tx, joined=joined, left=left)


async def replace_lines(
    tx: Transaction,
    guild_id: int,
    user_ids: Sequence[int],
    boards: Sequence[str],
    lines: Mapping[tuple[int, str, int], Line],
    listed: Collection[int],
) -> None:
    """Leave these players with exactly these lines, by player, board and period, on `boards`."""
    rows = await tx.rows(
        f"SELECT user_id, board, period, listed, sort_key, {_FIGURES} FROM standings"
        # "+ 0" keeps SQLite from walking the whole board.
        f" WHERE user_id IN ({placeholders(user_ids)}) AND board IN ({placeholders(boards)})"
        " AND guild_id + 0 = ?",
        *user_ids,
        *boards,
        guild_id,
    )
    old = {tuple(row[:3]): tuple(row[3:]) for row in rows}
    new = {}
    for where, line in lines.items():
        shown = old[where][0] if where in old else where[0] in listed
        new[where] = (shown, line.key(*where[1:]), *vars(line.standing).values())
    await tx.execute_many(
        "DELETE FROM standings WHERE user_id = ? AND board = ? AND period = ? AND guild_id = ?",
        [(*where, guild_id) for where in old if where not in new],
    )
    await tx.execute_many(
        _PUT_LINE, [(*where, guild_id, *row) for where, row in new.items() if old.get(where) != row]
    )
    await count_in_tiers(
        tx,
        joined=[(guild_id, *where[1:], row[1]) for where, row in new.items() if row[0]],
        left=[(guild_id, *where[1:], row[1]) for where, row in old.items() if row[0]],
    )


async def set_listed(tx: Transaction, user_id: int, listed: bool) -> None:
    """Put a player on every board where they have a line, or take them off."""
    moved = await tx.rows(
        f"UPDATE standings SET listed = ? WHERE user_id = ? AND listed <> ? RETURNING {_POSITION}",
        listed,
        user_id,
        listed,
    )
    await count_in_tiers(tx, joined=moved if listed else (), left=() if listed else moved)


async def count_in_tiers(tx: Transaction, *, joined: Iterable[Row], left: Iterable[Row]) -> None:
    """Rows are server, board, period and sort key. One order of locking rules out deadlock."""
    growth = Counter((*board, tier_of(key)) for *board, key in joined)
    growth.subtract((*board, tier_of(key)) for *board, key in left)
    await tx.execute_many(
        "INSERT INTO tiers (guild_id, board, period, first_key, players) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (guild_id, board, period, first_key)"
        " DO UPDATE SET players = tiers.players + excluded.players",
        sorted((*tier, players) for tier, players in growth.items() if players),
    )


async def _enter_line(
    tx: Transaction,
    game: FinishedGame,
    period: int,
    finisher: Finisher,
    change: RatingChange | None,
    listed: bool,
) -> tuple[int | None, int]:
    """The line's sort key before and after."""
    line = (finisher.user_id, game.board, period, scope(game.guild_id))
    rows = await tx.rows(
        "SELECT sort_key, played, won FROM standings"
        " WHERE user_id = ? AND board = ? AND period = ? AND guild_id = ?",
        *line,
    )
    old_key, played, won = rows[0] if rows else (None, 0, 0)
    if change is None:
        standing = Standing(score=game.score, actions=game.actions)
    else:
        standing = Standing(played + 1, won + finisher.won, change.after, change.provisional)
    key = sort_key(game.board, period, standing, game.finished_at)
    if change is None and old_key is not None and old_key <= key:
        return old_key, old_key
    await tx.execute(_PUT_LINE, *line, listed, key, *astuple(standing))
    return old_key, key
