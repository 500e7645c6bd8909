"""A server's defaults for new tables."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from data.people.settings_json import dump_choices, load_choices
from data.storage.database import Database, Reader, Transaction
from engine.chromawerks.state import DEFAULT_LIMIT


@dataclass(frozen=True)
class ServerSettings:
    house_rules: tuple[str, ...] = ()
    pace: str = "normal"
    limit: int = DEFAULT_LIMIT
    threads: bool = False
    channels: tuple[int, ...] = ()  # where games may be opened; empty for anywhere
    language: str | None = None
    lost_a_channel: bool = False  # one of `channels` was deleted since a moderator's last change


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


async def change(
    db: Database, guild_id: int, edit: Callable[[ServerSettings], ServerSettings]
) -> ServerSettings:
    """Apply `edit` to the latest settings, so that of two changes at once neither is lost."""

    async def work(tx: Transaction) -> ServerSettings:
        [(stored,)] = await tx.rows(  # the update only locks the row
            "INSERT INTO server_settings (guild_id, settings) VALUES (?, '{}')"
            " ON CONFLICT (guild_id) DO UPDATE SET settings = server_settings.settings"
            " RETURNING settings",
            guild_id,
        )
        settings = edit(load_choices(DEFAULTS, stored))
        sql = "UPDATE server_settings SET settings = ? WHERE guild_id = ?"
        await tx.execute(sql, dump_choices(settings), guild_id)
        return settings

    return await db.write(work)


async def forget_channels(db: Database, guild_id: int, deleted: Collection[int]) -> ServerSettings:
    """With the last one forgotten, games open anywhere, rather than nowhere."""

    def forget(settings: ServerSettings) -> ServerSettings:
        kept = tuple(each for each in settings.channels if each not in deleted)
        if kept == settings.channels:
            return settings
        return replace(settings, channels=kept, lost_a_channel=True)

    settings = await load(db, guild_id)
    return settings if forget(settings) is settings else await change(db, guild_id, forget)
