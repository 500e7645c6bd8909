"""/settings: a server's defaults, and a check of the bot's permissions."""

from dataclasses import dataclass
from typing import Any

import discord
from discord import app_commands

from cogs.announcements import checks
from cogs.core import permissions
from cogs.core.buttons import button_id, read_number
from cogs.core.languages import read_language
from cogs.core.message import Screen, lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, Suggestions, choices, pressed, slash, suggests
from cogs.core.safe_text import escaped
from cogs.matchmaking.alert_role import alert_role_warning, check_alert_role
from cogs.servers import allowed_channels
from cogs.servers.settings_screen import settings_screen, setup_button
from cogs.servers.zone_choice import (
    UnclearZone,
    chosen_zone,
    read_zone,
    zone_menu,
    zone_suggestions,
)
from cogs.tables import access
from data.announcements.announcements import follow
from data.servers import server_settings
from data.servers.server_settings import ServerSettings
from data.storage.database import Transaction
from engine.errors import Refusal
from engine.games import GAMES
from render.narration import explain
from service.tables.pacing import PACES
from service.tables.table_changes import Tables

_MOVES_ANNOUNCEMENTS = {"announcements", "champion_role", "daily_post", "post_hour", "time_zone"}
_NOTHING_LOST = dict.fromkeys(("lost_a_channel", "lost_announcements", "lost_champion_role"), False)


@dataclass(eq=False)
class SettingsCommand(Feature):
    tables: Tables

    @slash("settings")
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.choices(pace=choices("pace", tuple(PACES)))
    async def settings(
        self,
        reply: Reply,
        pace: str | None = None,
        limit: int | None = None,
        threads: bool | None = None,
        announcements: app_commands.Transform[checks.Chat, checks.ChatOption] | None = None,
        champion_role: discord.Role | None = None,
        anywhere: bool | None = None,
        alert_role: discord.Role | None = None,
        time_zone: str | None = None,
    ) -> None:
        given = {
            "pace": pace,
            "limit": limit,
            "threads": threads,
            "announcements": announcements.id if announcements else None,
            "champion_role": champion_role.id if champion_role else None,
            "anywhere": anywhere,
            "alert_role": alert_role.id if alert_role else None,
        }
        changes: dict[str, Any] = {
            name: value for name, value in given.items() if value is not None
        }
        if announcements:
            changes["daily_post"] = True
        managed_server(reply)
        try:
            if time_zone is not None:
                changes["time_zone"] = await read_zone(time_zone, reply.words, self.tables.now())
        except UnclearZone as unclear:
            await self._ask_for_zone(reply, unclear, changes)
        else:
            await change_settings(self.tables, reply, **changes)

    async def _ask_for_zone(
        self, reply: Reply, unclear: UnclearZone, others: dict[str, Any]
    ) -> None:
        """The command's other options are saved, so that they need not be typed again."""
        await save_settings(self.tables, reply, others)
        words, zones = reply.words, unclear.candidates
        text = lines(
            explain(unclear, words, (), escaped), words("zone-rest-saved") if others else None
        )
        menu = zone_menu(button_id("set-zone"), zones, words, self.tables.now())
        await reply.send(Screen(text, [[menu if zones else setup_button(words)]]))

    @suggests(settings, "time_zone")
    async def suggest_zones(self, reply: Reply, typed: str) -> Suggestions:
        return await zone_suggestions(typed, reply.words, self.tables.now())

    @pressed("settings")
    async def show(self, reply: Reply) -> None:
        await change_settings(self.tables, reply)

    @pressed("set-zone")
    async def zone(self, reply: Reply, zone: str) -> None:
        await change_settings(self.tables, reply, time_zone=chosen_zone(zone))

    @pressed("set-rules")
    async def house_rules(self, reply: Reply, chosen: str) -> None:
        await change_settings(
            self.tables, reply, house_rules=tuple(filter(None, chosen.split(",")))
        )

    @pressed("set-pace")
    async def pace(self, reply: Reply, pace: str) -> None:
        if pace not in PACES:
            raise Refusal("button-unknown")
        await change_settings(self.tables, reply, pace=pace)

    @pressed("set-language")
    async def language(self, reply: Reply, language: str) -> None:
        await change_settings(self.tables, reply, language=read_language(language))

    @pressed("set-threads")
    async def threads(self, reply: Reply, on: int) -> None:
        await change_settings(self.tables, reply, threads=bool(on))

    @pressed("set-organisers")
    async def organisers(self, reply: Reply, anyone: int) -> None:
        await change_settings(self.tables, reply, anyone_organises=bool(anyone))

    @pressed("no-announcements")
    async def no_announcements(self, reply: Reply) -> None:
        await change_settings(self.tables, reply, announcements=None)

    @pressed("no-champion-role")
    async def no_champion_role(self, reply: Reply) -> None:
        await change_settings(self.tables, reply, champion_role=None)

    @pressed("set-channels")
    async def channels(self, reply: Reply, chosen: str) -> None:
        await change_settings(
            self.tables, reply, channels=tuple(map(read_number, filter(None, chosen.split(","))))
        )


