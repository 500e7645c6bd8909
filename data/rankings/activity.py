"""How much is played in a server."""

from typing import NamedTuple

from data.rankings.counting import COUNTED
from data.storage.database import Reader

_DAY = 86400.0


class Activity(NamedTuple):
    games: int  # finished, and neither aborted nor voided
    players: int  # different people in those games


async def during(reader: Reader, guild_id: int, days: range) -> Activity:
    """Days count from 1970, in UTC."""
    [(games, players)] = await reader.rows(
        "SELECT COUNT(DISTINCT table_id), COUNT(DISTINCT user_id) FROM results"
        f" WHERE guild_id = ? AND finished_at >= ? AND finished_at < ? AND {COUNTED}",
        guild_id,
        days.start * _DAY,
        days.stop * _DAY,
    )
    return Activity(games, players)


async def by_day(reader: Reader, guild_id: int, days: range) -> list[Activity]:
    """One query per day, so that no long query delays a move in a busy server."""
    return [await during(reader, guild_id, range(day, day + 1)) for day in days]
