"""Tournaments and their entrants in the database."""

import logging
from collections.abc import Sequence
from typing import Any, NamedTuple

from data.people.players import placeholders
from data.storage.database import Reader, Row, Transaction, Value
from data.tournaments import aftermath, recurrences, settled_matches
from data.tournaments.bodies import read_body, write_body
from data.tournaments.model import SERIES, Stage, Tournament
from engine.games import GAMES
from engine.reading import fold

log = logging.getLogger(__name__)

DAMAGED = "damaged"  # an unreadable row loads as a placeholder, cancelled for this reason
ALL = 2**31 - 1  # as a LIMIT

_TOURNAMENT = f"format <> '{SERIES}'"
# As the index `events_as_listed` spells it, or neither database would use that.
_IS_PAST = f"CASE WHEN status IN ('{Stage.SIGN_UP}', '{Stage.RUNNING}') THEN 0 ELSE 1 END"
_OPEN = f"{_IS_PAST} = 0"
_OPEN_FIRST = f"ORDER BY {_IS_PAST}, opened_at DESC, id"
_OF_SERVER = f"FROM events WHERE guild_id = ? AND {_TOURNAMENT}"
_COLUMNS = (
    "id, guild_id, channel_id, format, organiser_id, version, opened_at, changed_at, deadline,"
    " game, name, recurrence_id, show_at, status, body"
)


class Honours(NamedTuple):
    titles: int
    podiums: int  # the titles too


class ListedTournament(NamedTuple):
    """The columns that a list of tournaments shows, so that no JSON body is parsed."""

    id: int
    guild_id: int
    channel_id: int
    organiser_id: int | None
    format: str
    game: str
    name: str
    opened_at: float
    stage: Stage
    is_entered: bool  # by whoever asked


def _from_row(row: Row) -> Tournament:
    *columns, show_at, status, body = row
    fields: dict[str, Any] = dict(zip(_COLUMNS.split(", "), columns, strict=False))
    fields["unshown"] = show_at is not None
    try:
        tournament = read_body(body, fields | {"stage": status})
        tournament.rules.read_options(tournament.options)
    except MemoryError:
        raise
    except Exception as error:
        log.error("Event %d cannot be read (%s), so it is called off", row[0], type(error).__name__)
        fields.update(game=next(iter(GAMES)), name="", deadline=None)
        return Tournament(**fields, stage=Stage.CANCELLED, cancelled_because=DAMAGED)
    return tournament


async def _select(reader: Reader, clause: str, *values: Value) -> list[Tournament]:
    rows = await reader.rows(f"SELECT {_COLUMNS} FROM events WHERE {clause}", *values)
    return [_from_row(row) for row in rows]


async def load(reader: Reader, tournament_id: int) -> Tournament | None:
    return next(iter(await _select(reader, "id = ?", tournament_id)), None)


async def lock(tx: Transaction, tournament_id: int) -> Tournament | None:
    """Loads it under a row lock. Lock no table's row after this, or two writers can deadlock."""
    sql = f"UPDATE events SET version = version WHERE id = ? RETURNING {_COLUMNS}"
    return next(map(_from_row, await tx.rows(sql, tournament_id)), None)


async def open_in_guild(reader: Reader, guild_id: int) -> list[Tournament]:
    """Newest first, without series."""
    clause = f"guild_id = ? AND {_TOURNAMENT} AND {_OPEN} ORDER BY opened_at DESC"
    return await _select(reader, clause, guild_id)


async def count_open(reader: Reader, guild_id: int) -> int:
    sql = f"SELECT COUNT(*) FROM events WHERE guild_id = ? AND {_TOURNAMENT} AND {_OPEN}"
    return int((await reader.rows(sql, guild_id))[0][0])


async def listing(
    reader: Reader, guild_id: int, user_id: int, most: int = ALL
) -> list[ListedTournament]:
    """The open tournaments and then the past ones, each newest first."""
    ids = f"SELECT id {_OF_SERVER} {_OPEN_FIRST} LIMIT ?"
    return await _listed(reader, user_id, ids, guild_id, most)


async def listed_by_id(
    reader: Reader, guild_id: int, user_id: int, ids: Sequence[int]
) -> list[ListedTournament]:
    """Those that are tournaments of this server, in the order of `listing`."""
    found = await _listed(reader, user_id, placeholders(ids), *ids)
    return [each for each in found if each.guild_id == guild_id]


async def latest_in_channels(
    reader: Reader, guild_id: int, user_id: int, channel_ids: Sequence[int]
) -> list[ListedTournament]:
    """One at most."""
    latest = (
        f"SELECT id FROM events WHERE guild_id = ? AND {_TOURNAMENT}"
        f" AND channel_id IN ({placeholders(channel_ids)}) ORDER BY opened_at DESC, id LIMIT 1"
    )
    return await _listed(reader, user_id, latest, guild_id, *channel_ids)


async def for_search(
    reader: Reader, guild_id: int, in_name: str = "", most: int = ALL
) -> Sequence[Row]:
    """Each one's id, name, folded name, opening time, game, format and stage, as in `listing`.

    It may leave out those whose folded name lacks `in_name`.
    """
    # A wildcard for what a database may misread or refuse, as SQLite refuses a very long pattern.
    pattern = "".join(c if c.isprintable() and c not in "%\\" else "_" for c in in_name[:100])
    return await reader.rows(
        f"SELECT id, name, folded_name, opened_at, game, format, status {_OF_SERVER}"
        f" AND (folded_name IS NULL OR folded_name LIKE ?) {_OPEN_FIRST} LIMIT ?",
        *(guild_id, f"%{pattern}%", most),
    )


def _folded(name: str) -> str | None:
    """None for a name that is shown as other text than is stored."""
    return fold(name) if name.isprintable() and not name.isspace() else None