async def change_settings(tables: Tables, reply: Reply, **changes: Any) -> None:
    """Checks and stores the changes, then shows the settings. A game's command may call this."""
    settings = await save_settings(tables, reply, changes)
    settings = await allowed_channels.without_deleted(
        reply.interaction.client, tables.db, managed_server(reply), settings
    )
    check = lines(
        await _permission_check(reply, settings),
        *checks.warnings(reply, settings),
        alert_role_warning(reply, settings.alert_role),
    )
    await reply.show(settings_screen(settings, reply.words, check, reply.server_locale))


def managed_server(reply: Reply) -> int:
    """Its id, if the sender may change its settings."""
    granted = permissions.server_wide(reply.interaction)
    if reply.guild_id is None or not permissions.manages_server(granted):
        raise Refusal("needs-manage-server")
    return reply.guild_id


async def save_settings(tables: Tables, reply: Reply, changes: dict[str, Any]) -> ServerSettings:
    db, guild_id = tables.db, managed_server(reply)
    settings = await server_settings.load(db, guild_id)
    if changes:
        wanted = settings.changed(**changes)
        for game in GAMES.values():
            game.read_options(wanted.options_for(game))
        for channel_id in set(wanted.channels).difference(settings.channels):
            _check_reachable(reply, guild_id, channel_id)
        if channel_id_for_news := changes.get("announcements"):
            await checks.check_channel(reply, channel_id_for_news)
        if role_id := changes.get("champion_role"):
            checks.check_role(reply, role_id)
        if alert_role_id := changes.get("alert_role"):
            check_alert_role(reply, alert_role_id)
        if channel_id_for_news or role_id:
            changes["moderators_language"] = reply.words.language
        settings = await store_settings(tables, guild_id, changes | _NOTHING_LOST)
    return settings


async def store_settings(tables: Tables, guild_id: int, changes: dict[str, Any]) -> ServerSettings:
    async def work(tx: Transaction) -> ServerSettings:
        before, after = await server_settings.change_within(
            tx, guild_id, lambda latest: latest.changed(**changes)
        )
        await follow(tx, guild_id, before, after, tables.now())
        return after

    settings = await tables.db.write(work)
    if changes.keys() & _MOVES_ANNOUNCEMENTS:
        tables.on_due(tables.now())
    return settings


def _check_reachable(reply: Reply, guild_id: int, channel_id: int) -> None:
    """The menu offers the moderator's private threads, which the bot may not be in."""
    client = reply.interaction.client
    data: dict[str, Any] = dict(reply.interaction.data or {})
    chosen = data.get("resolved", {}).get("channels", {}).get(str(channel_id), {})
    is_private = chosen.get("type") == discord.ChannelType.private_thread.value
    if is_private and access.is_hidden(client, guild_id, channel_id):
        raise access.not_in_thread(client, channel_id)


async def _permission_check(reply: Reply, settings: ServerSettings) -> str:
    makes_threads = settings.threads and isinstance(reply.interaction.channel, discord.TextChannel)
    for_threads = permissions.FOR_THREADS if makes_threads else ()
    warning = await access.warning(reply, "attach_files", *for_threads)
    return warning or reply.words("settings-permitted")
