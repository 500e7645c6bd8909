"""Who may change a server's ratings: one writer at a time, and of all recounts the latest."""

import asyncio

from data.storage.database import Reader, Transaction

POLL_SECONDS = 0.1
SILENT_POLLS = 100  # after which a recount is taken for dead


class Overtaken(Exception):
    """A later recount has taken over, and covers this one's work."""


async def lock(tx: Transaction, guild_id: int) -> None:
    """Take this before locking any player."""
    await tx.execute(
        "INSERT INTO recounts (guild_id) VALUES (?)"
        " ON CONFLICT (guild_id) DO UPDATE SET steps = recounts.steps",
        guild_id,
    )


async def take_ticket(tx: Transaction, guild_id: int) -> int:
    [(ticket,)] = await tx.rows(
        "UPDATE recounts SET pending = 1, ticket = ticket + 1, steps = steps + 1"
        " WHERE guild_id = ? RETURNING ticket",
        guild_id,
    )
    return int(ticket)


async def hold(tx: Transaction, guild_id: int, ticket: int) -> None:
    """Like `lock`, for each write of a recount."""
    sql = "UPDATE recounts SET steps = steps + 1 WHERE guild_id = ? AND ticket = ?"
    if not await tx.execute(sql, guild_id, ticket):
        raise Overtaken


async def close(tx: Transaction, guild_id: int) -> None:
    await tx.execute("UPDATE recounts SET pending = 0 WHERE guild_id = ?", guild_id)


async def pending(reader: Reader) -> list[int]:
    return [row[0] for row in await reader.rows("SELECT guild_id FROM recounts WHERE pending = 1")]


async def gets_finished(reader: Reader, guild_id: int) -> bool:
    """Wait until the server has no recount pending, or whoever ran it has gone silent."""
    sql = "SELECT steps FROM recounts WHERE guild_id = ? AND pending = 1"
    seen, silent = None, 0
    while rows := await reader.rows(sql, guild_id):
        seen, silent = rows, silent + 1 if rows == seen else 0
        if silent >= SILENT_POLLS:
            return False
        await asyncio.sleep(POLL_SECONDS)
    return True
