"""A player's figures in one server, or in DMs."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from data.people.players import POOL, placeholders, scope
from data.puzzles.streaks import best_daily_streak, daily_streak
from data.rankings.counting import COUNTED
from data.rankings.finished_game import DAILY_BOARD, EVER, rated_boards, solo_boards
from data.rankings.leaderboard_order import ALL_TIME
from data.rankings.ratings import STARTING_RATING, reset_after
from data.storage.database import Reader, Row
from engine.computers import AUTO, LEVELS


@dataclass(frozen=True)
class Tally:
    played: int = 0
    won: int = 0
    drawn: int = 0
    both_lost: int = 0  # in a head-to-head record: the two tied behind a third player

    @property
    def lost(self) -> int:
        return self.played - self.won - self.drawn - self.both_lost


@dataclass(frozen=True)
class GameStats:
    rated: Tally
    unrated: Tally  # with a computer at the table
    rating: int | None
    provisional: bool
    win_streak: int  # rated and unrated games alike
    best_win_streak: int
    # The rating before the first rated game since any reset, and after each.
    rating_series: tuple[int, ...]
    casual: Tally = Tally()  # unrated, between people
    # The levels met, weakest first. A game counts for the strongest computer at its table.
    by_level: dict[str, Tally] = field(default_factory=dict, hash=False)

    @property
    def played(self) -> int:
        return self.rated.played + self.unrated.played + self.casual.played


@dataclass(frozen=True)
class Best:
    score: int
    actions: int


@dataclass(frozen=True)
class Profile:
    """Bests and daily streaks are the player's own, wherever they were earned."""

    games: dict[str, GameStats]  # has both rated games
    solitaires_played: dict[str, int]  # has every solitaire
    bests: dict[str, Best]
    daily_streak: int
    best_daily_streak: int
    dailies_played: int = 0  # here, whether solved or not


class _Kind(NamedTuple):
    """What a game is tallied by. A long career has only a few dozen of these."""

    board: str
    won: int
    drawn: int
    ranked: int
    casual: int
    computer_level: str | None


# A career can have thousands of rows, so they stay plain tuples: a kind, and then the rating.
_BOARD, _WON, _RATING = 0, 1, len(_Kind._fields)
_OWN = f"FROM results WHERE user_id = ? AND guild_id = ? AND {COUNTED}"


async def load(reader: Reader, guild_id: int | None, user_id: int, today: int) -> Profile:
    whose = user_id, scope(guild_id)
    rows = await reader.rows(
        f"SELECT {', '.join(_Kind._fields)}, rating_after {_OWN} ORDER BY finished_at, table_id",
        *whose,
    )
    by_board = defaultdict[str, list[Row]](list)
    for row in rows:
        by_board[row[_BOARD]].append(row)
    since = await reset_after(reader, scope(guild_id), user_id)
    return Profile(
        games={game: await _stats(reader, whose, by_board[game], since) for game in rated_boards()},
        solitaires_played={solo: len(by_board[solo]) for solo in solo_boards()},
        bests=await _bests(reader, user_id),
        daily_streak=await daily_streak(reader, user_id, today),
        best_daily_streak=await best_daily_streak(reader, user_id),
        dailies_played=len(by_board[DAILY_BOARD]),
    )


async def record_against(
    reader: Reader, guild_id: int | None, user_id: int, other_id: int, until: float = EVER
) -> dict[str, Tally]:
    """The head-to-head record in each rated game. Finishing above the other is a win.

    Games across servers are left out, or they would reveal the account behind a stranger's name.
    """
    games_of = (
        "SELECT table_id FROM results WHERE user_id = ? AND guild_id = ? AND finished_at <= ?"
    )
    rows = await reader.rows(
        "SELECT mine.board, COUNT(*),"
        " COUNT(*) FILTER (WHERE mine.place < theirs.place),"
        " COUNT(*) FILTER (WHERE mine.place = theirs.place AND mine.drawn = 1),"
        " COUNT(*) FILTER (WHERE mine.place = theirs.place AND mine.drawn = 0)"
        " FROM results mine"
        " JOIN results theirs ON theirs.table_id = mine.table_id AND theirs.seat <> mine.seat"
        # The index alone tells which games they shared. "+ 0" keeps SQLite to those.
        f" WHERE mine.table_id IN ({games_of} INTERSECT {games_of})"
        " AND mine.user_id + 0 = ? AND theirs.user_id + 0 = ?"
        " AND mine.voided = 0 AND mine.ruling IS NULL AND theirs.ruling IS NULL"
        f" AND NOT (mine.guild_id = {POOL} AND mine.ranked = 1) AND mine.pooled = 0"
        " GROUP BY mine.board",
        *(user_id, scope(guild_id), until, other_id, scope(guild_id), until, user_id, other_id),
    )
    return dict.fromkeys(rated_boards(), Tally()) | {row[0]: Tally(*row[1:]) for row in rows}


