"""Reads a leaderboard, a page at a time. `leaderboard_order.py` decides its order."""

import asyncio
from bisect import bisect_left
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from data.paging import PAGE_SIZE, clamp_page
from data.people.names import told_apart
from data.people.players import DM, placeholders
from data.puzzles import streaks
from data.rankings.finished_game import DAILY_BOARD, rated_boards
from data.rankings.leaderboard_order import ALL_TIME, tier_of
from data.storage.database import Reader, Row, Value

_LINES_PER_READ = 500
_ALL = 2**31 - 1
_ON_BOARD = "guild_id = ? AND board = ? AND period = ? AND listed = 1"
_TIERS = "FROM tiers WHERE guild_id = ? AND board = ? AND period = ?"
_LINES = (
    "SELECT s.sort_key, s.user_id, s.guild_id, n.name, s.played, s.won, s.rating, s.provisional,"
    " s.score, s.actions, s.points, s.beaten, n.username FROM standings s"
    " JOIN names n ON n.user_id = s.user_id AND n.guild_id = s.guild_id"
    " WHERE s.board = ? AND s.period = ?"
)


@dataclass(frozen=True)
class BoardEntry:
    """A rated game fills `played` to `provisional`; a solitaire, `score` and `actions`."""

    place: int  # tied players share it: 1, 1, 3
    user_id: int
    guild_id: int | None
    name: str
    played: int
    won: int
    rating: int | None
    provisional: bool
    score: int | None
    actions: int | None
    streak: int | None  # on a daily board
    points: int | None = None  # in a month that is ranked by points
    beaten: int | None = None
    username: str = ""  # for a picture that cannot draw `name`


@dataclass(frozen=True)
class BoardPage:
    entries: tuple[BoardEntry, ...]
    number: int  # from 0
    pages: int
    total: int
    own: BoardEntry | None  # the caller's, on whichever page it lies


async def page(
    reader: Reader,
    guild_id: int | None,
    board: str,
    caller_id: int,
    *,
    period: int = ALL_TIME,
    number: int = 0,
    size: int = PAGE_SIZE,
) -> BoardPage:
    """`period` is ALL_TIME or `month_of(time)`; for the daily board it is the day.

    A page number past either end gives the nearest page.
    """
    if guild_id is None:
        return await _own_page(reader, board, period, caller_id, number, size)
    where = (guild_id, board, period)
    own = await _lines_of(reader, where, [caller_id])
    [(total, ahead_of_caller)] = await reader.rows(
        "SELECT COALESCE(SUM(players), 0), COALESCE(SUM(players) FILTER (WHERE first_key < ?), 0)"
        f" {_TIERS}",
        tier_of(own[0][0]) if own else 0,
        *where,
    )
    number, pages = clamp_page(number, total, size)
    tiers = await _tiers(reader, where, (number + 1) * size)
    on_page = await _slice(reader, where, tiers, number * size, size)
    lines = sorted(await _lines_of(reader, where, on_page), key=lambda line: (line[0], line[1]))
    ahead = list(accumulate((players for _, players in tiers), initial=0))
    first_keys = [first_key for first_key, _ in tiers]
    placed = [(1 + ahead[bisect_left(first_keys, tier_of(line[0]))], line) for line in lines]
    placed += [(1 + ahead_of_caller, line) for line in own]
    entries = await _entries(reader, board, period, placed)
    return BoardPage(entries[: len(lines)], number, pages, total, entries[-1] if own else None)


async def whole(
    reader: Reader, guild_id: int, board: str, period: int
) -> AsyncIterator[tuple[BoardEntry, ...]]:
    """Everyone, best first, in short reads. Nobody comes twice, even if the board changes."""
    where, after = (guild_id, board, period), (-(2**63), 0)
    seen: set[int] = set()
    tier, place = None, 0
    while lines := await _lines(
        reader,
        where,
        "s.listed = 1 AND (s.sort_key, s.user_id) > (?, ?) ORDER BY s.sort_key, s.user_id LIMIT ?",
        *(*after, _LINES_PER_READ),
    ):
        after, placed = (lines[-1][0], lines[-1][1]), []
        for line in (each for each in lines if each[1] not in seen):
            seen.add(line[1])
            if tier != tier_of(line[0]):
                tier, place = tier_of(line[0]), len(seen)
            placed.append((place, line))
        runs = await _streaks(reader, board, period, placed)
        yield await asyncio.to_thread(_named, placed, runs)


async def players_from(
    reader: Reader, guild_id: int, board: str, period: int, number: int, most: int
) -> list[int]:
    """The ids of up to `most` players, starting at the top of page `number`."""
    where = (guild_id, board, period)
    tiers = await _tiers(reader, where, max(number, 0) * PAGE_SIZE + most)
    number, _ = clamp_page(number, sum(players for _, players in tiers), PAGE_SIZE)
    return await _slice(reader, where, tiers, number * PAGE_SIZE, most)


