"""The searches in the queue of /play, stored in the table `seekers`. Every read uses an index."""

from collections.abc import Collection
from enum import StrEnum
from typing import Any, NamedTuple

from data.people.players import placeholders
from data.scheduler.due_rows import DueRows, keys
from data.scheduler.scope import Scope
from data.storage import named_values
from data.storage.database import Reader, Row, Transaction, Value

_QUEUE = DueRows("seekers", "user_id")


class SearchState(StrEnum):
    WAITING = "waiting"
    ASKED = "asked"  # whether they are still there; nobody is matched with them meanwhile
    MATCHED = "matched"
    LEFT = "left"
    UNANSWERED = "unanswered"
    STOPPED = "stopped"  # they may no longer take a seat
    SEATED = "seated"  # at another live table, by their own hand or a tournament's


class Search(NamedTuple):
    """One person's search for a game."""

    user_id: int
    ticket: int  # the search's id, in buttons, alerts and posts
    game: str
    pace: str
    guild_id: int | None
    channel_id: int | None  # None in the bot's DM
    name: str
    locale: str = ""
    table_locale: str = ""
    anywhere: bool = False
    rating: int = 0  # across servers
    since: float = 0.0
    good_until: float = 0.0  # then they are asked if they are there or, once asked, dropped
    state: SearchState = SearchState.WAITING
    table_id: int | None = None
    told: bool = False  # the player knows of the present state
    due_at: float = 0.0
    token_until: float = 0.0  # its message can be edited until then
    version: int = 1  # raised whenever its message is to be drawn again
    username: str = ""  # see `Seat.username`

    @property
    def is_queued(self) -> bool:
        return self.state in (SearchState.WAITING, SearchState.ASKED)

    def shares_server_with(self, other: "Search") -> bool:
        return self.guild_id is not None and self.guild_id == other.guild_id

    def __repr__(self) -> str:
        return f"Search({self.ticket}, {self.state})"  # never who it is


_CANDIDATES = 8  # of each kind
_MOST_SHOWN = 10
MOST_COUNTED = 100

_COLUMNS = ", ".join(Search._fields)
_WAITING = "state = 'waiting' AND good_until > ? AND user_id <> ?"
_UNBLOCKED = (
    "NOT EXISTS (SELECT 1 FROM blocks b WHERE b.user_id = ? AND b.blocked_id = seekers.user_id)"
    " AND NOT EXISTS"
    " (SELECT 1 FROM blocks b WHERE b.user_id = seekers.user_id AND b.blocked_id = ?)"
)
_ANYWHERE = "anywhere = 1 AND game = ? AND pace = ?"
_WAITING_FOR = "state = 'waiting' AND guild_id = ? AND game = ? AND token_until > ?"


def _from_row(row: Row) -> Search:
    raw = Search._make(row)
    flags: dict[str, Any] = {name: bool(getattr(raw, name)) for name in ("anywhere", "told")}
    return raw._replace(state=SearchState(raw.state), **flags)


async def _select(reader: Reader, clause: str, *values: Value) -> list[Search]:
    rows = await reader.rows(f"SELECT {_COLUMNS} FROM seekers WHERE {clause}", *values)
    return list(map(_from_row, rows))


async def lock(tx: Transaction) -> None:
    """The queue's global lock. Take it before any change, so that nobody is matched twice."""
    await named_values.lock(tx, "queue")


async def of_player(reader: Reader, user_id: int) -> Search | None:
    return next(iter(await _select(reader, "user_id = ?", user_id)), None)


async def with_ticket(reader: Reader, ticket: int) -> Search | None:
    return next(iter(await _select(reader, "ticket = ?", ticket)), None)


async def save(tx: Transaction, *saved: Search) -> None:
    updates = ", ".join(f"{name} = excluded.{name}" for name in Search._fields[1:])
    await tx.execute_many(
        f"INSERT INTO seekers ({_COLUMNS}) VALUES ({placeholders(Search._fields)})"
        f" ON CONFLICT (user_id) DO UPDATE SET {updates}",
        [
            [each.value if isinstance(each, SearchState) else each for each in search]
            for search in saved
        ],
    )


async def _others(
    reader: Reader, search: Search, now: float, most: int, which: str, *values: Value
) -> list[Search]:
    me = search.user_id
    clause = f"{_WAITING} AND {_UNBLOCKED} AND {which} LIMIT {most:d}"
    return await _select(reader, clause, now, me, me, me, *values)


