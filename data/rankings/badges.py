"""Badges. None is stored: each is read off the results, so a void takes it back.

Only a win that was played out unaided counts (`results.outplayed`). Wins against people count in
their own server. Feats alone or against the computer are the player's own, like their bests.
"""

from collections.abc import Iterable
from enum import StrEnum
from math import nextafter
from typing import NamedTuple

from data.people.players import placeholders, scope
from data.rankings.counting import COUNTED
from data.rankings.finished_game import EVER, rated_boards
from data.storage.database import Reader
from engine.computers import LEVELS, levels
from engine.games import GAMES
from engine.strength import levels_around


class Badge(StrEnum):
    """From the easiest to the hardest."""

    FIRST_WIN = "first-win"
    BEAT_NORMAL = "beat-normal"
    FULL_TABLE = "full-table"
    ALL_ROUNDER = "all-rounder"
    DAILY_WEEK = "daily-week"
    WIN_RUN = "win-run"
    BEAT_HARD = "beat-hard"
    FLAWLESS = "flawless"
    CHAMPION = "champion"
    MANY_WINS = "many-wins"
    DAILY_MONTH = "daily-month"
    BEAT_EXPERT = "beat-expert"


class Progress(NamedTuple):
    done: int
    needed: int

    @property
    def is_earned(self) -> bool:
        return self.done >= self.needed


Shelf = dict[Badge, Progress]

LEVEL_TO_BEAT = {Badge.BEAT_NORMAL: "normal", Badge.BEAT_HARD: "hard", Badge.BEAT_EXPERT: "expert"}
_RUN, _MANY_WINS, _FULL_TABLE, _WINS_FOR_A_TITLE = 5, 50, 4, 2
_DAYS = {Badge.DAILY_WEEK: 7, Badge.DAILY_MONTH: 30}
_RESULTS_PER_READ = 100  # at even odds, most first runs of five come sooner


def earned(shelf: Shelf) -> list[Badge]:
    return [badge for badge in Badge if badge in shelf and shelf[badge].is_earned]


async def shelf_of(reader: Reader, guild_id: int | None, user_id: int) -> Shelf:
    """Every badge, with how far the player has come."""
    wins = await _wins(reader, user_id, EVER)
    found = _for_wins(wins, scope(guild_id))
    has_won = found[Badge.FIRST_WIN].is_earned
    run = await _longest_run(reader, scope(guild_id), user_id, EVER) if has_won else 0
    found[Badge.WIN_RUN] = Progress(run, _RUN)
    found[Badge.CHAMPION] = Progress(await _has_earned_title(reader, guild_id, user_id), 1)
    found[Badge.FLAWLESS] = await _perfect_solitaires(reader, user_id, EVER)
    found |= await _for_dailies(reader, user_id, 2**31 - 1)
    return {badge: found[badge] for badge in Badge}


async def earned_by_win(
    reader: Reader, guild_id: int, user_id: int, time: float, is_rated: bool
) -> list[Badge]:
    """Those that the win which finished at `time` completed."""
    before = _for_wins(await _wins(reader, user_id, _just_before(time)), guild_id)
    after = _for_wins(await _wins(reader, user_id, time), guild_id)
    if is_rated and await _run_ending_at(reader, guild_id, user_id, time) == _RUN:
        earlier = await _longest_run(reader, guild_id, user_id, _just_before(time))
        before[Badge.WIN_RUN], after[Badge.WIN_RUN] = Progress(earlier, _RUN), Progress(_RUN, _RUN)
    return _gained(before, after)


async def earned_by_solitaire(reader: Reader, user_id: int, time: float) -> list[Badge]:
    before = await _perfect_solitaires(reader, user_id, _just_before(time))
    after = await _perfect_solitaires(reader, user_id, time)
    return _gained({Badge.FLAWLESS: before}, {Badge.FLAWLESS: after})


async def earned_by_daily(reader: Reader, user_id: int, day: int) -> list[Badge]:
    before = await _for_dailies(reader, user_id, day - 1)
    return _gained(before, await _for_dailies(reader, user_id, day))


def _just_before(time: float) -> float:
    return nextafter(time, 0)


def _gained(before: Shelf, after: Shelf) -> list[Badge]:
    return [badge for badge in earned(after) if not before[badge].is_earned]


class _Wins(NamedTuple):
    """A player's wins of one sort."""

    guild_id: int
    rated: int
    board: str
    computer_level: str | None
    auto_strength: int | None
    number: int
    most_beaten: int

    def beat(self, level: str) -> bool:
        """That level or a stronger one. `auto` counts as the level that it had reached."""
        met = self.computer_level
        if self.auto_strength is not None:
            met = levels_around(self.auto_strength)[0]
        return met in LEVELS[LEVELS.index(level) :]


async def _wins(reader: Reader, user_id: int, until: float) -> list[_Wins]:
    sort = "guild_id, ranked, board, computer_level, auto_strength"
    rows = await reader.rows(
        f"SELECT {sort}, COUNT(*), MAX(outplayed) FROM results"
        f" WHERE user_id = ? AND outplayed > 0 AND voided = 0 AND finished_at <= ? GROUP BY {sort}",
        user_id,
        until,
    )
    return [_Wins._make(row) for row in rows]


