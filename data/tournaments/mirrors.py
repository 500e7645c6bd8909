"""The Discord scheduled events that mirror tournaments, and which of them need updating."""

from typing import NamedTuple

from data.scheduler.schedule import Scope
from data.storage.database import Brief, Reader, Transaction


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
    sql = (
        f"SELECT due_at FROM event_mirrors WHERE due_at IS NOT NULL AND {scope.condition}"
        " ORDER BY due_at LIMIT 1"
    )
    return next((float(time) for (time,) in await reader.rows(scope.brief_if_whole(sql))), None)


async def claim(tx: Transaction, now: float, until: float, most: int, scope: Scope) -> list[int]:
    rows = await tx.rows(
        "UPDATE event_mirrors SET due_at = ? WHERE due_at <= ? AND event_id IN (SELECT event_id"
        f" FROM event_mirrors WHERE due_at <= ? AND {scope.condition} ORDER BY due_at LIMIT ?)"
        " RETURNING event_id",
        *(until, now, now, most),
    )
    return [tournament_id for (tournament_id,) in rows]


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