async def candidates(
    reader: Reader, search: Search, now: float, only: int | None = None
) -> list[Search]:
    """Those who waited longest in the server and anywhere, and the nearest in rating."""
    if only is not None:
        return await _others(reader, search, now, 1, "ticket = ?", only)
    alike = search.game, search.pace
    lookups: list[tuple[Value, ...]] = []
    if search.guild_id is not None:
        here = "guild_id = ? AND game = ? AND pace = ? ORDER BY since"
        lookups.append((here, search.guild_id, *alike))
    if search.anywhere:
        lookups += [
            (f"{_ANYWHERE} AND rating >= ? ORDER BY rating", *alike, search.rating),
            (f"{_ANYWHERE} AND rating < ? ORDER BY rating DESC", *alike, search.rating),
            (f"{_ANYWHERE} ORDER BY since", *alike),
        ]
    found: list[Search] = []
    for which, *values in lookups:
        found += await _others(reader, search, now, _CANDIDATES, str(which), *values)
    return list(dict.fromkeys(found))


async def neighbours(reader: Reader, search: Search, now: float) -> list[Search]:
    """Who else waits in the server, for any game. A block hides each from the other."""
    which = "guild_id = ? ORDER BY since"
    return await _others(reader, search, now, _MOST_SHOWN, which, search.guild_id)


async def count_anywhere(reader: Reader, search: Search, now: float) -> int:
    """How many others would play this game at this pace across servers, up to `MOST_COUNTED`."""
    [(count,)] = await reader.rows(
        f"SELECT COUNT(*) FROM (SELECT 1 FROM seekers WHERE {_WAITING} AND {_UNBLOCKED}"
        f" AND {_ANYWHERE} LIMIT {MOST_COUNTED}) some_of_them",
        *(now, *(search.user_id,) * 3, search.game, search.pace),
    )
    return int(count)


async def wake_neighbours(tx: Transaction, search: Search, now: float) -> None:
    """Marks the server's other searches due, since their messages list who is waiting."""
    await tx.execute(
        "UPDATE seekers SET due_at = ? WHERE user_id IN (SELECT user_id FROM seekers"
        " WHERE state = 'waiting' AND guild_id = ? AND user_id <> ? AND token_until > ?"
        f" ORDER BY since DESC LIMIT {_MOST_SHOWN})",
        *(now, search.guild_id, search.user_id, now),
    )


async def any_waiting(reader: Reader, guild_id: int, game: str, now: float) -> bool:
    """Whether `wake_waiting` would wake anyone."""
    sql = f"SELECT 1 FROM seekers WHERE {_WAITING_FOR} LIMIT 1"
    return bool(await reader.rows(sql, guild_id, game, now))


async def wake_waiting(tx: Transaction, guild_id: int, game: str, now: float) -> None:
    await lock(tx)
    sql = f"UPDATE seekers SET due_at = ? WHERE {_WAITING_FOR}"
    await tx.execute(sql, now, guild_id, game, now)


async def end_as_seated(
    tx: Transaction, user_ids: Collection[int], paces: Collection[str], now: float
) -> bool:
    """Ends these people's searches at these paces. False if there were none.

    It takes no lock, so that sitting down never waits for the queue. A match may thus come first.
    """
    return bool(
        await tx.execute(
            "UPDATE seekers SET state = 'seated', told = 0, due_at = ?"
            f" WHERE user_id IN ({placeholders(user_ids)}) AND pace IN ({placeholders(paces)})"
            " AND state IN ('waiting', 'asked')",
            now,
            *user_ids,
            *paces,
        )
    )


async def next_due(reader: Reader, scope: Scope) -> float | None:
    return await _QUEUE.next_due(reader, scope)


async def claim(tx: Transaction, now: float, until: float, most: int, scope: Scope) -> list[int]:
    """Takes a lease on the searches that are due, and returns their tickets."""
    await lock(tx)
    return keys(await _QUEUE.claim(tx, now, until, most, scope, returning="ticket"))


async def outdate(tx: Transaction, ticket: int) -> None:
    """Raises its version, so that its message is redrawn."""
    await tx.execute("UPDATE seekers SET version = version + 1 WHERE ticket = ?", ticket)


async def look_again_by(tx: Transaction, search: Search, time: float | None) -> bool:
    """Makes it due by `time` at the latest. False if `search` is stale."""
    sql = (
        "UPDATE seekers SET due_at = CASE WHEN due_at > ? THEN ? ELSE due_at END"
        " WHERE ticket = ? AND version = ?"
    )
    return bool(await tx.execute(sql, time, time, search.ticket, search.version))


async def awaits_its_message(reader: Reader, ticket: int) -> bool:
    """Whether we sent its message, and do not know yet if Discord accepted it."""
    sql = (
        "SELECT 1 FROM posts WHERE table_id = ? AND kind = 'search'"
        " AND message_id IS NULL AND token IS NOT NULL"
    )
    return bool(await reader.rows(sql, ticket))


async def erase(tx: Transaction, user_id: int) -> None:
    await lock(tx)
    erased = await tx.rows("DELETE FROM seekers WHERE user_id = ? RETURNING ticket", user_id)
    await tx.execute_many("DELETE FROM posts WHERE table_id = ?", map(tuple, erased))
