"""Someone who erases their data within a week of rated play gets a week of casual games.

We keep only a keyed hash of their id, as we do for their try at the daily puzzle.
"""

from collections.abc import Collection

from data.durations import DAY, WEEK
from data.people.players import placeholders
from data.puzzles import erased_tries
from data.rankings.counting import COUNTED
from data.rankings.finished_game import Departure, rated_boards
from data.storage.database import Database, Reader, Transaction
from data.storage.sqlite_file import leave_no_trace
from data.tables import table_queries
from data.tables.model import Status


async def is_competing(reader: Reader, user_id: int, now: float) -> bool:
    """They are in a rated game, or had one or a no-show within the week."""
    tables = await table_queries.of_player(reader, user_id)
    return any(table.status is Status.RUNNING and table.rated for table in tables) or bool(
        await reader.rows(
            "SELECT 1 FROM results WHERE user_id = ? AND finished_at > ? AND voided = 0"
            " AND day IS NULL"  # true of every rated game, and it lets the index find the week
            f" AND board IN ({placeholders(rated_boards())})"
            f" AND (departure = ? OR (ranked = 1 AND {COUNTED})) LIMIT 1",
            user_id,
            now - WEEK,
            *rated_boards(),
            str(Departure.NO_SHOW),
        )
    )


async def note(db: Database, user_id: int, now: float) -> None:
    """Call this before erasing anything, while their games still name them."""

    async def add(tx: Transaction) -> None:
        secret = await erased_tries.secret_of(tx, int((now + WEEK) // DAY))
        await tx.execute(
            "INSERT INTO recent_erasures (digest, ends_at) VALUES (?, ?)"
            " ON CONFLICT (digest) DO UPDATE SET ends_at = excluded.ends_at",
            _digest(secret, user_id),
            now + WEEK,
        )

    if await is_competing(db, user_id, now):
        await db.write(add)


async def casual_until(reader: Reader, user_ids: Collection[int], now: float) -> float | None:
    """When the last of these people's weeks ends. None if all may play rated games."""
    secrets = await erased_tries.secrets_from(reader, int(now // DAY))
    digests = [_digest(secret, user_id) for secret in secrets for user_id in user_ids]
    if not digests:
        return None
    [(ends_at,)] = await reader.rows(
        "SELECT MAX(ends_at) FROM recent_erasures"
        f" WHERE digest IN ({placeholders(digests)}) AND ends_at > ?",
        *digests,
        now,
    )
    return None if ends_at is None else float(ends_at)


async def remove_ended(db: Database, now: float) -> float | None:
    """Deletes the hashes whose week is over. Returns when the next week ends, if any."""

    async def remove(tx: Transaction) -> None:
        await tx.execute("DELETE FROM recent_erasures WHERE ends_at <= ?", now)
        leave_no_trace(tx)

    if await db.rows("SELECT 1 FROM recent_erasures WHERE ends_at <= ? LIMIT 1", now):
        await db.write(remove)
    [(ends_at,)] = await db.rows("SELECT MIN(ends_at) FROM recent_erasures")
    return None if ends_at is None else float(ends_at)


def _digest(secret: str, user_id: int) -> str:
    """It differs from the hash of their try at that day's puzzle."""
    return erased_tries.digest(secret, f"casual {user_id}")