async def _listed(reader: Reader, user_id: int, ids: str, *values: Value) -> list[ListedTournament]:
    rows = await reader.rows(
        "SELECT id, guild_id, channel_id, organiser_id, format, game, name, opened_at, status,"
        " EXISTS (SELECT 1 FROM entrants WHERE event_id = id AND user_id = ?)"
        f" FROM events WHERE id IN ({ids}) AND {_TOURNAMENT} {_OPEN_FIRST}",
        *(user_id, *values),
    )
    found = (
        ListedTournament._make((*plain, Stage(status), bool(is_in)))
        for *plain, status, is_in in rows
    )
    return [each for each in found if each.game in GAMES]


async def ids_involving(reader: Reader, user_id: int) -> list[int]:
    """The ids of the tournaments that someone entered or organised."""
    rows = await reader.rows(
        "SELECT event_id FROM entrants WHERE user_id = ?"
        " UNION SELECT id FROM events WHERE organiser_id = ? ORDER BY 1",
        user_id,
        user_id,
    )
    return [tournament_id for (tournament_id,) in rows]


async def honours(reader: Reader, guild_id: int | None, user_id: int) -> Honours:
    """In one server or, with None, in all."""
    here = "" if guild_id is None else f" AND guild_id = {guild_id:d}"
    [(titles, podiums)] = await reader.rows(
        "SELECT COUNT(CASE WHEN place = 1 THEN 1 END), COUNT(place)"
        f" FROM entrants JOIN events ON id = event_id WHERE user_id = ?{here}"
        " AND place IS NOT NULL",
        user_id,
    )
    return Honours(titles, podiums)


async def end_of(reader: Reader, tournament_id: int) -> float | None:
    """When an arena ends: its deadline or, once it is over, its last change."""
    sql = "SELECT COALESCE(deadline, changed_at) FROM events WHERE id = ?"
    return next((time for (time,) in await reader.rows(sql, tournament_id)), None)


async def open_table_ids(reader: Reader, tournament_id: int) -> set[int]:
    """Including games that are still running after their arena has ended."""
    rows = await reader.rows(
        "SELECT id FROM tables WHERE is_open = 1 AND event_id = ?", tournament_id
    )
    return {table_id for (table_id,) in rows}


async def table_ids_with_leavers(reader: Reader, tournament_id: int) -> set[int]:
    """The open tables that someone has left."""
    rows = await reader.rows(
        "SELECT id FROM tables JOIN seats ON table_id = id"
        " WHERE is_open = 1 AND event_id = ? AND is_seated = 0",
        tournament_id,
    )
    return {table_id for (table_id,) in rows}


async def insert(
    tx: Transaction, tournament: Tournament, due_at: float, show_at: float | None
) -> None:
    """Idempotent."""
    await tx.execute(
        f"INSERT INTO events ({_COLUMNS}, clock_set_at, due_at, folded_name)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (id) DO NOTHING",
        *(
            tournament.id,
            tournament.guild_id,
            tournament.channel_id,
            tournament.format,
            tournament.organiser_id,
        ),
        *(
            tournament.version,
            tournament.opened_at,
            tournament.changed_at,
            tournament.deadline,
            tournament.game,
            tournament.name,
            tournament.recurrence_id,
        ),
        *(show_at, tournament.stage.value, write_body(tournament), tournament.changed_at, due_at),
        _folded(tournament.name),
    )


async def update(
    tx: Transaction, old: Tournament, new: Tournament, due_at: float | None, show_at: float | None
) -> bool:
    """Stores `new` under an optimistic lock. False if `old` is stale."""
    new, settled = settled_matches.settle(new)
    if not await tx.execute(
        "UPDATE events SET status = ?, organiser_id = ?, version = ?, body = ?, changed_at = ?,"
        " channel_id = ?, recurrence_id = ?, folded_name = ?,"
        " game = ?, name = ?, clock_set_at = CASE WHEN deadline = ? THEN clock_set_at ELSE ? END,"
        " deadline = ?, due_at = ?, show_at = ? WHERE id = ? AND version = ?",
        *(new.stage.value, new.organiser_id, new.version, write_body(new), new.changed_at),
        *(new.channel_id, new.recurrence_id, _folded(new.name), new.game, new.name),
        *(new.deadline, new.changed_at, new.deadline, due_at, show_at, old.id, old.version),
    ):
        return False
    await settled_matches.store(tx, new.id, settled)
    if new.recurrence_id is not None and new.stage is not old.stage:
        await recurrences.set_due(tx, new.recurrence_id, new.changed_at)
    before, after = _entrant_rows(old), _entrant_rows(new)
    if gone := [(new.id, user_id) for user_id, _ in before - after]:
        await tx.execute_many("DELETE FROM entrants WHERE event_id = ? AND user_id = ?", gone)
    if come := [(new.id, *row) for row in after - before]:
        sql = "INSERT INTO entrants (event_id, user_id, place) VALUES (?, ?, ?)"
        await tx.execute_many(sql, come)
    await aftermath.on_stored(tx, old, new)
    return True


async def forget_entrant(tx: Transaction, tournament_id: int, user_id: int) -> None:
    """Deletes the row directly, since a damaged body no longer lists its entrants."""
    await tx.execute(
        "DELETE FROM entrants WHERE event_id = ? AND user_id = ?", tournament_id, user_id
    )


def _entrant_rows(tournament: Tournament) -> set[tuple[int, int | None]]:
    places = dict(tournament.podium)
    rows: dict[int, int | None] = dict.fromkeys(tournament.barred)
    rows |= {e.user_id: places.get(e.number) for e in tournament.entrants if e.user_id is not None}
    return set(rows.items())
