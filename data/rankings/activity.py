"""How much a server has played lately."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from data.durations import DAY
from data.rankings.counting import COUNTED
from data.storage.database import Reader

# Takes a span's start and end. A player is counted at their first game in it, which is far quicker
# than DISTINCT. If that game is voided or has a ruling, they need a counted game in the span.
_FIRST_GAMES = (
    "COUNT(*) FILTER (WHERE previous_at < ? AND (voided = 0 AND ruling IS NULL OR EXISTS ("
    "SELECT 1 FROM results later WHERE user_id = results.user_id AND guild_id = results.guild_id"
    f" AND finished_at >= results.finished_at AND finished_at < ? AND {COUNTED})))"
)


class Activity(NamedTuple):
    games: int  # finished, and neither aborted nor voided
    players: int  # different people in those games


async def during(reader: Reader, guild_id: int, spans: Iterable[range]) -> dict[range, Activity]:
    """For spans of days, which count from 1970 in UTC.

    Each day is read once, and by itself, so that no long query delays a move in a busy server.
    """
    found = dict.fromkeys(spans, Activity(0, 0))
    for day in set(chain(*found)):
        around = [span for span in found if day in span]
        [(games, *newcomers)] = await reader.rows(
            f"SELECT COUNT(DISTINCT table_id) FILTER (WHERE {COUNTED}),"
            f" {', '.join([_FIRST_GAMES] * len(around))}"
            " FROM results WHERE guild_id = ? AND finished_at >= ? AND finished_at < ?",
            *(edge * DAY for span in around for edge in (span.start, span.stop)),
            *(guild_id, day * DAY, (day + 1) * DAY),
        )
        for span, players in zip(around, newcomers, strict=True):
            found[span] = Activity(found[span].games + games, found[span].players + players)
    return found
