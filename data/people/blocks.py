"""Whom each player has blocked. Nothing here tells a player who blocked them."""

from collections.abc import Collection
from typing import NamedTuple

from data.ids import new_id
from data.people import players
from data.people.players import placeholders
from data.storage.database import Reader, Transaction

BLOCKS_PER_PLAYER = 100


class Blocked(NamedTuple):
    """`number` is their id. For a stranger from another server it is a handle that hides the id."""

    number: int
    stranger: str | None = None  # empty once they have erased their data

    @property
    def as_known(self) -> int | str:
        return self.number if self.stranger is None else self.stranger


async def listed(reader: Reader, user_id: int) -> list[Blocked]:
    """A player's blocks, with handles in place of strangers' ids."""
    rows = await reader.rows(
        "SELECT COALESCE(handle, blocked_id), known_as FROM blocks WHERE user_id = ? ORDER BY 1",
        user_id,
    )
    return [Blocked(*row) for row in rows]


async def of_player(reader: Reader, user_id: int) -> list[int]:
    rows = await reader.rows("SELECT blocked_id FROM blocks WHERE user_id = ? ORDER BY 1", user_id)
    return [blocked_id for (blocked_id,) in rows]


async def among(reader: Reader, user_ids: Collection[int]) -> set[tuple[int, int]]:
    """The (blocker, blocked) pairs among these people. If there are none, they may be matched."""
    if len(user_ids) < 2:
        return set()
    marks = placeholders(user_ids)
    rows = await reader.rows(
        "SELECT user_id, blocked_id FROM blocks"
        f" WHERE user_id IN ({marks}) AND blocked_id IN ({marks})",
        *user_ids,
        *user_ids,
    )
    return {(blocker, blocked) for blocker, blocked in rows}


async def add(tx: Transaction, user_id: int, blocked_id: int, stranger: str | None = None) -> bool:
    """False if their list is full. `stranger` is the name of someone whose id they do not know."""
    await players.lock(tx, [user_id])
    blocked = await of_player(tx, user_id)
    if blocked_id in blocked:
        return True
    if len(blocked) >= BLOCKS_PER_PLAYER:
        return False
    await tx.execute(
        "INSERT INTO blocks (user_id, blocked_id, handle, known_as) VALUES (?, ?, ?, ?)",
        *(user_id, blocked_id, None if stranger is None else new_id(), stranger),
    )
    return True


async def remove(tx: Transaction, user_id: int, blocked_id: int) -> None:
    """By their id, or by the number that stands for it."""
    sql = "DELETE FROM blocks WHERE user_id = ? AND ? IN (blocked_id, handle)"
    await tx.execute(sql, user_id, blocked_id)


async def erase(tx: Transaction, user_id: int) -> None:
    """Deletes their own list. Others' blocks of them stay, without their name."""
    await tx.execute("DELETE FROM blocks WHERE user_id = ?", user_id)
    sql = "UPDATE blocks SET known_as = '' WHERE blocked_id = ? AND handle IS NOT NULL"
    await tx.execute(sql, user_id)
