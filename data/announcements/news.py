"""A day's solvers and a month's winners, without players who are not shown on the boards."""

from collections.abc import Sequence, Set
from itertools import count
from typing import NamedTuple

from data.moderation import moderation_log
from data.moderation.moderation_log import MeasureKind
from data.rankings import leaderboard_pages, listing
from data.rankings.finished_game import DAILY_BOARD, rated_boards
from data.rankings.leaderboard_pages import BoardEntry
from data.storage.database import Reader

MOST_NAMED = 100
QUIET_DAYS = 3  # with a daily post, after the last on which someone played
_NOBODY = 0  # as a page's caller, since we need nobody's own line


class Solvers(NamedTuple):
    best: Sequence[BoardEntry] = ()  # the first of them, best first
    total: int = 0


class DailyNews(NamedTuple):
    day: int
    today: Solvers
    yesterday: Solvers
    streak: int  # days in a row on which somebody here solved the puzzle


async def daily(reader: Reader, guild_id: int, day: int, now: float) -> DailyNews:
    barred = await moderation_log.targets(reader, guild_id, MeasureKind.BAR, now)
    today = await _solvers(reader, guild_id, day, barred)
    yesterday = await _solvers(reader, guild_id, day - 1, barred)
    last_solved = day if today.total else day - 1
    streak = await _streak(reader, guild_id, last_solved) if today.total or yesterday.total else 0
    return DailyNews(day, today, yesterday, streak)


async def _solvers(reader: Reader, guild_id: int, day: int, barred: Set[int]) -> Solvers:
    page = await leaderboard_pages.page(
        reader, guild_id, DAILY_BOARD, _NOBODY, period=day, size=MOST_NAMED
    )
    best = await _listed(reader, guild_id, [e for e in page.entries if e.user_id not in barred])
    return Solvers(best, page.total - (len(page.entries) - len(best)))


async def tally(reader: Reader, guild_id: int, day: int) -> list[tuple[int, ...]]:
    """A cheap sign of whether the solvers on a day's post have changed."""
    rows = await reader.rows(
        "SELECT period, first_key, players FROM tiers"
        " WHERE guild_id = ? AND board = ? AND period BETWEEN ? AND ? ORDER BY period, first_key",
        *(guild_id, DAILY_BOARD, day - 1, day),
    )
    return [tuple(row) for row in rows]


async def was_played_lately(reader: Reader, guild_id: int, day: int) -> bool:
    sql = "SELECT 1 FROM results WHERE guild_id = ? AND day >= ? LIMIT 1"
    return bool(await reader.rows(sql, guild_id, day - QUIET_DAYS))


async def winners(reader: Reader, guild_id: int, month: int) -> dict[str, list[BoardEntry]]:
    """Those who share the first place, for each game that somebody won."""
    found = {board: await _leaders(reader, guild_id, board, month) for board in rated_boards()}
    return {board: leaders for board, leaders in found.items() if leaders}


async def _leaders(reader: Reader, guild_id: int, board: str, month: int) -> list[BoardEntry]:
    leaders: list[BoardEntry] = []
    for number in count():
        page = await leaderboard_pages.page(
            reader, guild_id, board, _NOBODY, period=month, number=number, size=MOST_NAMED
        )
        for entry in await _listed(reader, guild_id, page.entries):
            if not entry.won or (leaders and entry.place != leaders[0].place):
                return leaders
            leaders.append(entry)
        if number + 1 >= page.pages:
            break
    return leaders


async def _listed(reader: Reader, guild_id: int, entries: Sequence[BoardEntry]) -> list[BoardEntry]:
    if not entries:
        return []
    listed = await listing.listed_among(reader, guild_id, [entry.user_id for entry in entries])
    return [entry for entry in entries if entry.user_id in listed]


async def _streak(reader: Reader, guild_id: int, day: int) -> int:
    days = await reader.rows(
        "SELECT DISTINCT period FROM tiers"
        " WHERE guild_id = ? AND board = ? AND period <= ? AND players > 0 ORDER BY period DESC",
        guild_id,
        DAILY_BOARD,
        day,
    )
    return next((run for run, (solved,) in enumerate(days) if solved != day - run), len(days))
