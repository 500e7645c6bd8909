"""What was entered in a form that we refused, so that it can open again as it was."""

import json
from collections.abc import Mapping, Sequence

from data.durations import DAY
from data.storage.database import Database, Reader

KEPT_FOR = DAY
_DISCORD_EPOCH = 1_420_070_400


async def save(
    db: Database, interaction_id: int, guild_id: int, entries: Mapping[str, Sequence[str]]
) -> None:
    sql = "INSERT INTO form_drafts (id, guild_id, entries) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    await db.write(lambda tx: tx.execute(sql, interaction_id, guild_id, json.dumps(entries)))


async def load(reader: Reader, draft_id: int, guild_id: int) -> dict[str, Sequence[str]] | None:
    sql = "SELECT entries FROM form_drafts WHERE id = ? AND guild_id = ?"
    rows = await reader.rows(sql, draft_id, guild_id)
    return dict(json.loads(rows[0][0])) if rows else None


async def remove_old(db: Database, now: float) -> None:
    oldest = int((now - KEPT_FOR - _DISCORD_EPOCH) * 1000) << 22  # an id begins with its time
    if await db.rows("SELECT 1 FROM form_drafts WHERE id < ? LIMIT 1", oldest):
        await db.write(lambda tx: tx.execute("DELETE FROM form_drafts WHERE id < ?", oldest))
