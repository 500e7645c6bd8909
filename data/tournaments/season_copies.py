"""Carries seasons from a replaced database into the restored one, so that none is crowned twice."""

from collections.abc import Sequence
from typing import NamedTuple

from data.people.players import placeholders
from data.storage.database import Reader, Row, Transaction

_SEASON = "id, recurrence_id, number, guild_id, event_id, length, nights, is_over, message_id"
_PLAYER = "season_id, player, user_id, name, username"
_POINTS = "event_id, entrant, season_id, player, points"


class SeasonCopy(NamedTuple):
    season: Row
    players: Sequence[Row]
    points: Sequence[Row]


async def grown_since(backup: Reader, later: Reader, recurrence_id: int) -> list[SeasonCopy]:
    """The seasons of which `later` has all the backup's nights, and more."""
    [(latest,)] = await backup.rows(
        "SELECT MAX(number) FROM seasons WHERE recurrence_id = ?", recurrence_id
    )
    sql = f"SELECT {_SEASON} FROM seasons WHERE recurrence_id = ? AND number >= ?"
    points_sql = f"SELECT {_POINTS} FROM season_points WHERE season_id = ?"
    players_sql = f"SELECT {_PLAYER} FROM season_players WHERE season_id = ?"
    grown = []
    for season in await later.rows(sql, recurrence_id, latest or 1):
        before, points = [await each.rows(points_sql, season[0]) for each in (backup, later)]
        if {row[0] for row in before} < {row[0] for row in points}:
            grown.append(SeasonCopy(season, await later.rows(players_sql, season[0]), points))
    return grown


async def store(tx: Transaction, copy: SeasonCopy, night_id: int, now: float) -> None:
    """The restored database may lack its last night, so its crowning leads to `night_id`."""
    season_id = copy.season[0]
    for table, key, columns, rows in (
        ("seasons", "id", _SEASON, [copy.season]),
        ("season_players", "season_id", _PLAYER, copy.players),
        ("season_points", "season_id", _POINTS, copy.points),
    ):
        await tx.execute(f"DELETE FROM {table} WHERE {key} = ?", season_id)
        sql = f"INSERT INTO {table} ({columns}) VALUES ({placeholders(columns.split(','))})"
        await tx.execute_many(sql, [tuple(row) for row in rows])
    await tx.execute(
        "UPDATE seasons SET event_id = ?,"
        " tell_at = CASE WHEN is_over = 1 THEN CAST(? AS DOUBLE PRECISION) END WHERE id = ?",
        *(night_id, now, season_id),
    )
