"""Writes each player's line on each leaderboard. `leaderboard_order.py` decides the order.

The `tiers` table counts tied players, so that finding a place needs no scan of the whole board.
Lock the players before changing their lines.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import astuple
from itertools import product

from data.announcements import daily_posts
from data.people.players import placeholders, scope, some_in_server
from data.rankings.finished_game import DAILY_BOARD, FinishedGame, rated_boards
from data.rankings.leaderboard_order import ALL_TIME, BoardLine, Standing, sort_key, tier_of
from data.rankings.month_points import Score, month_of
from data.rankings.ratings import RatingChange
from data.storage.database import Row, Transaction, Value

KEPT_OFF = "(hidden = 1 OR departed = 1)"  # an SQL condition on `listings`

_FIGURES = "played, won, rating, provisional, score, actions, points, beaten"
# PostgreSQL's stored plan is for a board of the usual size. "+ 0" keeps it from walking one.
ONE_LINE = "user_id = ? AND board = ? AND period = ? AND guild_id + 0 = ?"
_PUT_LINE = (
    f"INSERT INTO standings (user_id, board, period, guild_id, listed, sort_key, {_FIGURES})"
    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    " ON CONFLICT (user_id, board, period, guild_id) DO UPDATE SET"
    " sort_key = excluded.sort_key, played = excluded.played, won = excluded.won,"
    " rating = excluded.rating, provisional = excluded.provisional,"
    " score = excluded.score, actions = excluded.actions,"
    " points = excluded.points, beaten = excluded.beaten"
)


async def add_game(
    tx: Transaction,
    game: FinishedGame,
    changes: Mapping[int, RatingChange],
    scores: Mapping[int, Score],
    listed: Collection[int],
) -> None:
    """Adds a ranked game to its boards. `changes` and `scores` are by seat.

    `listed` has the ids of the players who are shown. `scores` is empty unless the month is ranked
    by points.
    """
    guild_id = scope(game.guild_id)
    periods = [ALL_TIME, month_of(game.finished_at)] if game.day is None else [game.day]
    people = {
        each.user_id: each
        for each in game.finishers
        if each.user_id is not None and (each.seat in changes or game.board not in rated_boards())
    }
    stored = await _figures_so_far(tx, guild_id, game.board, periods, people)
    left, joined = [], []
    lines: list[tuple[Value, ...]] = []
    for (user_id, each), period in product(people.items(), periods):
        old_key, played, won = stored.get((user_id, period), (None, 0, 0))
        if (change := changes.get(each.seat)) is None:
            standing = Standing(score=game.score, actions=game.actions)
        else:
            standing = Standing(played + 1, won + each.won, change.after, change.provisional)
        if period != ALL_TIME and each.seat in scores:
            standing = standing.with_score(scores[each.seat])
        key = sort_key(game.board, period, standing, game.finished_at)
        if change is None and old_key is not None and old_key <= key:
            key = old_key  # a solitaire's line keeps its best score
        else:
            line = user_id, game.board, period, guild_id
            lines.append((*line, user_id in listed, key, *astuple(standing)))
        if user_id in listed:
            joined.append((guild_id, game.board, period, key))
            if old_key is not None:
                left.append((guild_id, game.board, period, old_key))
    await tx.execute_many(_PUT_LINE, lines)
    await count_in_tiers(tx, joined=joined, left=left)


async def replace_lines(
    tx: Transaction,
    guild_id: int,
    user_ids: Sequence[int],
    boards: Sequence[str],
    lines: Mapping[tuple[int, str, int], BoardLine],
    listed: Collection[int],
) -> None:
    """Replaces these players' lines on `boards`. The keys of `lines` are player, board, period."""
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
        f"DELETE FROM standings WHERE {ONE_LINE}",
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
    sql = f"SELECT listed, sort_key, {_FIGURES} FROM standings WHERE {ONE_LINE}"
    for listed, old_key, *figures in await tx.rows(sql, *line):
        standing = Standing(*figures).with_score(score)
        key = sort_key(board, month, standing, old_key - tier_of(old_key))
        await tx.execute(_PUT_LINE, *line, listed, key, *astuple(standing))
        if listed:
            where = guild_id, board, month
            await count_in_tiers(tx, joined=[(*where, key)], left=[(*where, old_key)])


async def relist(tx: Transaction, user_id: int, on_boards: bool) -> None:
    """Shows or hides each of a player's lines, by `listings` and their own `on_boards` setting."""
    moved = await tx.rows(
        "UPDATE standings SET listed = 1 - listed WHERE user_id = ? AND listed <> CASE"
        f" WHEN guild_id IN (SELECT guild_id FROM listings WHERE user_id = ? AND {KEPT_OFF})"
        " THEN 0 ELSE ? END RETURNING listed, guild_id, board, period, sort_key",
        user_id,
        user_id,
        int(on_boards),
    )
    await count_in_tiers(
        tx,
        joined=[position for listed, *position in moved if listed],
        left=[position for listed, *position in moved if not listed],
    )


async def count_in_tiers(tx: Transaction, *, joined: Iterable[Row], left: Iterable[Row]) -> None:
    """Each row is a server, board, period and sort key. Writing in order avoids deadlocks."""
    growth = Counter((*board, tier_of(key)) for *board, key in joined)
    growth.subtract((*board, tier_of(key)) for *board, key in left)
    await tx.execute_many(
        "INSERT INTO tiers (guild_id, board, period, first_key, players) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (guild_id, board, period, first_key)"
        " DO UPDATE SET players = tiers.players + excluded.players",
        sorted((*tier, players) for tier, players in growth.items() if players),
    )
    # Every solve, void, erasure and change of listing comes this way.
    days = {(guild_id, day) for guild_id, board, day, _ in growth if board == DAILY_BOARD}
    await daily_posts.note_board_changes(tx, days)


async def _figures_so_far(
    tx: Transaction, guild_id: int, board: str, periods: Sequence[int], user_ids: Collection[int]
) -> dict[tuple[int, int], Row]:
    """The sort key, games and wins of these players' lines, by player and period."""
    if not user_ids:
        return {}
    rows = await tx.rows(
        "SELECT user_id, period, sort_key, played, won FROM standings"
        f" WHERE board = ? AND period IN ({placeholders(periods)}) AND {some_in_server(user_ids)}",
        board,
        *periods,
        guild_id,
        *user_ids,
    )
    return {(user_id, period): figures for user_id, period, *figures in rows}
