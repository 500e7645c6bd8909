"""Scheduled DMs: to a player who was barred, and to the bot's owner about reported names."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import discord
from discord import ButtonStyle
from discord.ext import commands

from cogs.core.buttons import button_id
from cogs.core.connection.requests import DISCORD_ERRORS, brief, fault_of
from cogs.core.languages import chosen_by_server
from cogs.core.message import Button, Screen, lines
from cogs.core.safe_text import escaped
from cogs.delivery.courier import Courier
from data.catalogue import ENGLISH, catalogue
from data.durations import DAY
from data.moderation import moderation_log, reports
from data.moderation.moderation_log import LogEntry
from data.people import preferences
from data.people.players import POOL
from data.scheduler.scope import Scope
from data.servers import server_settings
from data.storage.database import Database, Reader, Transaction
from data.tables import table_queries
from render.words import Words
from service.scheduler.work import Queue

log = logging.getLogger(__name__)

_BAR_RETRY = 60.0  # soon enough that Discord still remembers the nonce


@dataclass(eq=False)
class BarNotices(Queue[tuple[int, int]]):
    """Tells a player that they were barred, or that the bar was lifted.

    A job is a server's id and a log entry's id. It counts as sent once it is claimed, so a crash
    never repeats it.
    """

    client: discord.Client
    db: Database
    now: Callable[[], float]
    courier: Courier

    at_once = 1

    async def next_due(self, reader: Reader, scope: Scope) -> float | None:
        return await moderation_log.next_notice_at(reader, scope)

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[tuple[int, int]]:
        return await moderation_log.take_due_notice(tx, now, scope)

    async def handle(self, job: tuple[int, int], /) -> None:
        entry = await moderation_log.load(self.db, *job)
        if entry is None or (entry.undone_at is None and not entry.holds(self.now())):
            return
        try:
            await self.send(entry)
        except DISCORD_ERRORS as error:
            log.info("The notice of entry %d did not arrive: %s", entry.id, brief(error))
            now = self.now()
            if fault_of(error).is_temporary and now < (entry.undone_at or entry.done_at) + DAY:
                again = partial(moderation_log.schedule_notice, entry=entry, time=now + _BAR_RETRY)
                await self.db.write(again)

    async def send(self, entry: LogEntry) -> None:
        screen = Screen(self._text(entry, await self._words(entry)))
        await self.courier.dm_once(entry.target, (entry.id, int(entry.undone_at or 0)), screen)

    def _text(self, entry: LogEntry, words: Words) -> str:
        key = "barred" if entry.undone_at is None else "unbarred"
        until = f"<t:{int(entry.ends_at or 0)}:f>"
        if entry.guild_id == POOL:
            return words(f"{key}-across", time=until)
        guild, by = (
            self.client.get_guild(entry.guild_id),
            entry.undone_by or entry.moderator_id,
        )
        text = words(
            f"notice-{key}",
            server=escaped(guild.name) if guild and guild.name else str(entry.guild_id),
            moderator=f"<@{by}>" if by else words("former-player"),
            time=until,
        )
        return lines(text, words("notice-barred-tournaments") if entry.undone_at is None else None)

    async def _words(self, entry: LogEntry) -> Words:
        """The language that they chose, or else one that they played in, or the server's."""
        db, user_id = self.db, entry.target
        if chosen := (await preferences.load(db, user_id)).language:
            return catalogue(chosen)
        for table in await table_queries.some_of_player(db, user_id, -1, 1):
            if (seat := table.seat_of(user_id)) is not None:
                return catalogue(table.seats[seat].locale)
        guild = self.client.get_guild(entry.guild_id)
        own = chosen_by_server(guild, guild.preferred_locale) if guild else None
        settings = await server_settings.load(db, entry.guild_id)
        return catalogue(settings.language or own or ENGLISH)


_REPORT_RETRY = 300.0


def reports_button(words: Words, waiting: int) -> Button:
    style = ButtonStyle.primary if waiting else ButtonStyle.secondary
    return Button(words("button-reports", count=waiting), button_id("reports"), style)


@dataclass(eq=False)
class ReportNotices(Queue[float]):
    """Tells the bot's owner that names were reported. A job is the time at which its lease ends.

    The DM holds no name, because erasing a player's data could not remove it from there.
    """

    client: commands.AutoShardedBot
    db: Database
    now: Callable[[], float]
    courier: Courier

    at_once = 1

    async def next_due(self, reader: Reader, scope: Scope) -> float | None:
        return await reports.next_notice_at(reader)

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[float]:
        return [until] if await reports.claim_notice(tx, now, until) else []

    async def handle(self, until: float, /) -> None:
        owner_id, again_at = self._owner_id(), None
        waiting = await reports.count_open(self.db)
        words = catalogue((await preferences.load(self.db, owner_id)).language or ENGLISH)
        screen = Screen(words("notice-reports", count=waiting), [[reports_button(words, waiting)]])
        try:
            await self.courier.dm_once(owner_id, ("reports", repr(until)), screen)
        except DISCORD_ERRORS as error:
            again_at = self.now() + (_REPORT_RETRY if fault_of(error).is_temporary else DAY)
            log.warning(
                "Reported names wait for the bot's owner, who got no DM (%s). /status lists them.",
                brief(error),
            )
        await self.db.write(partial(reports.release_notice, claimed_until=until, again_at=again_at))

    def _owner_id(self) -> int:
        """A team's application is owned by a stand-in account, which no DM reaches."""
        application = self.client.application
        assert application is not None
        team_owner = application.team and application.team.owner_id
        return self.client.owner_id or team_owner or application.owner.id
