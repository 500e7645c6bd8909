"""A server's defaults for new tables."""

from dataclasses import dataclass

from data.choices import dump_choices, load_choices
from data.database import Database, Reader
from engine.chromawerks.state import DEFAULT_LIMIT


@dataclass(frozen=True)
class ServerSettings:
    house_rules: tuple[str, ...] = ()
    pace: str = "normal"
    limit: int = DEFAULT_LIMIT
    threads: bool = False
    channels: tuple[int, ...] = ()  # where games may be opened; empty for anywhere
    language: str | None = None


DEFAULTS = ServerSettings()


async def load(reader: Reader, guild_id: int | None) -> ServerSettings:
    """A DM has the defaults."""
    rows = await reader.rows("SELECT settings FROM server_settings WHERE guild_id = ?", guild_id)
    return load_choices(DEFAULTS, rows[0][0]) if rows else DEFAULTS


async def save(db: Database, guild_id: int, settings: ServerSettings) -> None:
    await db.write(
        lambda tx: tx.execute(
            "INSERT INTO server_settings (guild_id, settings) VALUES (?, ?)"
            " ON CONFLICT (guild_id) DO UPDATE SET settings = excluded.settings",
            guild_id,
            dump_choices(settings),
        )
    )