async def servers_of(reader: Reader, user_id: int, most: int) -> dict[int, int]:
    """How many games they finished in each server, the one where they played last first."""
    rows = await reader.rows(
        f"SELECT guild_id, COUNT(*) FROM results WHERE user_id = ? AND guild_id > {POOL}"
        f" AND {COUNTED} GROUP BY guild_id ORDER BY MAX(finished_at) DESC LIMIT ?",
        user_id,
        most,
    )
    return {row[0]: row[1] for row in rows}


async def _bests(reader: Reader, user_id: int) -> dict[str, Best]:
    rows = await reader.rows(
        "SELECT board, score, actions FROM standings WHERE user_id = ? AND period = ?"
        f" AND board IN ({placeholders(solo_boards())}) ORDER BY sort_key DESC",
        user_id,
        ALL_TIME,
        *solo_boards(),
    )
    return {board: Best(score, actions) for board, score, actions in rows}  # the best comes last


async def _stats(
    reader: Reader, whose: tuple[int, int], rows: Sequence[Row], since: float
) -> GameStats:
    """Of one game's rows. Ratings up to `since` have been reset."""
    rated = [row for row in rows if row[_RATING] is not None]
    series, provisional = await _since_reset(reader, whose, rated, since) if rated else ((), True)
    rated_kinds = _kinds(rated)
    others = _kinds(row for row in rows if row[_RATING] is None)
    runs = [len(list(run)) * won for won, run in groupby(map(itemgetter(_WON), rows))]
    return GameStats(
        rated=_tally(rated_kinds),
        unrated=_tally({k: n for k, n in others.items() if not (k.ranked or k.casual)}),
        casual=_tally({k: n for k, n in others.items() if k.casual}),
        by_level={
            level: _tally(met)
            for level in (*LEVELS, AUTO)
            if (met := {k: n for k, n in others.items() if k.computer_level == level})
        },
        rating=series[-1] if series else STARTING_RATING if rated else None,
        provisional=provisional,
        win_streak=runs[-1] if runs else 0,
        best_win_streak=max(runs, default=0),
        rating_series=series,
    )


async def _since_reset(
    reader: Reader, whose: tuple[int, int], rated: Sequence[Row], since: float
) -> tuple[tuple[int, ...], bool]:
    """The rating's course, and whether it is still provisional."""
    games = f"{_OWN} AND board = ? AND rating_after IS NOT NULL AND finished_at"
    current = f"{games} > ? ORDER BY finished_at"
    [(before_reset, start, provisional)] = await reader.rows(
        f"SELECT (SELECT COUNT(*) {games} <= ?),"
        f" (SELECT rating_before {current}, table_id LIMIT 1),"
        f" (SELECT provisional {current} DESC, table_id DESC LIMIT 1)",
        *(*whose, rated[0][_BOARD], max(since, -EVER)) * 3,
    )
    if start is None:
        return (), True
    return (start, *map(itemgetter(_RATING), rated[before_reset:])), bool(provisional)


def _kinds(rows: Iterable[Row]) -> dict[_Kind, int]:
    counted = Counter(map(itemgetter(*range(_RATING)), rows))
    return {_Kind._make(kind): games for kind, games in counted.items()}


def _tally(kinds: Mapping[_Kind, int]) -> Tally:
    won = sum(games for kind, games in kinds.items() if kind.won)
    drawn = sum(games for kind, games in kinds.items() if kind.drawn)
    return Tally(sum(kinds.values()), won, drawn)
