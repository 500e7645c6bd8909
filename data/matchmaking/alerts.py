"""Who wants an alert when someone is looking for a game, and how often each may get one."""

from typing import NamedTuple

from data.scheduler.due_rows import DueRows
from data.scheduler.scope import Scope
from data.servers import server_settings
from data.storage.database import Reader, Transaction

_QUIET_FOR = 3600.0  # after an alert to a player, from whichever server, or a ping of a role
MOST_PER_ROUND = 20  # Discord blocks a bot that opens many DMs at once
_QUEUE = DueRows("alert_rounds", "guild_id")


class AlertRound(NamedTuple):
    """One batch of alerts in a server, about one search or lobby."""

    guild_id: int
    subject_id: int  # a search's ticket, or a lobby's table


async def is_wished(reader: Reader, guild_id: int | None, user_id: int) -> bool:
    sql = "SELECT 1 FROM alert_wishes WHERE user_id = ? AND guild_id = ?"
    return bool(await reader.rows(sql, user_id, guild_id))


async def wish(tx: Transaction, guild_id: int, user_id: int, locale: str) -> None:
    await tx.execute(
        "INSERT INTO alert_wishes (user_id, guild_id, locale) VALUES (?, ?, ?)"
        " ON CONFLICT (user_id, guild_id) DO UPDATE SET locale = excluded.locale",
        *(user_id, guild_id, locale),
    )


async def stop(tx: Transaction, guild_id: int, user_id: int) -> None:
    sql = "DELETE FROM alert_wishes WHERE user_id = ? AND guild_id = ?"
    await tx.execute(sql, user_id, guild_id)


async def forget_server(tx: Transaction, guild_id: int) -> None:
    for table in ("alert_wishes", "alert_rounds"):
        await tx.execute(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)


async def has_audience(reader: Reader, guild_id: int) -> bool:
    if await reader.rows("SELECT 1 FROM alert_wishes WHERE guild_id = ? LIMIT 1", guild_id):
        return True
    return (await server_settings.load(reader, guild_id)).alert_role is not None


async def plan(tx: Transaction, planned: AlertRound, due_at: float) -> None:
    """Schedules a round. A server has only one scheduled, and the sooner one wins."""
    await tx.execute(
        "INSERT INTO alert_rounds (guild_id, subject_id, due_at) VALUES (?, ?, ?)"
        " ON CONFLICT (guild_id) DO UPDATE SET"
        " subject_id = excluded.subject_id, due_at = excluded.due_at"
        " WHERE alert_rounds.due_at IS NULL OR alert_rounds.due_at > excluded.due_at",
        *(*planned, due_at),
    )


async def next_due(reader: Reader, scope: Scope) -> float | None:
    return await _QUEUE.next_due(reader, scope)


async def take_due(tx: Transaction, now: float, most: int, scope: Scope) -> list[AlertRound]:
    """Takes no lease: losing an alert in a crash is better than sending it twice."""
    rows = await _QUEUE.claim(tx, now, None, most, scope, returning="guild_id, subject_id")
    return [AlertRound(*row) for row in rows]


async def take_ping(tx: Transaction, guild_id: int, now: float) -> bool:
    """Claims the hour's one ping of the server's role. False if it is used."""
    sql = "UPDATE alert_rounds SET pinged_at = ? WHERE guild_id = ? AND pinged_at <= ?"
    return bool(await tx.execute(sql, now, guild_id, now - _QUIET_FOR))


async def next_to_tell(reader: Reader, guild_id: int, host_id: int, now: float) -> dict[int, str]:
    """The recipients, with their locales. Whoever was alerted longest ago comes first."""
    rows = await reader.rows(
        "SELECT user_id, locale FROM alert_wishes w WHERE guild_id = ? AND user_id <> ?"
        " AND NOT EXISTS (SELECT 1 FROM alert_wishes o WHERE o.user_id = w.user_id AND told_at > ?)"
        " AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.user_id = w.user_id AND blocked_id = ?)"
        " AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.user_id = ? AND blocked_id = w.user_id)"
        f" ORDER BY told_at, user_id LIMIT {MOST_PER_ROUND}",
        *(guild_id, host_id, now - _QUIET_FOR, host_id, host_id),
    )
    return {row[0]: row[1] for row in rows}


async def count_told(reader: Reader, guild_id: int, since: float) -> int:
    sql = "SELECT COUNT(*) FROM alert_wishes WHERE guild_id = ? AND told_at >= ?"
    [(count,)] = await reader.rows(sql, guild_id, since)
    return int(count)


async def give_back_turn(tx: Transaction, user_id: int, taken_at: float) -> None:
    """Their alert never left, so they come first next time."""
    sql = "UPDATE alert_wishes SET told_at = 0 WHERE user_id = ? AND told_at = ?"
    await tx.execute(sql, user_id, taken_at)


async def take_turn(tx: Transaction, user_id: int, now: float) -> bool:
    """Claims a player's one alert of the hour. False if it is used, perhaps by another process."""
    sql = "UPDATE alert_wishes SET told_at = ? WHERE user_id = ? AND told_at <= ?"
    return bool(await tx.execute(sql, now, user_id, now - _QUIET_FOR))
