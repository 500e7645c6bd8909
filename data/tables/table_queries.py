"""Tables, their seats and their moves in the database."""

import logging
from collections.abc import AsyncIterator, Sequence
from functools import lru_cache, partial
from typing import Any, cast

from more_itertools import sliced

from data.people.players import placeholders
from data.storage.backend import Session
from data.storage.database import Brief, Database, Reader, Row, Transaction, Value
from data.tables import set_aside
from data.tables.bodies import read_body, write_body
from data.tables.model import DamagedTable, Table
from data.tables.model_checks import check
from engine.record import MAX_MOVES, Record

log = logging.getLogger(__name__)

_MOVES_PER_READ = 500  # so that reading a very long game never blocks a move's query
STILL_OPEN = 1e18  # as `seats.ended_at`
_TABLES_PER_READ = 20

_COLUMNS = (
    "tables.id, guild_id, tables.channel_id, version, body, changed_at,"
    " deadline, remind_at, computer_at, is_open, show_at"
)
_LOAD = Brief(f"SELECT {_COLUMNS} FROM tables WHERE id = ?")
_UPDATE = Brief(
    "UPDATE tables SET version = ?, body = ?, changed_at = ?,"
    " deadline = ?, remind_at = ?, computer_at = ?, due_at = ?, show_at = ?,"
    " clock_set_at = CASE WHEN deadline = ? THEN COALESCE(clock_set_at, changed_at) END"
    " WHERE id = ? AND version = ?"
)
_MOVE_OR_CLOSE = Brief("UPDATE tables SET channel_id = ?, is_open = ? WHERE id = ?")


@lru_cache(maxsize=128)  # a move's row is read by its sync, and again by each tap of the next move
def _table(*row: Any) -> Table:
    table_id, guild_id, channel_id, version, body, changed_at, *rest = row
    deadline, remind_at, computer_at, is_open, show_at = rest
    columns = {
        "id": table_id,
        "guild_id": guild_id,
        "channel_id": channel_id,
        "version": version,
        "changed_at": changed_at,
        "deadline": deadline,
        "remind_at": remind_at,
        "computer_at": computer_at,
        "unshown": show_at is not None,
    }
    table = read_body(body, columns)
    check(table)
    if table.is_open != bool(is_open):
        raise DamagedTable("it has a status that contradicts its row")
    return table


async def select(reader: Reader, clause: str, *values: Value) -> list[Table]:
    return await _read(reader, f"SELECT {_COLUMNS} FROM tables {clause}", *values)


async def _read(reader: Reader, sql: str, *values: Value) -> list[Table]:
    """Every table is read here. A damaged one is set aside, and its stand-in is returned."""
    found = []
    for row in (rows := await reader.rows(sql, *values)):
        try:
            found.append(_table(*row))
        except MemoryError:
            raise
        except Exception as error:
            await _set_aside(reader, row[0], row[3], error)
    if len(found) == len(rows):
        return found
    return [_table(*row) for row in await reader.rows(sql, *values)]


async def _set_aside(reader: Reader, table_id: int, version: int, error: Exception) -> None:
    put = partial(set_aside.put, table_id=table_id, version=version)
    if await (put(reader) if isinstance(reader, Session) else cast(Database, reader).write(put)):
        log.error(
            "Table %d cannot be read (%s). Its players are free, and its body is kept in set_aside",
            table_id,
            # Another error's details could name a hidden card.
            error if isinstance(error, DamagedTable) else type(error).__name__,
        )


async def load(reader: Reader, table_id: int) -> Table | None:
    return next(iter(await _read(reader, _LOAD, table_id)), None)


async def load_many(reader: Reader, table_ids: Sequence[int]) -> list[Table]:
    """Those that exist, in the same order."""
    if not table_ids:
        return []
    found = await select(reader, f"WHERE id IN ({placeholders(table_ids)})", *table_ids)
    return sorted(found, key=lambda table: table_ids.index(table.id))


