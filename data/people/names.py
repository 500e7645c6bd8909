"""What people are called now, and numbers that tell namesakes apart."""

from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping
from dataclasses import replace
from functools import partial
from itertools import count
from typing import NamedTuple

from data.people.players import brief_if_few, some_in_server
from data.storage.database import Brief, Reader, Transaction
from data.tables import table_queries
from data.tables.model import Table
from engine.reading import fold

# Unicode counts these as letters or symbols, but they show nothing.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800"), " ")
# Both start from the player's seats. With a join, either database may walk the tables instead.
_SEATED_OUTSIDE_SERVERS = Brief(  # a player's open tables are limited
    "SELECT table_id FROM seats WHERE user_id = ? AND is_seated = 1"
    " AND (SELECT guild_id IS NULL FROM tables WHERE id = table_id) ORDER BY table_id + 0"
)
_NAMED_IN_A_SERVER = Brief(  # also where they have resigned, or are only invited
    f"SELECT table_id FROM seats WHERE user_id = ? AND ended_at = {table_queries.STILL_OPEN}"
    " AND (SELECT guild_id FROM tables WHERE id = table_id AND is_open = 1) = ?"
    " ORDER BY table_id + 0"
)

_Find = Callable[[int], Awaitable[Table | None]]


class Naming(NamedTuple):
    name: str
    username: str = ""  # see `Seat.username`


async def latest(reader: Reader, guild_id: int | None, user_ids: Collection[int]) -> dict[int, str]:
    namings = await latest_namings(reader, guild_id, user_ids)
    return {user_id: each.name for user_id, each in namings.items()}


async def latest_namings(
    reader: Reader, guild_id: int | None, user_ids: Collection[int]
) -> dict[int, Naming]:
    """The names last seen in a server, of those who have finished a game there.

    Outside a server there are none: a second name would tell a stranger who is behind the first.
    """
    if guild_id is None or not user_ids:
        return {}
    sql = f"SELECT user_id, name, username FROM names WHERE {some_in_server(user_ids)}"
    rows = await reader.rows(brief_if_few(sql, user_ids), guild_id, *user_ids)
    return {row[0]: Naming(row[1], row[2]) for row in rows}


async def with_latest(reader: Reader, table: Table) -> Table:
    """A table that is over, under the names that its players have now."""
    user_ids = [seat.user_id for seat in table.seats if seat.user_id is not None]
    return _renamed(table, await latest_namings(reader, table.guild_id, user_ids))


async def is_outdated(
    reader: Reader, guild_id: int | None, user_id: int, naming: Naming, find: _Find | None = None
) -> bool:
    """Whether another name is stored for them here. `find` can load tables from a cache."""
    stored = await latest_namings(reader, guild_id, [user_id])
    return stored.get(user_id, naming) != naming or bool(
        await _open_under_another_name(reader, guild_id, user_id, naming, find)
    )


async def rename(
    tx: Transaction, guild_id: int | None, user_id: int, naming: Naming, show_at: float
) -> list[Table]:
    """Returns the open tables that changed. Their clocks and move numbers stay.

    It only updates existing rows, so it stores nothing about a newcomer or an erased player.
    """
    changed: list[Table] = []
    while outdated := await _open_under_another_name(tx, guild_id, user_id, naming):
        for table in outdated:
            new = replace(_renamed(table, {user_id: naming}), version=table.version + 1)
            if await table_queries.update(tx, table, new, show_at):
                changed.append(new)
    if guild_id is not None:
        # Tables are locked before names, as when a game ends. The same order avoids deadlocks.
        sql = "UPDATE names SET name = ?, username = ? WHERE user_id = ? AND guild_id = ?"
        await tx.execute(sql, *naming, user_id, guild_id)
    return changed


async def _open_under_another_name(
    reader: Reader, guild_id: int | None, user_id: int, naming: Naming, find: _Find | None = None
) -> list[Table]:
    find = find or partial(table_queries.load, reader)
    if guild_id is None:
        rows = await reader.rows(_SEATED_OUTSIDE_SERVERS, user_id)
    else:
        rows = await reader.rows(_NAMED_IN_A_SERVER, user_id, guild_id)
    found = [table for (each,) in rows if (table := await find(each))]
    return [
        table
        for table in found
        if any(
            seat.user_id == user_id and (seat.name, seat.username) != naming for seat in table.seats
        )
        and not table.pooled
    ]


def _renamed(table: Table, namings: Mapping[int, Naming]) -> Table:
    seats = tuple(
        seat._replace(name=new.name, username=new.username)
        if (new := namings.get(seat.user_id or 0))
        else seat
        for seat in table.seats
    )
    return replace(table, seats=seats)


def told_apart(
    names: Mapping[int, str], reserved: Iterable[str] = (), *, by_seat: bool = False
) -> dict[int, str]:
    """Numbers each name that looks like another, or like a `reserved` one: Robin 1, Robin 2.

    The keys are user ids, whose order gives the numbers. With `by_seat` they are seats, and a
    player's number is their place at the table, which nobody's renaming or leaving can shift.
    """
    taken = Counter(map(_appearance, (*names.values(), *reserved)))
    shown = dict(names)
    for key in sorted(key for key, name in names.items() if taken[_appearance(name)] > 1):
        numbered = (f"{names[key]} {number}" for number in count(key + 1 if by_seat else 1))
        shown[key] = next(each for each in numbered if _appearance(each) not in taken)
        taken[_appearance(shown[key])] = 1
    return shown


def _appearance(name: str) -> str:
    return fold(name if name.isascii() else name.translate(_BLANKS))