async def periods(
    reader: Reader,
    guild_id: int | None,
    board: str,
    caller_id: int,
    beyond: int,
    *,
    later: bool = False,
    most: int = 1,
) -> list[int]:
    """The months or days before `beyond`, or after it, whose board is not empty. Nearest first."""
    source = (
        "standings WHERE user_id" if guild_id is None else "tiers WHERE players > 0 AND guild_id"
    )
    side, order = (">", "ASC") if later else ("<", "DESC")
    rows = await reader.rows(
        f"SELECT DISTINCT period FROM {source} = ? AND board = ? AND period > {ALL_TIME}"
        f" AND period {side} ? ORDER BY period {order} LIMIT ?",
        caller_id if guild_id is None else guild_id,
        board,
        beyond,
        most,
    )
    return [period for (period,) in rows]


async def _tiers(reader: Reader, where: tuple[int, str, int], players: int) -> Sequence[Row]:
    """Enough of them to hold the board's first `players`."""
    return await reader.rows(
        f"SELECT first_key, players {_TIERS} AND players > 0 ORDER BY first_key LIMIT ?",
        *where,
        min(players, _ALL),
    )


async def _own_page(
    reader: Reader, board: str, period: int, user_id: int, number: int, size: int
) -> BoardPage:
    """In a DM: the caller's best anywhere, or their rating in each server. None is ranked."""
    lines = await reader.rows(
        f"{_LINES} AND s.user_id = ? ORDER BY s.sort_key, s.guild_id", board, period, user_id
    )
    kept = lines if board in rated_boards() else lines[:1]
    entries = await _entries(reader, board, period, [(1, line) for line in kept])
    number, pages = clamp_page(number, len(entries), size)
    shown = entries[number * size : (number + 1) * size]
    return BoardPage(shown, number, pages, len(entries), entries[0] if entries else None)


async def _lines(
    reader: Reader, where: tuple[int, str, int], condition: str, *values: Value
) -> Sequence[Row]:
    guild_id, board, period = where
    return await reader.rows(
        f"{_LINES} AND s.guild_id = ? AND {condition}", board, period, guild_id, *values
    )


async def _lines_of(
    reader: Reader, where: tuple[int, str, int], user_ids: Sequence[int]
) -> Sequence[Row]:
    if not user_ids:
        return []
    guild_id, board, period = where
    # PostgreSQL's stored plan is for a board of the usual size. "+ 0" keeps it from walking one.
    return await reader.rows(
        f"{_LINES} AND s.guild_id + 0 = ? AND s.listed = 1"
        f" AND s.user_id IN ({placeholders(user_ids)})",
        *(board, period, guild_id),
        *user_ids,
    )


async def _slice(
    reader: Reader, where: tuple[int, str, int], tiers: Sequence[Row], skip: int, size: int
) -> list[int]:
    """Players' ids. Skips whole tiers by their stored sizes, so OFFSET skips only within one."""
    for first_key, players in tiers:
        if skip < players:
            rows = await reader.rows(
                f"SELECT user_id FROM standings WHERE {_ON_BOARD} AND sort_key >= ?"
                " ORDER BY sort_key, user_id LIMIT ? OFFSET ?",
                *(*where, first_key, size, skip),
            )
            return [user_id for (user_id,) in rows]
        skip -= players
    return []


async def _entries(
    reader: Reader, board: str, period: int, placed: list[tuple[int, Row]]
) -> tuple[BoardEntry, ...]:
    return _named(placed, await _streaks(reader, board, period, placed))


async def _streaks(
    reader: Reader, board: str, period: int, placed: list[tuple[int, Row]]
) -> dict[int, int]:
    user_ids = {line[1] for _, line in placed}
    return await streaks.streaks_on(reader, user_ids, period) if board == DAILY_BOARD else {}


def _named(placed: list[tuple[int, Row]], runs: dict[int, int]) -> tuple[BoardEntry, ...]:
    entries = [_entry(place, line, runs) for place, line in placed]
    if len({entry.user_id for entry in entries}) == 1:  # in a DM, under their name in each server
        return tuple(entries)
    names = told_apart({entry.user_id: entry.name for entry in entries})
    return tuple(replace(entry, name=names[entry.user_id]) for entry in entries)


def _entry(place: int, line: Row, runs: dict[int, int]) -> BoardEntry:
    _, user_id, guild_id, name, played, won, rating, provisional, score, actions = line[:-3]
    points, beaten, username = line[-3:]
    return BoardEntry(
        place=place,
        user_id=user_id,
        guild_id=None if guild_id == DM else guild_id,
        name=name,
        played=played,
        won=won,
        rating=rating,
        provisional=bool(provisional),
        score=score,
        actions=actions,
        streak=runs.get(user_id),
        points=points,
        beaten=beaten,
        username=username,
    )