async def of_player(reader: Reader, user_id: int, *, seated: bool = True) -> list[Table]:
    """Where a player sits now or, without `seated`, every table that names them. Newest first."""
    return await select(
        reader,
        "JOIN seats ON table_id = id WHERE user_id = ? AND is_seated >= ? ORDER BY changed_at DESC",
        user_id,
        int(seated),
    )


async def open_and_naming(reader: Reader, user_id: int) -> list[Table]:
    """Also those where they have resigned, or are only invited."""
    clause = f"JOIN seats ON table_id = id WHERE user_id = ? AND ended_at = {STILL_OPEN}"
    return [table for table in await select(reader, clause, user_id) if table.is_open]


async def some_of_player(reader: Reader, user_id: int, after_id: int, most: int) -> list[Table]:
    """The next few of the tables that name a player, by id."""
    return await select(
        reader,
        "WHERE id IN (SELECT table_id FROM seats WHERE user_id = ? AND table_id > ?"
        " ORDER BY table_id LIMIT ?) ORDER BY id",
        user_id,
        after_id,
        most,
    )


async def all_of_player(reader: Reader, user_id: int) -> AsyncIterator[Table]:
    """Every table that names a player, the latest first. A few are read at a time."""
    ids = await reader.rows(
        "SELECT id FROM tables JOIN seats ON table_id = id WHERE user_id = ?"
        " ORDER BY changed_at DESC, id",
        user_id,
    )
    for some in sliced([table_id for (table_id,) in ids], _TABLES_PER_READ):
        among = f"WHERE id IN ({placeholders(some)}) ORDER BY changed_at DESC, id"
        for table in await select(reader, among, *some):
            yield table


async def ended_since(reader: Reader, user_id: int, since: float) -> list[Table]:
    """The last few of a player's tables that are over, newest first."""
    return await select(
        reader,
        "WHERE id IN (SELECT table_id FROM seats WHERE user_id = ? AND ended_at > ?"
        f" AND ended_at < {STILL_OPEN} ORDER BY ended_at DESC LIMIT 25) ORDER BY changed_at DESC",
        user_id,
        since,
    )


async def open_in_channel(reader: Reader, channel_id: int) -> list[Table]:
    clause = "WHERE is_open = 1 AND channel_id = ? ORDER BY changed_at DESC"
    return await select(reader, clause, channel_id)


_OPEN_IN_GUILD = (
    "WHERE is_open = 1 AND guild_id = ? AND (channel_id IS NOT NULL"
    " OR (SELECT COUNT(*) FROM seats WHERE table_id = tables.id) > 1) ORDER BY changed_at DESC"
)


async def open_in_guild(reader: Reader, guild_id: int) -> list[Table]:
    """Those in its channels and the private ones between people, but no daily puzzle."""
    return await select(reader, _OPEN_IN_GUILD, guild_id)


async def channels_in_guild(reader: Reader, guild_id: int) -> Sequence[Row]:
    """The id and channel of each of those tables."""
    return await reader.rows(f"SELECT id, channel_id FROM tables {_OPEN_IN_GUILD}", guild_id)


async def lobbies_in_guild(reader: Reader, guild_id: int) -> list[Table]:
    """Most running games have a reminder or a computer's turn ahead, and so are not even read."""
    clause = "WHERE is_open = 1 AND guild_id = ? AND remind_at IS NULL AND computer_at IS NULL"
    return [table for table in await select(reader, clause, guild_id) if table.state is None]


async def sits_in_channel(reader: Reader, channel_id: int, user_id: int) -> bool:
    sql = "SELECT 1 FROM seats WHERE channel_id = ? AND user_id = ?"
    return bool(await reader.rows(sql, channel_id, user_id))


async def count_in_guild(reader: Reader, guild_id: int) -> int:
    """Without the tables of tournaments and series, which have limits of their own."""
    sql = (
        "SELECT COUNT(*) FROM tables WHERE is_open = 1 AND guild_id = ? AND channel_id IS NOT NULL"
        " AND event_id IS NULL"
    )
    return int((await reader.rows(sql, guild_id))[0][0])


async def count_open(reader: Reader) -> int:
    return int((await reader.rows("SELECT COUNT(*) FROM tables WHERE is_open = 1"))[0][0])


