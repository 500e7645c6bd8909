"""The Discord scheduled events that mirror tournaments, and which of them need updating."""

from typing import NamedTuple

from data.scheduler.due_rows import DueRows, keys
from data.scheduler.scope import Scope
from data.storage.database import Brief, Reader, Transaction

_QUEUE = DueRows("event_mirrors", "event_id")


class Mirror(NamedTuple):
    tournament_id: int
    discord_id: int | None  # None until Discord is known to have it
    wanted: str  # a checksum of what it should show


async def load(reader: Reader, tournament_id: int) -> Mirror | None:
    sql = Brief("SELECT event_id, discord_id, wanted FROM event_mirrors WHERE event_id = ?")
    return next(map(Mirror._make, await reader.rows(sql, tournament_id)), None)


async def want(tx: Transaction, tournament_id: int, guild_id: int, wanted: str, now: float) -> None:
    await tx.execute(
        "INSERT INTO event_mirrors (event_id, guild_id, wanted, due_at) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (event_id) DO UPDATE SET wanted = excluded.wanted, due_at = excluded.due_at",
        *(tournament_id, guild_id, wanted, now),
    )


async def next_due(reader: Reader, scope: Scope) -> float | None:
    return await _QUEUE.next_due(reader, scope)


async def claim(tx: Transaction, now: float, until: float, most: int, scope: Scope) -> list[int]:
    return keys(await _QUEUE.claim(tx, now, until, most, scope))


async def settle(tx: Transaction, mirror: Mirror, again_at: float | None) -> None:
    """It stays due if something else is wanted by now."""
    await tx.execute(
        "UPDATE event_mirrors SET discord_id = ?,"
        " due_at = CASE WHEN wanted = ? THEN ? ELSE due_at END WHERE event_id = ?",
        *(mirror.discord_id, mirror.wanted, again_at, mirror.tournament_id),
    )


async def delete(tx: Transaction, mirror: Mirror) -> None:
    sql = "DELETE FROM event_mirrors WHERE event_id = ? AND wanted = ?"
    if not await tx.execute(sql, mirror.tournament_id, mirror.wanted):  # it is wanted again
        await settle(tx, mirror._replace(discord_id=None), None)
