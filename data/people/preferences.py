"""A player's own settings, the same in every server."""

from collections.abc import Iterable
from dataclasses import dataclass

import msgspec

from data.people.players import brief_if_few, placeholders
from data.rankings.standings import relist
from data.storage.database import Database, Reader, Transaction


@dataclass(frozen=True)
class Preferences:
    hand_by_dm: bool = True
    pictures: bool = True
    high_contrast: bool = False
    notify: bool = True
    hand_order: str = "color"
    language: str | None = None
    on_boards: bool = True
    auto_draw: bool = True


DEFAULTS = Preferences()


def _read(stored: str) -> Preferences:
    """Stored as JSON, so that adding or dropping a preference needs no migration."""
    return msgspec.json.decode(stored, type=Preferences, strict=False)


async def load(reader: Reader, user_id: int) -> Preferences:
    return (await load_many(reader, [user_id]))[user_id]


async def load_many(reader: Reader, user_ids: Iterable[int]) -> dict[int, Preferences]:
    found = dict.fromkeys(user_ids, DEFAULTS)
    if found:
        sql = (
            "SELECT user_id, preferences FROM players"
            f" WHERE user_id IN ({placeholders(found)}) AND preferences IS NOT NULL"
        )
        rows = await reader.rows(brief_if_few(sql, found), *found)
        found.update((user_id, _read(stored)) for user_id, stored in rows)
    return found


async def save(db: Database, user_id: int, preferences: Preferences) -> None:
    async def work(tx: Transaction) -> None:
        await tx.execute(
            "INSERT INTO players (user_id, preferences) VALUES (?, ?)"
            " ON CONFLICT (user_id) DO UPDATE SET preferences = excluded.preferences",
            user_id,
            msgspec.json.encode(preferences).decode(),
        )
        await relist(tx, user_id, preferences.on_boards)

    await db.write(work)
