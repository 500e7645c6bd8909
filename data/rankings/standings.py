"""Each player's line on each board, kept up to date as games end.

Lock the players before changing their lines.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass, replace
from itertools import product
from typing import NamedTuple

from data.people.players import placeholders, scope
from data.rankings.finished_game import DAILY_BOARD, FinishedGame, Finisher, rated_boards
from data.rankings.month_points import Score, month_of
from data.rankings.ratings import RatingChange
from data.storage.database import Row, Transaction

ALL_TIME = 0

_TIME_BITS = 33
_LESSER_BITS = 16
_MOST_WINS = 2 ** (63 - _TIME_BITS - _LESSER_BITS) - 1
_POINTS_BITS, _TIE_BITS = 11, 10  # with two tie-breaks, all that the time leaves
_POSITION = "guild_id, board, period, sort_key"
_FIGURES = "played, won, rating, provisional, score, actions, points, beaten"
_ONE_LINE = "user_id = ? AND board = ? AND period = ? AND guild_id = ?"
_PUT_LINE = (
    f"INSERT INTO standings (user_id, board, period, guild_id, listed, sort_key, {_FIGURES})"
    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    " ON CONFLICT (user_id, board, period, guild_id) DO UPDATE SET"
    " sort_key = excluded.sort_key, played = excluded.played, won = excluded.won,"
    " rating = excluded.rating, provisional = excluded.provisional,"
    " score = excluded.score, actions = excluded.actions,"
    " points = excluded.points, beaten = excluded.beaten"
)


@dataclass(frozen=True)
class Standing:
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
    """A board's whole order in one number, which one index can hold.

    The lowest leads. Of two equals, the one who got there first stays ahead.
    """
    if standing.points is not None:
        return (_merit_by_points(standing) << _TIME_BITS) + int(reached_at)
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


def _merit_by_points(standing: Standing) -> int:
    """By points, then people beaten, then wins. Each stops at the most that its bits hold."""
    points, packed = standing.points or 0, 0
    for figure, bits in (
        (points, _POINTS_BITS),
        (standing.beaten or 0, _TIE_BITS),
        (max(standing.won - points, 0), _TIE_BITS),
    ):
        packed = (packed << bits) + min(figure, (1 << bits) - 1)
    return (1 << (63 - _TIME_BITS)) - 1 - packed


def tier_of(key: int) -> int:
    """The lowest key of those who are level with this one but for the time."""
    return key >> _TIME_BITS << _TIME_BITS


async def enter(
    tx: Transaction,
    game: FinishedGame,
    changes: Mapping[int, RatingChange],
    scores: Mapping[int, Score],
    listed: Collection[int],
) -> None:
    """Count a ranked game on its boards. `listed` holds user ids; the others are by seat.

    `scores` has the month's score of each seat that is rated, if the month goes by points.
    """
    guild_id = scope(game.guild_id)
    periods = [ALL_TIME, month_of(game.finished_at)] if game.day is None else [game.day]
    left, joined = [], []
    for each, period in product(game.finishers, periods):
        if each.user_id is None or (game.board in rated_boards() and each.seat not in changes):
            continue
        shown = each.user_id in listed
        score = None if period == ALL_TIME else scores.get(each.seat)
        old, new = await _enter_line(tx, game, period, each, changes.get(each.seat), score, shown)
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
    lines: Mapping[tuple[int, str, int], BoardLine],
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
        f"DELETE FROM standings WHERE {_ONE_LINE}",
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


async def set_points(tx: Transaction, line: tuple[int, str, int, int], score: Score) -> None:
    """`line` is a player, board, month and server. If there is none, nothing changes."""
    _, board, month, guild_id = line
    sql = f"SELECT listed, sort_key, {_FIGURES} FROM standings WHERE {_ONE_LINE}"
    for listed, old_key, *figures in await tx.rows(sql, *line):
        standing = Standing(*figures).with_score(score)
        key = sort_key(board, month, standing, old_key - tier_of(old_key))
        await tx.execute(_PUT_LINE, *line, listed, key, *astuple(standing))
        if listed:
            where = guild_id, board, month
            await count_in_tiers(tx, joined=[(*where, key)], left=[(*where, old_key)])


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
    score: Score | None,
    listed: bool,
) -> tuple[int | None, int]:
    """The line's sort key before and after."""
    line = (finisher.user_id, game.board, period, scope(game.guild_id))
    rows = await tx.rows(f"SELECT sort_key, played, won FROM standings WHERE {_ONE_LINE}", *line)
    old_key, played, won = rows[0] if rows else (None, 0, 0)
    if change is None:
        standing = Standing(score=game.score, actions=game.actions)
    else:
        standing = Standing(played + 1, won + finisher.won, change.after, change.provisional)
    if score is not None:
        standing = standing.with_score(score)
    key = sort_key(game.board, period, standing, game.finished_at)
    if change is None and old_key is not None and old_key <= key:
        return old_key, old_key
    await tx.execute(_PUT_LINE, *line, listed, key, *astuple(standing))
    return old_key, key
