"""Stored sums of a long career, to which a screen adds only the games since.

A game's end writes them, under its players' locks. Whatever changes past results deletes them.
"""

from collections.abc import Sequence
from itertools import compress
from typing import TypeVar

import msgspec

from data.storage.database import Brief, Reader, Transaction
from data.storage.reading import value_for_each

T = TypeVar("T")

GAMES_APART = 100  # a subtotal is written once so many games have come after the last
OWN = 0  # in place of an opponent
BEFORE_ANY = -1.0
_WHICH = "FROM subtotals WHERE user_id = ? AND guild_id = ? AND other_id = ?"

Key = tuple[int, int, int]  # player, server and opponent


async def load(reader: Reader, key: Key, kind: type[T], until: float) -> tuple[float, T | None]:
    """The time of its last game, and the subtotal. None if it goes past `until`."""
    for up_to, body in await reader.rows(Brief(f"SELECT up_to, body {_WHICH}"), *key):
        if up_to <= until:
            return up_to, msgspec.json.decode(body, type=kind)
    return BEFORE_ANY, None


async def behind(reader: Reader, asked: Sequence[tuple[Key, int]]) -> set[tuple[Key, int]]:
    """Of these subtotals and players, those where the player has finished many games since."""
    sql = Brief(
        "SELECT 1 FROM results WHERE user_id = ? AND guild_id = ?"
        f" AND finished_at > COALESCE((SELECT up_to {_WHICH}), {BEFORE_ANY})"
        " ORDER BY finished_at LIMIT 1 OFFSET ?"
    )
    cases = [(user_id, key[1], *key, GAMES_APART - 1) for key, user_id in asked]
    return set(compress(asked, await value_for_each(reader, sql, cases)))


async def save(tx: Transaction, key: Key, up_to: float, subtotal: object) -> None:
    await tx.execute(
        "INSERT INTO subtotals (user_id, guild_id, other_id, up_to, body) VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (user_id, guild_id, other_id)"
        " DO UPDATE SET up_to = excluded.up_to, body = excluded.body",
        *(*key, up_to, msgspec.json.encode(subtotal).decode()),
    )


async def forget_server(tx: Transaction, guild_id: int) -> None:
    await tx.execute("DELETE FROM subtotals WHERE guild_id = ?", guild_id)


async def forget_player(tx: Transaction, user_id: int) -> None:
    await tx.execute("DELETE FROM subtotals WHERE user_id = ? OR other_id = ?", user_id, user_id)
