"""The seasons of game nights: counting each night, and reading a season's table."""

from typing import Any, NamedTuple

from data.ids import derived_id
from data.rankings.listing import listed_among
from data.storage.database import Reader, Transaction, Value
from data.tournaments.model import NOBODY_SCORED, Entrant, Presence, Stage, Tournament
from engine.tournaments.season_points import season_points

USUAL_LENGTH = 12  # nights
CROWN_AFTER = 10.0  # seconds, so that the last night's own winners are named first


class Season(NamedTuple):
    id: int
    recurrence_id: int
    number: int  # from 1
    last_night_id: int
    length: int
    nights: int
    is_over: bool


class SeasonLine(NamedTuple):
    place: int  # players with the same points share it
    player: int
    user_id: int | None  # None, and no name, for someone who erased their data
    name: str
    username: str
    points: int
    nights: int  # on which they finished a game
    is_hidden: bool = False  # off the leaderboards, and so without a name


async def _find(reader: Reader, clause: str, *values: Value) -> Season | None:
    rows = await reader.rows(
        "SELECT id, recurrence_id, number, event_id, length, nights, is_over = 1"
        f" FROM seasons WHERE {clause} LIMIT 1",
        *values,
    )
    return next(map(Season._make, rows), None)


async def load(reader: Reader, season_id: int) -> Season | None:
    return await _find(reader, "id = ?", season_id)


async def of_night(reader: Reader, night_id: int) -> Season | None:
    clause = "id = (SELECT season_id FROM season_points WHERE event_id = ? LIMIT 1)"
    return await _find(reader, clause, night_id)


async def numbered(reader: Reader, recurrence_id: int, number: int) -> Season | None:
    return await load(reader, _id_of(recurrence_id, number))


async def current(reader: Reader, night: Tournament) -> Season:
    """The season of this game night that is not over. It is not stored before its first night."""
    assert night.recurrence_id is not None
    latest = await _find(reader, "recurrence_id = ? ORDER BY number DESC", night.recurrence_id)
    if latest is not None and not latest.is_over:
        return latest
    number = latest.number + 1 if latest else 1
    season_id = _id_of(night.recurrence_id, number)
    return Season(season_id, night.recurrence_id, number, night.id, night.season_nights, 0, False)


def _id_of(recurrence_id: int, number: int) -> int:
    return derived_id(recurrence_id, f"season {number}")


async def table_of(reader: Reader, season_id: int) -> list[SeasonLine]:
    """Best first. It reads this season's rows alone."""
    rows = await reader.rows(
        "SELECT RANK() OVER (ORDER BY total DESC), player, user_id, name, username, total, nights"
        " FROM (SELECT player, SUM(points) AS total, COUNT(*) AS nights FROM season_points"
        " WHERE season_id = ? AND points > 0 GROUP BY player) AS scored"
        " JOIN season_players USING (player) WHERE season_id = ? ORDER BY total DESC, player",
        *(season_id, season_id),
    )
    return [SeasonLine(*row) for row in rows]


async def table_for(
    reader: Reader, season_id: int, guild_id: int | None, viewer_id: int | None = None
) -> list[SeasonLine]:
    """Whoever is off the server's leaderboards keeps their place, and only they see their name."""
    table = await table_of(reader, season_id)
    user_ids = [line.user_id for line in table if line.user_id is not None]
    shown = {None, viewer_id, *await listed_among(reader, guild_id, user_ids)}
    return [
        line if line.user_id in shown else line._replace(name="", username="", is_hidden=True)
        for line in table
    ]


async def set_length(tx: Transaction, season: Season, length: int) -> None:
    await tx.execute("UPDATE seasons SET length = ? WHERE id = ?", length, season.id)


