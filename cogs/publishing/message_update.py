"""Bringing one message up to date, and what each of Discord's refusals means for it."""

import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

import discord

from cogs.channels import permissions
from cogs.connection.errors import DISCORD_ERRORS, Fault, brief, fault_of
from cogs.publishing import calls
from cogs.publishing.calls import CALLS
from cogs.publishing.courier import Courier, LostSend
from cogs.publishing.plan import urgency
from cogs.screens.calls import linked_to
from cogs.screens.drawing import draw
from cogs.screens.message import Screen
from data.game_tables import posts
from data.game_tables.model import Status, Table
from data.game_tables.posts import Kind, Post
from data.people.preferences import Preferences
from data.storage.database import Reader

log = logging.getLogger(__name__)


class Briefing(NamedTuple):
    """What the updates of one refresh share."""

    client: discord.Client
    courier: Courier
    db: Reader
    table: Table
    preferences: Mapping[int, Preferences]
    latest: Callable[[], Awaitable[Table]]


class MessageUpdate:
    """Deletes `old`, then draws `post`; either may be None. The other fields say how that went."""

    def __init__(self, briefing: Briefing, old: Post | None, post: Post | None) -> None:
        self._briefing = briefing
        self._old = old
        self.post = post
        self.gone: Post | None = None
        self.shown: Post | None = None
        self.fault: Fault | None = None
        self.departed: int | None = None

    @property
    def needs_retry(self) -> bool:
        return self.fault in (Fault.PASSING, Fault.ARCHIVED, Fault.WORN_OUT)

    async def run(self) -> None:
        if self._old is not None:
            if self._in_outage(self._old) or not await self._delete(self._old):
                self.fault, self.post = Fault.PASSING, None
                return
            self.gone = self._old
        if (post := self.post) is None:
            return
        try:
            if self._in_outage(post):
                self.fault = Fault.PASSING
            elif post.kind is Kind.TABLE:
                await self._show_table(post)
                # A table in doubt may have been given time, and its calls name the deadline too.
                if post.version == 0 and self._briefing.table.reminders and self.fault is None:
                    await self._redraw_calls(*CALLS)
            elif await self._has_departed(post):
                self.departed = post.user_id
            elif post.kind is Kind.REMINDER and post.version == calls.OFFER:
                await self._offer(post)
            elif post.kind is not Kind.NUDGE or self._may_post(post):
                await self._deliver(post, pictures=True)
        except DISCORD_ERRORS as error:
            if isinstance(error, LostSend):
                self.shown = error.post  # so that it can be found, should it be there after all
            log.warning(
                "Table %d: its %s message failed: %s", post.table_id, post.kind, brief(error)
            )
            self._note_fault(post, Fault.PASSING if self._in_outage(post) else fault_of(error))

    async def _delete(self, old: Post) -> bool:
        """False if it is worth another try."""
        table = self._briefing.table
        was_the_table = old.kind is Kind.LEFTOVER and old.channel_id == table.channel_id
        may_be_linked = was_the_table and table.status is Status.RUNNING
        if may_be_linked and not await self._redraw_calls(Kind.REMINDER):
            return False
        try:
            await self._clear_strays(old)
        except DISCORD_ERRORS:
            return False
        return await self._briefing.courier.delete(old)

    async def _clear_strays(self, post: Post) -> None:
        if post.is_lost:
            known = await posts.of_table(self._briefing.db, post.table_id)
            await self._briefing.courier.delete_strays(post, {each.message_id for each in known})

    async def _redraw_calls(self, *kinds: Kind) -> bool:
        """An edit pings nobody. False if it is worth another try."""
        table = self._briefing.table
        for call in await posts.of_table(self._briefing.db, table.id):
            is_shown = call.kind in kinds and call.message_id and not call.refused
            if is_shown and not calls.is_over(table, call):
                try:
                    await self._briefing.courier.overwrite(call, await self._draw_call(call))
                except DISCORD_ERRORS as error:
                    if fault_of(error) in (Fault.PASSING, Fault.WORN_OUT):
                        return False
        return True

    async def _offer(self, post: Post) -> None:
        """Whoever takes no DMs is asked in the channel."""
        in_channel = post._replace(channel_id=self._briefing.table.channel_id)
        try:
            await self._deliver(post, pictures=True)
        except discord.Forbidden:
            if post == in_channel or not self._may_post(in_channel):
                raise
            await self._deliver(in_channel, pictures=True)

    def _in_outage(self, post: Post) -> bool:
        """Whatever an unavailable server's channels answer, they are not gone."""
        guild = self._briefing.client.get_guild(self._briefing.table.guild_id or 0)
        return guild is not None and guild.unavailable and post.kind in (Kind.TABLE, Kind.NUDGE)

    async def _show_table(self, post: Post) -> None:
        assert post.channel_id is not None
        granted = permissions.in_channel(self._briefing.client, post.channel_id)
        if granted is not None and not granted.view_channel:
            self._note_fault(post, Fault.NO_ACCESS)
            return
        pictures = not post.refused and (granted is None or granted.attach_files)
        try:
            await self._deliver(post, pictures=pictures)
        except discord.HTTPException as error:
            if not pictures or fault_of(error) is not Fault.NO_PERMISSION:
                raise
            await self._deliver(post._replace(refused=True), pictures=False)

    def _may_post(self, post: Post) -> bool:
        assert post.channel_id is not None
        client = self._briefing.client
        granted = permissions.in_channel(client, post.channel_id)
        needed = permissions.to_host_a_table(client.get_channel(post.channel_id))
        return granted is None or not permissions.missing(granted, *needed)

    async def _has_departed(self, post: Post) -> bool:
        """Before nudging someone who missed their last turn, ask if they are still here."""
        table = self._briefing.table
        if post.kind is not Kind.NUDGE or table.state is None or not table.seats[table.turn].misses:
            return False
        return await self._briefing.courier.has_left(table.guild_id, post.user_id)

    async def _deliver(self, post: Post, *, pictures: bool) -> None:
        briefing = self._briefing

        async def latest() -> tuple[int, Screen]:
            if post.kind in CALLS:
                return post.version, await self._draw_call(post)
            table = await briefing.latest()
            screen = await draw(
                briefing.db, table, post.kind, post.user_id, briefing.preferences, pictures=pictures
            )
            # Only a table's first message pings whoever is challenged.
            is_first = post.message_id is None and post.revision <= 1
            return table.version, screen if is_first else replace(screen, notify=None)

        await self._clear_strays(post)
        self.shown = await briefing.courier.deliver(post, latest, urgency(briefing.table, post))
        if self.shown is None:
            self.gone = post

    async def _draw_call(self, call: Post) -> Screen:
        db, table, wishes = self._briefing.db, self._briefing.table, self._briefing.preferences
        kind = Kind.NUDGE if call.channel_id == table.channel_id else Kind.REMINDER
        screen = await draw(db, table, kind, call.user_id, wishes, pictures=True)
        if kind is Kind.NUDGE:
            return screen
        shown = await posts.stored(db, Post(table.id, Kind.TABLE))
        return linked_to(screen, shown.message_id if shown else None)

    def _note_fault(self, post: Post, fault: Fault) -> None:
        self.fault = fault
        if self.needs_retry:
            return
        if fault is Fault.REJECTED and post.kind not in CALLS:
            self.shown = post._replace(version=self._briefing.table.version)
        elif post.kind is not Kind.TABLE:
            self.shown = post._replace(refused=True)
