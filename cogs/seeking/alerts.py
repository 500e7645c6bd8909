"""Telling those who asked, and a server's role, that someone is looking for a game."""

import logging
from functools import partial
from typing import NamedTuple

import discord
from discord import ButtonStyle
from discord.ext import commands

from cogs.channels import access, permissions
from cogs.commands.settings import change_settings
from cogs.connection.errors import DISCORD_ERRORS, UNKNOWN_MEMBER, brief, fault_of
from cogs.interactions.button_ids import button_id
from cogs.interactions.kit import Kit
from cogs.interactions.reply import Reply
from cogs.interactions.routing import Feature, pressed
from cogs.screens.message import Button, Screen, lines
from cogs.screens.safe_text import escaped
from cogs.screens.viewing import board_name, jump_url, timestamp
from cogs.seeking import sending
from data.catalogue import catalogue
from data.game_tables import table_queries
from data.game_tables.schedule import Scope
from data.people import preferences, server_settings
from data.seeking import alerts, seekers
from data.seeking.alerts import Round
from data.seeking.seeker import Seeker, State
from data.storage.database import Reader, Transaction
from engine.errors import Refusal
from render.words import Words
from service import admission
from service.seeking import open_lobbies

log = logging.getLogger(__name__)


class Alerts(Feature):
    async def cog_load(self) -> None:
        self.bot.timekeeper.serve(_Rounds(self.kit))

    @pressed("alerts-stop")
    async def stop(self, reply: Reply, guild_id: int) -> None:
        await self.kit.db.write(lambda tx: alerts.stop(tx, guild_id, reply.user_id))
        await reply.update(Screen(reply.words("alerts-stopped")))

    @pressed("no-alert-role")
    async def stop_pings(self, reply: Reply) -> None:
        if not permissions.manages_server(reply.interaction.permissions):
            raise Refusal("alerts-not-yours-to-stop")
        await change_settings(self.kit, reply, alert_role=None)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.kit.db.write(lambda tx: alerts.forget_server(tx, guild.id))


async def set_wish(kit: Kit, reply: Reply, on: bool) -> None:
    """For the server of the press. A first DM shows whether alerts can reach them at all."""
    guild_id, user_id, words = reply.guild_id, reply.user_id, reply.words
    if guild_id is None:
        raise Refusal("button-unknown")
    if not on:
        await kit.db.write(lambda tx: alerts.stop(tx, guild_id, user_id))
        return
    if await alerts.is_wished(kit.db, guild_id, user_id):
        return
    access.check_installed(reply.interaction)
    text = words("alerts-welcome", server=_server_name(kit.client.get_guild(guild_id), words))
    try:
        welcome = Screen(text, [[_stop_button(guild_id, words)]])
        await sending.by_dm(kit, user_id, (reply.interaction.id,), welcome)
    except DISCORD_ERRORS as error:
        if fault_of(error).passes:
            raise
        raise Refusal("alerts-need-dms") from None
    await kit.db.write(lambda tx: alerts.wish(tx, guild_id, user_id, reply.player.locale))


class _Subject(NamedTuple):
    seeker: Seeker
    in_lobby: bool = False