async def count_night(tx: Transaction, night: Tournament) -> None:
    """For a night that is over, at its end and after each later change, such as a void."""
    if (season := await of_night(tx, night.id)) is not None:
        await tx.execute("UPDATE seasons SET nights = nights WHERE id = ?", season.id)  # locks it
    elif night.stage is Stage.FINISHED and (people := _people(night)):
        season = await _lock_current(tx, night)
        await _enter(tx, season, night, people)
    else:
        return
    # A night that a restore closed has lost its results, and keeps the points that they gave.
    if night.cancelled_because in (None, NOBODY_SCORED):
        await _score(tx, night)
    await tx.execute(
        "UPDATE seasons SET nights = (SELECT COUNT(DISTINCT event_id) FROM season_points"
        " WHERE season_id = ? AND points > 0) WHERE id = ?",
        *(season.id, season.id),
    )
    await tx.execute(
        "UPDATE seasons SET is_over = 1, tell_at = ?"
        " WHERE id = ? AND (is_over = 1 OR nights >= length)",
        *(night.changed_at + CROWN_AFTER, season.id),
    )


async def _score(tx: Transaction, night: Tournament) -> None:
    no_shows = {each.number for each in night.entrants if each.presence is Presence.NO_SHOW}
    points = season_points(night.crosstable, no_shows) if night.stage is Stage.FINISHED else {}
    await tx.execute_many(
        "UPDATE season_points SET points = ? WHERE event_id = ? AND entrant = ?",
        [(points.get(each.number, 0), night.id, each.number) for each in night.entrants],
    )


def _people(night: Tournament) -> list[Entrant]:
    return [each for each in night.entrants if each.user_id is not None]


async def _lock_current(tx: Transaction, night: Tournament) -> Season:
    """Another night may end the season while this one waits for the lock."""
    while True:
        season = await current(tx, night)
        if await tx.rows(
            "INSERT INTO seasons (id, recurrence_id, number, guild_id, event_id, length)"
            " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET event_id = excluded.event_id"
            " WHERE seasons.is_over = 0 RETURNING id",
            *(season.id, season.recurrence_id, season.number),
            *(night.guild_id, night.id, season.length),
        ):
            return season


async def _enter(tx: Transaction, season: Season, night: Tournament, people: list[Entrant]) -> None:
    rows = await tx.rows(
        "SELECT user_id, player FROM season_players WHERE season_id = ?", season.id
    )
    players: dict[int | None, int] = {row[0]: row[1] for row in rows}
    newcomers = [each.user_id for each in people if each.user_id not in players]
    players |= {user_id: player for player, user_id in enumerate(newcomers, len(rows) + 1)}
    await tx.execute_many(
        "INSERT INTO season_players (season_id, player, user_id, name, username)"
        " VALUES (?, ?, ?, ?, ?) ON CONFLICT (season_id, player)"
        " DO UPDATE SET name = excluded.name, username = excluded.username",
        [
            (season.id, players[e.user_id], e.user_id, _storable(e.name), _storable(e.username))
            for e in people
        ],
    )
    await tx.execute_many(
        "INSERT INTO season_points (event_id, entrant, season_id, player, points)"
        " VALUES (?, ?, ?, ?, 0)",
        [(night.id, each.number, season.id, players[each.user_id]) for each in people],
    )


def _storable(name: str) -> str:
    """A tournament's JSON can hold a lone surrogate or a NUL. A text column cannot."""
    return name.encode(errors="ignore").decode().replace("\0", "")


async def export(reader: Reader, user_id: int) -> list[dict[str, Any]]:
    columns = "guild_id, recurrence_id, number, name, username"
    rows = await reader.rows(
        f"SELECT {columns}, (SELECT SUM(points) FROM season_points AS scored"
        " WHERE scored.season_id = id AND scored.player = season_players.player)"
        f" FROM season_players JOIN seasons ON id = season_id WHERE user_id = ? ORDER BY {columns}",
        user_id,
    )
    keys = ("guild_id", "game_night_id", "season", "name", "username", "season_points")
    return [dict(zip(keys, row, strict=True)) for row in rows]


async def erase(tx: Transaction, user_id: int, now: float) -> None:
    """Their lines stay, nameless, so that nobody else's place or title changes."""
    await tx.execute(
        "UPDATE seasons SET tell_at = CASE WHEN is_over = 1 THEN CAST(? AS DOUBLE PRECISION) END"
        " WHERE id IN (SELECT season_id FROM season_players WHERE user_id = ?)",
        *(now, user_id),
    )
    await tx.execute(
        "UPDATE season_players SET user_id = NULL, name = '', username = '' WHERE user_id = ?",
        user_id,
    )
