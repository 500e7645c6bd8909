"""A server's defaults for new tables, and where its news goes."""

from collections.abc import Callable, Collection
from dataclasses import asdict, dataclass, field, replace
from typing import Any

import msgspec

from data.storage.database import Database, Reader, Transaction
from engine.game import AnyGame, Json
from engine.games import GAMES


def _game_defaults() -> Json:
    return {name: value for game in GAMES.values() for name, value in game.server_defaults.items()}


@dataclass(frozen=True)
class ServerSettings:
    pace: str = "normal"
    threads: bool = False
    channels: tuple[int, ...] = ()  # where games may be opened; empty for anywhere
    language: str | None = None
    lost_a_channel: bool = False  # one of `channels` was deleted since a moderator's last change
    announcements: int | None = None  # a channel
    daily_post: bool = True  # in that channel; without it, only the month's winners go there
    post_hour: int = 0
    time_zone: str = "UTC"  # an IANA name
    chose_utc: bool = False  # as against never having named a zone
    champion_role: int | None = None
    moderators_language: str | None = None  # of whoever set either; a fallback for the server's
    lost_announcements: bool = False  # as with `lost_a_channel`
    lost_champion_role: bool = False
    anywhere: bool = True  # its people may be matched with those of other servers
    alert_role: int | None = None  # pinged when someone is looking for a game
    anyone_organises: bool = False  # tournaments, without Manage Events
    # By the names that the games declare in `server_defaults`.
    game_choices: Json = field(default_factory=_game_defaults)

    @property
    def has_daily_post(self) -> bool:
        return self.daily_post and self.announcements is not None

    @property
    def known_zone(self) -> str | None:
        """None until someone has named one."""
        return self.time_zone if self.time_zone != "UTC" or self.chose_utc else None

    def choice(self, name: str) -> Any:
        """One of the games' choices, or its default."""
        return (_game_defaults() | self.game_choices)[name]

    def options_for(self, game: AnyGame) -> Json:
        """The options that a new table of this game starts with."""
        return game.server_options({name: self.choice(name) for name in game.server_defaults})

    def changed(self, **changes: Any) -> "ServerSettings":
        """Like `replace`, but it also takes any game's choices."""
        if "time_zone" in changes:
            changes.setdefault("chose_utc", changes["time_zone"] == "UTC")
        choices = {name: changes.pop(name) for name in _game_defaults() if name in changes}
        return replace(self, **changes, game_choices=self.game_choices | choices)


DEFAULTS = ServerSettings()


def _write(settings: ServerSettings) -> str:
    """As JSON, so that a new setting needs no migration. The games' choices are top-level keys."""
    flat = asdict(settings)
    flat.update(flat.pop("game_choices"))
    return msgspec.json.encode(flat).decode()


def _read(stored: str) -> ServerSettings:
    flat = msgspec.json.decode(stored)
    choices = {
        name: msgspec.convert(flat.get(name, default), type(default), strict=False)
        for name, default in _game_defaults().items()
    }
    return msgspec.convert(flat | {"game_choices": choices}, ServerSettings, strict=False)


async def load(reader: Reader, guild_id: int | None) -> ServerSettings:
    """A DM has the defaults."""
    rows = await reader.rows("SELECT settings FROM server_settings WHERE guild_id = ?", guild_id)
    return _read(rows[0][0]) if rows else DEFAULTS


async def save(db: Database, guild_id: int, settings: ServerSettings) -> None:
    await db.write(
        lambda tx: tx.execute(
            "INSERT INTO server_settings (guild_id, settings) VALUES (?, ?)"
            " ON CONFLICT (guild_id) DO UPDATE SET settings = excluded.settings",
            guild_id,
            _write(settings),
        )
    )


async def change(
    db: Database, guild_id: int, edit: Callable[[ServerSettings], ServerSettings]
) -> ServerSettings:
    """Apply `edit` to the latest settings, so that of two changes at once neither is lost."""
    _, after = await db.write(lambda tx: change_within(tx, guild_id, edit))
    return after


async def change_within(
    tx: Transaction, guild_id: int, edit: Callable[[ServerSettings], ServerSettings]
) -> tuple[ServerSettings, ServerSettings]:
    """Like `change`, inside a transaction. Returns the settings before and after."""
    [(stored,)] = await tx.rows(  # the update only locks the row
        "INSERT INTO server_settings (guild_id, settings) VALUES (?, '{}')"
        " ON CONFLICT (guild_id) DO UPDATE SET settings = server_settings.settings"
        " RETURNING settings",
        guild_id,
    )
    before = _read(stored)
    after = edit(before)
    sql = "UPDATE server_settings SET settings = ? WHERE guild_id = ?"
    await tx.execute(sql, _write(after), guild_id)
    return before, after


async def forget_channels(db: Database, guild_id: int, deleted: Collection[int]) -> ServerSettings:
    """Drops deleted channels from the settings. If none is left, games may open anywhere."""

    def forget(settings: ServerSettings) -> ServerSettings:
        if settings.announcements in deleted:
            settings = replace(settings, announcements=None, lost_announcements=True)
        kept = tuple(each for each in settings.channels if each not in deleted)
        if kept == settings.channels:
            return settings
        return replace(settings, channels=kept, lost_a_channel=True)

    return await _change_if_needed(db, guild_id, forget)


async def forget_role(db: Database, guild_id: int, deleted: int) -> ServerSettings:
    def forget(settings: ServerSettings) -> ServerSettings:
        if settings.alert_role == deleted:
            settings = replace(settings, alert_role=None)
        if settings.champion_role != deleted:
            return settings
        return replace(settings, champion_role=None, lost_champion_role=True)

    return await _change_if_needed(db, guild_id, forget)


async def _change_if_needed(
    db: Database, guild_id: int, edit: Callable[[ServerSettings], ServerSettings]
) -> ServerSettings:
    settings = await load(db, guild_id)
    return settings if edit(settings) is settings else await change(db, guild_id, edit)
