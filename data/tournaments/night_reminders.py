"""Who has asked to be reminded of every night of a game night."""

from collections.abc import Collection, Sequence

from data.storage.database import Reader, Row, Transaction

# Less than a day, and enough that skipping and moving nights cannot make a flood of DMs.
_SHORTEST_GAP = 6 * 3600.0
_COLUMNS = "recurrence_id, user_id, guild_id, locale, told_at"
_ONE = "recurrence_id = ? AND user_id = ?"


async def add(
    tx: Transaction, recurrence_id: int, guild_id: int, user_id: int, locale: str
) -> None:
    await tx.execute(
        f"INSERT INTO night_reminders ({_COLUMNS}) VALUES (?, ?, ?, ?, 0)"
        " ON CONFLICT (recurrence_id, user_id) DO UPDATE SET locale = excluded.locale",
        *(recurrence_id, user_id, guild_id, locale),
    )


async def remove(tx: Transaction, recurrence_id: int, user_id: int) -> None:
    await tx.execute(f"DELETE FROM night_reminders WHERE {_ONE}", recurrence_id, user_id)


async def remove_all(tx: Transaction, recurrence_id: int) -> None:
    await tx.execute("DELETE FROM night_reminders WHERE recurrence_id = ?", recurrence_id)


async def all_of(reader: Reader, recurrence_id: int) -> Sequence[Row]:
    sql = f"SELECT {_COLUMNS} FROM night_reminders WHERE recurrence_id = ?"
    return await reader.rows(sql, recurrence_id)


async def replace_all(tx: Transaction, recurrence_id: int, rows: Sequence[Row]) -> None:
    """With what `all_of` read from another database."""
    await remove_all(tx, recurrence_id)
    sql = f"INSERT INTO night_reminders ({_COLUMNS}) VALUES (?, ?, ?, ?, ?)"
    await tx.execute_many(sql, [tuple(row) for row in rows])


async def count_others(reader: Reader, recurrence_id: int, user_id: int) -> int:
    sql = "SELECT COUNT(*) FROM night_reminders WHERE recurrence_id = ? AND user_id <> ?"
    return int((await reader.rows(sql, recurrence_id, user_id))[0][0])


async def locale_of(reader: Reader, recurrence_id: int, user_id: int) -> str | None:
    """None if they do not want reminders."""
    sql = f"SELECT locale FROM night_reminders WHERE {_ONE}"
    return next((locale for (locale,) in await reader.rows(sql, recurrence_id, user_id)), None)


async def take_turns(
    tx: Transaction, recurrence_id: int, now: float, but: Collection[int | None]
) -> list[int]:
    """Who is to be reminded now. They count as told, as do those in `but`."""
    rows = await tx.rows(
        "UPDATE night_reminders SET told_at = ? WHERE recurrence_id = ? AND told_at < ?"
        " RETURNING user_id",
        *(now, recurrence_id, now - _SHORTEST_GAP),
    )
    return sorted(user_id for (user_id,) in rows if user_id not in but)