def _for_wins(wins: list[_Wins], guild_id: int) -> Shelf:
    rated = [each for each in wins if each.rated and each.guild_id == guild_id]
    total = sum(each.number for each in rated)

    def beaten_in_every_game(badge: Badge) -> Progress:
        level = LEVEL_TO_BEAT[badge]
        games = [game for game in rated_boards() if level in levels(game)]
        return _in_each(games, (each.board for each in wins if each.beat(level)))

    return {
        Badge.FIRST_WIN: Progress(total, 1),
        Badge.MANY_WINS: Progress(total, _MANY_WINS),
        Badge.FULL_TABLE: Progress(any(each.most_beaten + 1 >= _FULL_TABLE for each in rated), 1),
        Badge.ALL_ROUNDER: _in_each(rated_boards(), (each.board for each in rated)),
        Badge.BEAT_NORMAL: Progress(min(beaten_in_every_game(Badge.BEAT_NORMAL).done, 1), 1),
        Badge.BEAT_HARD: beaten_in_every_game(Badge.BEAT_HARD),
        Badge.BEAT_EXPERT: beaten_in_every_game(Badge.BEAT_EXPERT),
    }


def _in_each(needed: Iterable[str], done: Iterable[str]) -> Progress:
    boards = set(needed)
    return Progress(len(boards.intersection(done)), len(boards))


def _rated_games() -> str:
    """Those that bear on a run. A win by forfeit neither adds to one nor ends it."""
    return (
        # With "= 1" SQLite walks the server's games. With "+ 0" PostgreSQL sorts the whole career.
        "FROM results WHERE user_id = ? AND guild_id = ? AND ranked > 0"
        f" AND board IN ({placeholders(rated_boards())}) AND {COUNTED}"
        " AND (won = 0 OR outplayed > 0) AND finished_at <= ?"
    )


async def _run_ending_at(reader: Reader, guild_id: int, user_id: int, time: float) -> int:
    """Counted up to one more than the badge needs."""
    rows = await reader.rows(
        f"SELECT won {_rated_games()} ORDER BY finished_at DESC LIMIT ?",
        *(user_id, guild_id),
        *rated_boards(),
        *(time, _RUN + 1),
    )
    return next((run for run, (won,) in enumerate(rows) if not won), len(rows))


async def _longest_run(reader: Reader, guild_id: int, user_id: int, until: float) -> int:
    """Counted up to what the badge needs, so most careers are read only in small part."""
    run, longest, after = 0, 0, -EVER
    while True:
        rows = await reader.rows(
            f"SELECT won, finished_at {_rated_games()} AND finished_at > ?"
            " ORDER BY finished_at LIMIT ?",
            *(user_id, guild_id),
            *rated_boards(),
            *(until, after, _RESULTS_PER_READ),
        )
        for won, _ in rows:
            run = run + 1 if won else 0
            if run > longest and (longest := run) == _RUN:
                return longest
        if len(rows) < _RESULTS_PER_READ:
            return longest
        after = rows[-1][1]


async def _has_earned_title(reader: Reader, guild_id: int | None, user_id: int) -> bool:
    """A title that took real wins. Outside a server any counts, as in the profile's honours."""
    here = "" if guild_id is None else f" AND events.guild_id = {guild_id:d}"
    rows = await reader.rows(
        "SELECT 1 FROM entrants JOIN events ON events.id = entrants.event_id"
        f" WHERE entrants.user_id = ? AND entrants.place = 1{here} AND ("
        " SELECT COUNT(*) FROM results JOIN tables ON tables.id = results.table_id"
        " WHERE results.user_id = entrants.user_id AND results.guild_id = events.guild_id"
        " AND finished_at BETWEEN events.opened_at AND events.changed_at + 1"
        # "+ 0" keeps SQLite to the player's games during the tournament.
        " AND ranked + 0 = 1 AND outplayed + 0 > 0 AND voided = 0 AND tables.event_id = events.id"
        ") >= ? LIMIT 1",
        user_id,
        _WINS_FOR_A_TITLE,
    )
    return bool(rows)


async def _perfect_solitaires(reader: Reader, user_id: int, until: float) -> Progress:
    tops = {board: top for game in GAMES.values() for board, top in game.top_scores.items()}
    done = 0
    for board, top in tops.items():
        rows = await reader.rows(
            "SELECT 1 FROM results WHERE user_id = ? AND board = ? AND score = ?"
            " AND ranked = 1 AND voided = 0 AND finished_at <= ? LIMIT 1",
            *(user_id, board, top, until),
        )
        done += len(rows)
    return Progress(done, len(tops))


async def _for_dailies(reader: Reader, user_id: int, last_day: int) -> Shelf:
    sql = "SELECT MAX(streak) FROM daily_solves WHERE user_id = ? AND day <= ?"
    [(best,)] = await reader.rows(sql, user_id, last_day)
    return {badge: Progress(best or 0, days) for badge, days in _DAYS.items()}
