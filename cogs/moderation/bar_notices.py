"""Telling a player that they were barred, or that the bar was lifted. A scheduler's queue."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import discord

from cogs.core.connection.errors import DISCORD_ERRORS, brief, fault_of
from cogs.core.languages import chosen_by_server
from cogs.core.message import Screen
from cogs.core.safe_text import escaped
from cogs.delivery.courier import Courier
from data.catalogue import ENGLISH, catalogue
from data.moderation import moderation_log
from data.moderation.moderation_log import LogEntry
from data.people import preferences
from data.people.players import POOL
from data.scheduler.schedule import Scope
from data.servers import server_settings
from data.storage.database import Database, Reader, Transaction
from data.tables import table_queries
from render.words import Words
from service.scheduler.queues import Queue
from service.tables.pacing import DAY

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
        screen = Screen(self._text(entry, await self._words(entry)))
        try:
            await self.courier.dm_once(entry.target, (entry.id, int(entry.undone_at or 0)), screen)
        except DISCORD_ERRORS as error:
            log.info("The notice of entry %d did not arrive: %s", entry.id, brief(error))
            now = self.now()
            if fault_of(error).passes and now < (entry.undone_at or entry.done_at) + DAY:
                again = partial(moderation_log.schedule_notice, entry=entry, time=now + _BAR_RETRY)
                await self.db.write(again)

    def _text(self, entry: LogEntry, words: Words) -> str:
        key = "barred" if entry.undone_at is None else "unbarred"
        until = f"<t:{int(entry.ends_at or 0)}:f>"
        if entry.guild_id == POOL:
            return words(f"{key}-across", time=until)
        guild, by = (
            self.client.get_guild(entry.guild_id),
            entry.undone_by or entry.moderator_id,
        )
        return words(
            f"notice-{key}",
            server=escaped(guild.name) if guild and guild.name else str(entry.guild_id),
            moderator=f"<@{by}>" if by else words("former-player"),
            time=until,
        )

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
