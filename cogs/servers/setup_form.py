"""Setting a server up in one form: its games channels, daily post, time zone and language."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import discord
from discord import ButtonStyle

from cogs.announcements import checks
from cogs.core import permissions
from cogs.core.buttons import button_id, read_number
from cogs.core.forms import ChannelField, ChoiceField, Entries, Form, TextField
from cogs.core.languages import AUTOMATIC, language_menu, read_language
from cogs.core.message import MAX_OPTIONS, PLACES_TO_PLAY, Button, Option, Row, Screen, lines
from cogs.core.reply import Reply
from cogs.core.routing import Feature, pressed, submitted
from cogs.core.safe_text import escaped
from cogs.servers.settings import managed_server, save_settings
from cogs.servers.settings_screen import automatic_language, set_up_screen
from cogs.servers.zone_choice import UnclearZone, chosen_zone, read_zone, zone_menu
from data import form_drafts
from data.servers import server_settings
from data.servers.server_settings import ServerSettings
from engine.errors import Refusal
from render.narration import explain
from service.servers import time_zones
from service.tables.table_changes import Tables

_OFF = "off"
_HOURS = [str(hour) for hour in range(24)]


@dataclass(eq=False)
class SetupForm(Feature):
    tables: Tables

    @pressed("server-setup")
    async def open(self, reply: Reply) -> None:
        settings = await server_settings.load(self.tables.db, managed_server(reply))
        await reply.open_form(_form(reply, _current(reply, settings)), button_id("server-setup"))

    @pressed("setup-again")
    async def reopen(self, reply: Reply, draft_id: int) -> None:
        if (draft := await self._draft(reply, draft_id)) is None:
            await self.open(reply)
        else:
            await reply.open_form(_form(reply, draft), button_id("setup-again", draft_id))

    @pressed("setup-zone")
    async def answer_zone(self, reply: Reply, draft_id: int, zone: str) -> None:
        if (draft := await self._draft(reply, draft_id)) is None:
            await self.open(reply)
        else:
            await self.submit(reply, {**draft, "zone": [chosen_zone(zone)]})

    @submitted("server-setup")
    async def submit(self, reply: Reply, entries: Entries) -> None:
        guild_id = managed_server(reply)
        settings = await server_settings.load(self.tables.db, guild_id)
        try:
            changes = await _changes(reply, settings, entries, self.tables.now())
            settings = await save_settings(self.tables, reply, changes)
        except Refusal as refusal:
            await form_drafts.save(self.tables.db, reply.interaction.id, guild_id, entries)
            await reply.show(_refused(reply, refusal, self.tables.now()))
        else:
            warnings = checks.warnings(reply, settings)
            await reply.show(set_up_screen(settings, reply.words, warnings, reply.server_locale))

    async def _draft(self, reply: Reply, draft_id: int) -> Entries | None:
        return await form_drafts.load(self.tables.db, draft_id, managed_server(reply))


def _form(reply: Reply, entries: Entries) -> Form:
    words = reply.words
    hours = [Option(words("setup-post-at", hour=f"{hour:0>2}:00"), hour) for hour in _HOURS]
    languages = language_menu("", automatic_language(words, reply.server_locale), None).options
    fields = (
        ChannelField(
            "channels", words("setup-channels"), words("setup-channels-hint"), MAX_OPTIONS
        ),
        ChoiceField(
            "hour",
            words("setup-post"),
            [Option(words("setup-post-off"), _OFF), *hours],
            words("setup-post-hint"),
        ),
        ChannelField("news", words("setup-news"), words("setup-news-hint"), 1, checks.CHAT_TYPES),
        TextField(
            "zone", words("setup-zone"), words("setup-zone-hint"), "UTC", time_zones.LONGEST_TEXT
        ),
        ChoiceField("language", words("setup-language"), languages),
    )
    return Form(words("setup-title"), button_id("server-setup"), fields, entries)


def _current(reply: Reply, settings: ServerSettings) -> Entries:
    def shown(channel_ids: Sequence[int | None]) -> list[str]:
        return [str(each) for each in channel_ids if each and _can_be_shown(reply, each)]

    return {
        "channels": shown(settings.channels),
        "hour": [str(settings.post_hour) if settings.has_daily_post else _OFF],
        "news": shown([settings.announcements]),
        "zone": [time_zones.shown_as(settings.time_zone)] if settings.known_zone else [],
        "language": [settings.language or AUTOMATIC],
    }


def _can_be_shown(reply: Reply, channel_id: int) -> bool:
    """A menu lacks archived threads, and the channels that are hidden from its reader."""
    member = reply.interaction.user
    if not isinstance(member, discord.Member):
        return False
    channel = member.guild.get_channel_or_thread(channel_id)
    if channel is None or channel.type not in PLACES_TO_PLAY:
        return False
    if isinstance(channel, discord.Thread) and (channel.archived or channel.is_private()):
        return False
    return channel.permissions_for(member).view_channel


async def _changes(
    reply: Reply, settings: ServerSettings, entries: Entries, now: float
) -> dict[str, Any]:
    """What the form could not show stays as it is."""

    def one(name: str) -> str:
        return next(iter(entries.get(name, ())), "")

    chosen = [read_number(each) for each in entries.get("channels", ())]
    unshown = [each for each in settings.channels if not _can_be_shown(reply, each)]
    channels = tuple(dict.fromkeys([*chosen, *unshown]))
    if len(channels) > MAX_OPTIONS:
        raise Refusal("setup-too-many-channels", most=MAX_OPTIONS - len(unshown))
    for channel_id in chosen:
        if channel_id not in settings.channels:
            _check_can_host(reply, channel_id)
    changes: dict[str, Any] = {"channels": channels, "language": read_language(one("language"))}
    if one("hour") not in (_OFF, *_HOURS):
        raise Refusal("button-unknown")
    changes["daily_post"] = has_post = one("hour") != _OFF
    if has_post:
        changes["post_hour"] = int(one("hour"))
    if one("news"):
        news = read_number(one("news"))
    elif settings.announcements and not _can_be_shown(reply, settings.announcements):
        news = settings.announcements
    else:
        news = _first_chat(reply, chosen) if has_post else 0
    if news != (settings.announcements or 0):
        changes["announcements"] = news or None
    changes["time_zone"] = await read_zone(one("zone") or "UTC", reply.words, now)
    changes["chose_utc"] = bool(one("zone")) and changes["time_zone"] == "UTC"
    return changes


def _first_chat(reply: Reply, games_channels: Sequence[int]) -> int:
    """For a daily post without a channel of its own. A forum takes no messages."""
    client = reply.interaction.client
    chats = (
        each
        for each in games_channels
        if isinstance(permissions.known_channel(client, each, reply.guild_id), checks.CHATS)
    )
    return next(chats, reply.interaction.channel_id or 0)


def _check_can_host(reply: Reply, channel_id: int) -> None:
    client = reply.interaction.client
    channel = permissions.known_channel(client, channel_id, reply.guild_id)
    granted = permissions.in_channel(client, channel_id, reply.guild_id)
    needed = permissions.to_host_a_table(channel)
    if isinstance(channel, discord.ForumChannel):  # its games are in its posts
        needed = ("view_channel", "send_messages_in_threads")
    if granted is not None and (lacking := permissions.missing(granted, *needed)):
        named = permissions.named(lacking, reply.words)
        raise Refusal("setup-cannot-host", link=f"<#{channel_id}>", permissions=named)


def _refused(reply: Reply, refusal: Refusal, now: float) -> Screen:
    words, draft_id = reply.words, reply.interaction.id
    again = Button(
        words("button-setup-again"), button_id("setup-again", draft_id), ButtonStyle.primary
    )
    rows: list[Row] = [[again]]
    if isinstance(refusal, UnclearZone) and refusal.candidates:
        rows.insert(
            0, [zone_menu(button_id("setup-zone", draft_id), refusal.candidates, words, now)]
        )
    return Screen(lines(explain(refusal, words, (), escaped), words("setup-not-saved")), rows)
