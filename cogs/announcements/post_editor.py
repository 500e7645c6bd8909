"""Keeps the solvers on each server's latest daily post current."""

import logging
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

import discord

from cogs.announcements import screens
from cogs.core.connection.requests import DISCORD_ERRORS, Fault, brief, fault_of
from cogs.core.message import Screen
from cogs.delivery.courier import Courier
from data.announcements import daily_posts, news
from data.announcements.daily_posts import DailyPost
from data.durations import DAY
from data.scheduler.scope import Scope
from data.servers import server_settings
from data.storage.database import Database, Reader, Transaction
from service.scheduler.work import Queue

log = logging.getLogger(__name__)

_MOST_TRIES = 200  # more than a day's edits; after that a failed one is not repeated


@dataclass(eq=False)
class PostEditor(Queue[DailyPost]):
    """A queue apart from the announcements, so that edits never hold up a new post."""

    client: discord.Client
    db: Database
    now: Callable[[], float]
    courier: Courier

    at_once = 3

    async def next_due(self, reader: Reader, scope: Scope) -> float | None:
        return await daily_posts.next_due(reader, scope)

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[DailyPost]:
        return await daily_posts.claim(tx, now, until, most, scope)

    def identity(self, post: DailyPost) -> Hashable:
        return post.message_id

    async def handle(self, post: DailyPost) -> None:
        guild, fault = self.client.get_guild(post.guild_id), None
        if guild is None or guild.unavailable:
            fault = Fault.TEMPORARY
        else:
            draw = partial(self._draw, guild, post)
            try:
                await self.courier.edit_sent(post.channel_id, post.message_id, draw)
            except DISCORD_ERRORS as error:
                log.info("The daily post of server %d was not edited: %s", guild.id, brief(error))
                fault = fault_of(error)
        if fault in (Fault.MESSAGE_GONE, Fault.CHANNEL_GONE):
            await self.db.write(lambda tx: daily_posts.forget(tx, post))
            return
        retry = fault is not None and fault.is_temporary and post.edits < _MOST_TRIES
        await self.db.write(lambda tx: daily_posts.note_edit(tx, post, self.now(), retry=retry))

    async def _draw(self, guild: discord.Guild, post: DailyPost) -> Screen:
        """If the puzzle changes before the next post is due, this one goes on to the new puzzle."""
        now = self.now()
        day = max(post.day, min(int(now // DAY), post.last_day))
        words = screens.server_words(guild, await server_settings.load(self.db, guild.id))
        return screens.daily_screen(await news.daily(self.db, guild.id, day, now), words)
