"""What every module that stores something about a player shares."""

from collections.abc import Iterable, Sized

from data.storage.database import Brief, Transaction

DM = 0
POOL = DM  # the only rated games outside a server are those matched across servers
_A_TABLEFUL = 8


def scope(guild_id: int | None) -> int:
    """A server's id as stored. NULL could not be part of a key."""
    return DM if guild_id is None else guild_id


def placeholders(values: Sized) -> str:
    return ", ".join("?" * len(values))


def brief_if_few(sql: str, user_ids: Sized) -> str:
    """For a statement that reaches one row of each by its key."""
    return Brief(sql) if len(user_ids) <= _A_TABLEFUL else sql


async def lock(tx: Transaction, user_ids: Iterable[int]) -> None:
    """Make other processes wait before they change these players. One order rules out deadlock."""
    await tx.execute_many(
        "INSERT INTO players (user_id) VALUES (?)"
        " ON CONFLICT (user_id) DO UPDATE SET preferences = players.preferences",
        [(user_id,) for user_id in sorted(user_ids)],
    )
