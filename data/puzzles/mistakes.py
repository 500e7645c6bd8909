"""The puzzles made from a player's own games, and which of those games have been searched."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import msgspec

from data.people.players import placeholders
from data.storage.database import Brief, Reader, Transaction
from engine.puzzles.model import Mistake, Puzzle

MOST_KEPT = 30  # for one player
LATEST_GAMES = 10  # older ones are not searched

LATEST = (
    "SELECT table_id FROM results WHERE user_id = ? AND day IS NULL"
    f" ORDER BY finished_at DESC, table_id DESC LIMIT {LATEST_GAMES}"
)
_KEPT = Brief(
    "SELECT table_id, move_index, due_at, puzzle FROM mistakes WHERE user_id = ?"
    " ORDER BY due_at, table_id, move_index DESC"
)
_ONE = "user_id = ? AND table_id = ? AND move_index = ?"


class Kept(NamedTuple):
    table_id: int
    move_index: int
    due_at: float
    puzzle: Puzzle


async def of_player(reader: Reader, user_id: int) -> list[Kept]:
    """The earliest due first. A damaged one is left out."""
    found = []
    for table_id, move_index, due_at, body in await reader.rows(_KEPT, user_id):
        with suppress(msgspec.DecodeError):
            found.append(Kept(table_id, move_index, due_at, msgspec.json.decode(body, type=Puzzle)))
    return found


async def unsearched_games(reader: Reader, user_id: int) -> list[int]:
    """Among their latest finished games, the newest first. No daily puzzle is one of them."""
    rows = await reader.rows("SELECT table_id FROM searched_games WHERE user_id = ?", user_id)
    searched = {table_id for (table_id,) in rows}
    return [table_id for table_id in await _latest(reader, user_id) if table_id not in searched]


async def add(
    tx: Transaction, user_id: int, table_id: int, found: Sequence[Mistake], now: float
) -> None:
    """Marks the game as searched. Lock the player first."""
    if table_id not in await unsearched_games(tx, user_id):
        return  # another process was first, or they have erased their data
    latest = await _latest(tx, user_id)
    await tx.execute(
        "DELETE FROM searched_games"
        f" WHERE user_id = ? AND table_id NOT IN ({placeholders(latest)})",
        *(user_id, *latest),
    )
    sql = "INSERT INTO searched_games (user_id, table_id) VALUES (?, ?)"
    await tx.execute(sql, user_id, table_id)
    room = max(MOST_KEPT - len(await of_player(tx, user_id)), 0)
    await tx.execute_many(
        "INSERT INTO mistakes (user_id, table_id, move_index, due_at, puzzle)"
        " VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
        [
            (user_id, table_id, each.move_index, now, msgspec.json.encode(each.puzzle).decode())
            for each in found[:room]
        ],
    )


async def put_off(
    tx: Transaction, user_id: int, table_id: int, move_index: int, until: float
) -> None:
    sql = f"UPDATE mistakes SET due_at = ? WHERE {_ONE}"
    await tx.execute(sql, until, user_id, table_id, move_index)


async def remove(tx: Transaction, user_id: int, table_id: int, move_index: int) -> None:
    await tx.execute(f"DELETE FROM mistakes WHERE {_ONE}", user_id, table_id, move_index)


async def _latest(reader: Reader, user_id: int) -> list[int]:
    return [table_id for (table_id,) in await reader.rows(LATEST, user_id)]