async def count_of_player(reader: Reader, user_id: int) -> int:
    sql = "SELECT COUNT(*) FROM seats WHERE user_id = ? AND is_seated = 1"
    return int((await reader.rows(sql, user_id))[0][0])


async def record_of(reader: Reader, table: Table) -> Record:
    """The game so far. It holds the seed: never show it while the table is open."""
    return as_record(table, await moves_of(reader, table.id, table.move_count))


def as_record(table: Table, moves: tuple[tuple[int, str], ...]) -> Record:
    return Record(table.game, len(table.seats), table.seed, table.options, table.position, moves)


async def moves_of(
    reader: Reader, table_id: int, most: int = MAX_MOVES
) -> tuple[tuple[int, str], ...]:
    moves: list[tuple[int, str]] = []
    for first in range(0, most, _MOVES_PER_READ):
        rows = await reader.rows(
            "SELECT seat, move FROM moves WHERE table_id = ? AND number >= ? AND number < ?"
            " ORDER BY number",
            table_id,
            first,
            min(first + _MOVES_PER_READ, most),
        )
        if not rows:
            break
        moves += ((seat, move) for seat, move in rows)
    return tuple(moves)


def _changing_values(table: Table, show_at: float | None) -> tuple[Value, ...]:
    return (
        table.version,
        write_body(table),
        table.changed_at,
        table.deadline,
        table.remind_at,
        table.computer_at,
        table.due_at,
        show_at,
    )


async def insert(tx: Transaction, table: Table, show_at: float) -> None:
    await tx.execute(
        "INSERT INTO tables (channel_id, is_open, version, body, changed_at, deadline, remind_at,"
        " computer_at, due_at, show_at, id, guild_id, event_id)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        table.channel_id,
        int(table.is_open),
        *_changing_values(table, show_at),
        table.id,
        table.guild_id,
        table.fixture.tournament_id if table.fixture and table.is_assigned else None,
    )
    await _insert_seats(tx, table)


async def update(tx: Transaction, old: Table, new: Table, show_at: float | None) -> bool:
    """Store `new`. Returns False on a conflict: the stored version is no longer `old`'s."""
    values = _changing_values(new, show_at)
    if not await tx.execute(_UPDATE, *values, new.deadline, old.id, old.version):
        return False
    # SQLite writes a column's indexes whenever it is set, even to the value that it has.
    if (old.channel_id, old.is_open) != (new.channel_id, new.is_open):
        await tx.execute(_MOVE_OR_CLOSE, new.channel_id, int(new.is_open), new.id)
    if new.move_count < old.move_count:
        sql = "DELETE FROM moves WHERE table_id = ? AND number >= ?"
        await tx.execute(sql, new.id, new.move_count)
    if _seat_rows(old) != _seat_rows(new):
        await tx.execute("DELETE FROM seats WHERE table_id = ?", new.id)
        await _insert_seats(tx, new)
    return True


def add_moves(tx: Transaction, table: Table) -> None:
    numbered = enumerate(table.unsaved_moves, table.move_count - len(table.unsaved_moves))
    sql = Brief("INSERT INTO moves (table_id, number, seat, move) VALUES (?, ?, ?, ?)")
    tx.append(sql, [(table.id, number, *move) for number, move in numbered])


def _seat_rows(table: Table) -> list[tuple[Value, ...]]:
    seated = table.people().values() if table.is_open else ()
    named = [seat.user_id for seat in table.seats if seat.user_id is not None]
    return [
        (table.id, user_id, 1, None if table.is_assigned else table.channel_id, STILL_OPEN)
        if user_id in seated
        else (table.id, user_id, 0, None, STILL_OPEN if table.is_open else table.changed_at)
        for user_id in (*named, *table.others_named())
    ]


async def _insert_seats(tx: Transaction, table: Table) -> None:
    columns = "table_id, user_id, is_seated, channel_id, ended_at"
    await tx.execute_many(
        f"INSERT INTO seats ({columns}) VALUES (?, ?, ?, ?, ?)", _seat_rows(table)
    )
