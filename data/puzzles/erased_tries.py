"""Tries at the daily puzzle by people who then erased their data, until the day is over.

Each day has its own random secret, so the hashes of two days cannot be linked.
"""

import hmac
import secrets

from data.storage.database import Brief, Database, Reader, Transaction
from data.storage.sqlite_file import leave_no_trace


async def secret_of(tx: Transaction, day: int) -> str:
    """The key for a day's hashes, created on first use and deleted when the day is over."""
    [(secret,)] = await tx.rows(
        "INSERT INTO day_secrets (day, secret) VALUES (?, ?)"
        " ON CONFLICT (day) DO UPDATE SET secret = day_secrets.secret RETURNING secret",
        day,
        secrets.token_hex(32),
    )
    return str(secret)


async def secrets_from(reader: Reader, day: int) -> list[str]:
    sql = Brief("SELECT secret FROM day_secrets WHERE day >= ?")
    return [secret for (secret,) in await reader.rows(sql, day)]


async def add(tx: Transaction, user_id: int, day: int) -> None:
    sql = "INSERT INTO erased_tries (day, digest) VALUES (?, ?) ON CONFLICT DO NOTHING"
    await tx.execute(sql, day, digest(await secret_of(tx, day), str(user_id)))


async def holds(reader: Reader, user_id: int, day: int) -> bool:
    for (secret,) in await reader.rows("SELECT secret FROM day_secrets WHERE day = ?", day):
        sql = "SELECT 1 FROM erased_tries WHERE day = ? AND digest = ?"
        return bool(await reader.rows(sql, day, digest(secret, str(user_id))))
    return False


async def remove_before(db: Database, today: int) -> None:
    async def work(tx: Transaction) -> None:
        for table in ("day_secrets", "erased_tries"):
            await tx.execute(f"DELETE FROM {table} WHERE day < ?", today)
        leave_no_trace(tx)

    if await db.rows("SELECT 1 FROM day_secrets WHERE day < ? LIMIT 1", today):
        await db.write(work)


def digest(secret: str, text: str) -> str:
    return hmac.digest(bytes.fromhex(secret), text.encode(), "sha256").hex()
