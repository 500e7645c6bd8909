"""/settings: a server's defaults, and a check of the bot's permissions."""

from dataclasses import replace
from typing import Any

import discord
from discord import ButtonStyle, app_commands

from cogs import permissions
from cogs.button_ids import button_id, read_number
from cogs.reply import Reply
from cogs.routing import Feature, choices, pressed, slash
from cogs.screen import Button, ChannelMenu, Menu, Option, Screen, lines
from cogs.screens.chromeld import rules_menu
from cogs.screens.languages import language_menu, read_language
from data import server_settings
from data.server_settings import ServerSettings
from engine.chromawerks.game import CHROMAWERKS
from engine.chromeld.game import CHROMELD
from engine.errors import Refusal
from service.pacing import PACES


class Settings(Feature):
    @slash("settings")
    @app_commands.guild_only()
    @app_commands.choices(pace=choices("pace", tuple(PACES)))
    async def settings(
        self,
        reply: Reply,
        pace: str | None = None,
        limit: int | None = None,
        threads: bool | None = None,
    ) -> None:
        given = {"pace": pace, "limit": limit, "threads": threads}
        await self._change(
            reply, **{name: value for name, value in given.items() if value is not None}
        )

    @pressed("set-rules")
    async def house_rules(self, reply: Reply, chosen: str) -> None:
        await self._change(reply, house_rules=tuple(filter(None, chosen.split(","))))

    @pressed("set-pace")
    async def pace(self, reply: Reply, pace: str) -> None:
        if pace not in PACES:
            raise Refusal("button-unknown")
        await self._change(reply, pace=pace)

    @pressed("set-language")
    async def language(self, reply: Reply, language: str) -> None:
        await self._change(reply, language=read_language(language))

    @pressed("set-threads")
    async def threads(self, reply: Reply, on: int) -> None:
        await self._change(reply, threads=bool(on))

    @pressed("set-channels")
    async def channels(self, reply: Reply, chosen: str) -> None:
        await self._change(reply, channels=tuple(map(read_number, filter(None, chosen.split(",")))))

    async def _change(self, reply: Reply, **changes: Any) -> None:
        granted = reply.interaction.permissions
        if reply.guild_id is None or not (granted.manage_guild or granted.administrator):
            raise Refusal("needs-manage-server")
        settings = replace(await server_settings.load(self.bot.db, reply.guild_id), **changes)
        if changes:
            CHROMELD.read_options(dict.fromkeys(settings.house_rules, True))
            CHROMAWERKS.read_options({"limit": settings.limit})
            await server_settings.save(self.bot.db, reply.guild_id, settings)
        await reply.show(_screen(reply, settings))


def _permission_check(reply: Reply, settings: ServerSettings) -> str:
    channel = reply.interaction.channel
    needed = [*permissions.to_host_a_table(channel), "attach_files"]
    if settings.threads and not isinstance(channel, discord.Thread):
        needed += permissions.FOR_THREADS
    if lacking := permissions.missing(reply.interaction.app_permissions, *needed):
        return reply.words("settings-lacking", permissions=permissions.named(lacking, reply.words))
    return reply.words("settings-permitted")


def _screen(reply: Reply, settings: ServerSettings) -> Screen:
    words = reply.words
    rules = ", ".join(words(f"rule-{rule}") for rule in settings.house_rules)
    channels = " ".join(f"<#{channel_id}>" for channel_id in settings.channels)
    text = lines(
        words("settings-title"),
        "- " + (words("settings-rules", rules=rules) if rules else words("settings-no-rules")),
        "- " + words(f"pace-{settings.pace}"),
        "- " + words("settings-limit", limit=words("table-limit", count=settings.limit)),
        "- "
        + (
            words("settings-channels", channels=channels)
            if channels
            else words("settings-anywhere")
        ),
        "\n" + _permission_check(reply, settings),
    )
    paces = [Option(words(f"pace-{pace}"), pace, None, pace == settings.pace) for pace in PACES]
    threads = Button(
        words("switch-on" if settings.threads else "switch-off", setting=words("settings-threads")),
        button_id("set-threads", int(not settings.threads)),
        ButtonStyle.success if settings.threads else ButtonStyle.secondary,
    )
    return Screen(
        text,
        [
            [rules_menu(button_id("set-rules"), settings.house_rules, words)],
            [Menu(words("menu-pace"), button_id("set-pace"), paces)],
            [
                language_menu(
                    button_id("set-language"), words("settings-language-auto"), settings.language
                )
            ],
            [ChannelMenu(words("menu-channels"), button_id("set-channels"), settings.channels)],
            [threads],
        ],
    )
