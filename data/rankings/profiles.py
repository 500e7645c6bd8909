"""A player's figures in one server, or in DMs."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from data.people.players import POOL, placeholders, scope
from data.puzzles.streaks import best_daily_streak, daily_streak
from data.rankings.counting import COUNTED
from data.rankings.finished_game import DAILY_BOARD, rated_boards, solo_boards
from data.rankings.leaderboard_order import ALL_TIME
from data.rankings.ratings import STARTING_RATING, reset_after
from data.storage.database import Reader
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


class _Result(NamedTuple):
    board: str
    won: int
    drawn: int
    rating_before: int
    rating_after: int | None
    provisional: int | None
    ranked: int
    casual: int
    finished_at: float
    computer_level: str | None


async def load(reader: Reader, guild_id: int | None, user_id: int, today: int) -> Profile:
    rows = await reader.rows(
        f"SELECT {', '.join(_Result._fields)} FROM results"
        f" WHERE user_id = ? AND guild_id = ? AND {COUNTED} ORDER BY finished_at, table_id",
        user_id,
        scope(guild_id),
    )
    results = [_Result._make(row) for row in rows]
    since = await reset_after(reader, scope(guild_id), user_id)
    return Profile(
        games={
            game: _stats([r for r in results if r.board == game], since) for game in rated_boards()
        },
        solitaires_played={solo: sum(r.board == solo for r in results) for solo in solo_boards()},
        bests=await _bests(reader, user_id),
        daily_streak=await daily_streak(reader, user_id, today),
        best_daily_streak=await best_daily_streak(reader, user_id),
        dailies_played=sum(result.board == DAILY_BOARD for result in results),
    )


async def record_against(
    reader: Reader, guild_id: int | None, user_id: int, other_id: int
) -> dict[str, Tally]:
    """The head-to-head record in each rated game. Finishing above the other is a win.

    Games across servers are left out, or they would reveal the account behind a stranger's name.
    """
    rows = await reader.rows(
        "SELECT mine.board, COUNT(*),"
        " COUNT(*) FILTER (WHERE mine.place < theirs.place),"
        " COUNT(*) FILTER (WHERE mine.place = theirs.place AND mine.drawn = 1),"
        " COUNT(*) FILTER (WHERE mine.place = theirs.place AND mine.drawn = 0)"
        " FROM results mine"
        " JOIN results theirs ON theirs.table_id = mine.table_id AND theirs.seat <> mine.seat"
        # "+ 0" keeps SQLite from walking all of their games for each of mine.
        " WHERE mine.user_id = ? AND mine.guild_id = ? AND theirs.user_id + 0 = ?"
        " AND mine.voided = 0 AND mine.ruling IS NULL AND theirs.ruling IS NULL"
        f" AND NOT (mine.guild_id = {POOL} AND mine.ranked = 1) AND mine.pooled = 0"
        " GROUP BY mine.board",
        user_id,
        scope(guild_id),
        other_id,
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


def _stats(results: Sequence[_Result], since: float) -> GameStats:
    rated = [result for result in results if result.rating_after is not None]
    current = [result for result in rated if result.finished_at > since]
    series = [result.rating_after for result in current if result.rating_after is not None]
    runs = [len(list(run)) * won for won, run in groupby(result.won for result in results)]
    return GameStats(
        rated=_tally(rated),
        unrated=_tally([result for result in results if not (result.ranked or result.casual)]),
        casual=_tally([result for result in results if result.casual]),
        by_level={
            level: _tally(met)
            for level in (*LEVELS, AUTO)
            if (met := [result for result in results if result.computer_level == level])
        },
        rating=series[-1] if current else STARTING_RATING if rated else None,
        provisional=not current or bool(current[-1].provisional),
        win_streak=runs[-1] if runs else 0,
        best_win_streak=max(runs, default=0),
        rating_series=(current[0].rating_before, *series) if current else (),
    )


def _tally(results: Sequence[_Result]) -> Tally:
    return Tally(len(results), sum(r.won for r in results), sum(r.drawn for r in results))
