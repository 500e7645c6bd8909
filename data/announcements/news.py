"""A day's recap and a month's winners. Players who are not shown on the boards are left out."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from data.rankings import leaderboard_pages, listing
from data.rankings.finished_game import DAILY_BOARD, rated_boards
from data.rankings.leaderboard_pages import BoardEntry
from data.storage.database import Reader

MOST_NAMED = 100
_NOBODY = 0  # as a page's caller, since we need nobody's own line


class Recap(NamedTuple):
    day: int
    solvers: Sequence[BoardEntry]  # the first of them, best first
    total: int
    streak: int  # days in a row on which somebody here solved the puzzle


async def recap(reader: Reader, guild_id: int, day: int) -> Recap | None:
    """None if nobody played."""
    page = await leaderboard_pages.page(
        reader, guild_id, DAILY_BOARD, _NOBODY, period=day, size=MOST_NAMED
    )
    if solvers := await _listed(reader, guild_id, page.entries):
        total = page.total - (len(page.entries) - len(solvers))
        return Recap(day, solvers, total, await _streak(reader, guild_id, day))
    tried = await reader.rows(
        "SELECT user_id FROM results"
        " WHERE guild_id = ? AND day = ? AND user_id IS NOT NULL LIMIT ?",
        guild_id,
        day,
        MOST_NAMED,
    )
    played = tried and await listing.listed_among(reader, guild_id, [row[0] for row in tried])
    return Recap(day, (), 0, 0) if played else None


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