class _Rounds:
    """A timekeeper's queue."""

    at_once = 2

    def __init__(self, kit: Kit) -> None:
        self._kit = kit

    async def next_due(self, reader: Reader, scope: Scope) -> float | None:
        return await alerts.next_due(reader, scope)

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[Round]:
        return await alerts.take_due(tx, now, most, scope)

    async def handle(self, due: Round) -> None:
        kit, guild = self._kit, self._kit.client.get_guild(due.guild_id)
        if guild is None or (subject := await self._still_looking(due)) is None:
            return
        try:
            await self._ping_role(guild, subject)
        except DISCORD_ERRORS as error:
            log.warning("The role of server %d was not pinged: %s", guild.id, brief(error))
        wishes = await alerts.next_to_tell(
            kit.db, guild.id, subject.seeker.user_id, kit.tables.now()
        )
        for user_id, locale in wishes.items():
            if await self._still_looking(due) is None:
                return
            try:
                await self._tell(guild, subject, user_id, locale)
            except DISCORD_ERRORS as error:
                log.info("An alert of server %d did not arrive: %s", guild.id, brief(error))
                if isinstance(error, discord.NotFound) and error.code == UNKNOWN_MEMBER:
                    await kit.db.write(partial(alerts.stop, guild_id=guild.id, user_id=user_id))

    async def _still_looking(self, due: Round) -> _Subject | None:
        if seeker := await seekers.with_ticket(self._kit.db, due.subject_id):
            return _Subject(seeker) if seeker.state is State.WAITING else None
        table = await table_queries.load(self._kit.db, due.subject_id)
        if table is None or not open_lobbies.is_lonely(table):
            return None
        [host] = table.seats
        search = table.id, table.game, table.pace, table.guild_id, table.channel_id
        seeker = Seeker(host.user_id or 0, *search, host.name, host.locale, table.locale)
        return _Subject(seeker._replace(since=table.changed_at), in_lobby=True)

    async def _ping_role(self, guild: discord.Guild, subject: _Subject) -> None:
        kit, seeker = self._kit, subject.seeker
        settings = await server_settings.load(kit.db, guild.id)
        role = guild.get_role(settings.alert_role or 0)
        if role is None or seeker.channel_id is None:
            return
        channel = guild.get_channel_or_thread(seeker.channel_id)
        if channel is None or (isinstance(channel, discord.Thread) and channel.is_private()):
            return  # a mention would add the role's members to a private thread
        if permissions.is_lacking(kit.client, seeker.channel_id, "view_channel"):
            return
        if await kit.db.write(lambda tx: alerts.take_ping(tx, guild.id, kit.tables.now())):
            words = catalogue(settings.language or seeker.table_locale)
            stop = Button(words("button-no-alert-role"), button_id("no-alert-role"))
            screen = Screen(
                f"{role.mention} {_news(subject, words)}",
                [[_way_in(subject, words), stop]],
                notify_role=role.id,
            )
            await sending.to_channel(kit, seeker.channel_id, (seeker.ticket, role.id), screen)

    async def _tell(
        self, guild: discord.Guild, subject: _Subject, user_id: int, locale: str
    ) -> None:
        kit, seeker, now = self._kit, subject.seeker, self._kit.tables.now()
        searching = await seekers.of_player(kit.db, user_id)
        if (searching and searching.is_queued) or await admission.is_barred(
            kit.db, guild.id, user_id, now
        ):
            return
        member = await kit.publisher.courier.ask(lambda: guild.fetch_member(user_id))
        if subject.in_lobby and not access.is_visible(
            guild.get_channel_or_thread(seeker.channel_id or 0), member
        ):
            return
        if await kit.db.write(lambda tx: alerts.take_turn(tx, user_id, now)):
            words = catalogue((await preferences.load(kit.db, user_id)).language or locale)
            text = lines(f"**{_server_name(guild, words)}**", _news(subject, words))
            screen = Screen(text, [[_way_in(subject, words), _stop_button(guild.id, words)]])
            await sending.by_dm(kit, user_id, (seeker.ticket, "alert"), screen)


def _news(subject: _Subject, words: Words) -> str:
    """In the past tense, which stays true."""
    seeker = subject.seeker
    text = words(
        "alerts-lobby" if subject.in_lobby else "alerts-search",
        player=escaped(seeker.name),
        game=board_name(seeker.game, words),
        time=timestamp(seeker.since),
    )
    return lines(text, "-# " + words(f"pace-{seeker.pace}"))


def _way_in(subject: _Subject, words: Words) -> Button:
    seeker = subject.seeker
    if subject.in_lobby:
        url = jump_url(seeker.guild_id, seeker.channel_id)
        return Button(words("button-go-to-table"), None, ButtonStyle.link, url=url)
    answer = button_id("seek-with", seeker.ticket)
    return Button(words("button-seek-with"), answer, ButtonStyle.success)


def _stop_button(guild_id: int, words: Words) -> Button:
    return Button(words("button-alerts-stop"), button_id("alerts-stop", guild_id))


def _server_name(guild: discord.Guild | None, words: Words) -> str:
    return escaped(guild.name) if guild and guild.name else words("board-where-unknown")
