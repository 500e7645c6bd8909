"""Helpers for SQL about players: row locks, and the id that stands for "no server"."""

from collections.abc import Iterable, Sized

from data.storage.database import Brief, Transaction

DM = 0
POOL = DM  # the only rated games outside a server are those matched across servers
IDS_PER_READ = 500  # so that each statement stays short
_FEW = 8


def scope(guild_id: int | None) -> int:
    """A server's id as stored. NULL could not be part of a key."""
    return DM if guild_id is None else guild_id


def placeholders(values: Sized) -> str:
    return ", ".join("?" * len(values))


def brief_if_few(sql: str, user_ids: Sized) -> str:
    """Marks a lookup by user id as `Brief` if it is for no more than a table's players."""
    return Brief(sql) if len(user_ids) <= _FEW else sql


async def lock(tx: Transaction, user_ids: Iterable[int]) -> None:
    """Locks the players' rows, and creates any that are missing. Sorting avoids deadlocks."""
    await tx.execute_many(
        "INSERT INTO players (user_id) VALUES (?)"
        " ON CONFLICT (user_id) DO UPDATE SET preferences = players.preferences",
        [(user_id,) for user_id in sorted(user_ids)],
    )


async def lock_existing(tx: Transaction, user_ids: Iterable[int]) -> None:
    """Like `lock`, but it creates no row, so it never stores an erased player's id again."""
    await tx.execute_many(
        "UPDATE players SET preferences = preferences WHERE user_id = ?",
        [(user_id,) for user_id in sorted(user_ids)],
    )


def some_in_server(user_ids: Sized) -> str:
    """An SQL condition, which takes the server's id and then theirs.

    PostgreSQL's stored plan is for a server of the usual size. "+ 0" keeps it from walking one.
    """
    return f"guild_id + 0 = ? AND user_id IN ({placeholders(user_ids)})"
