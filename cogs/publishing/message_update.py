"""Bringing one of a table's messages up to date: the table itself, a hand or a call."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

import discord

from cogs.channels import permissions
from cogs.connection.errors import DISCORD_ERRORS, DmMustWait, Fault, Quarantined, fault_of
from cogs.publishing import calls, dms
from cogs.publishing.calls import CALLS
from cogs.publishing.courier import Courier
from cogs.publishing.limiter import Urgency
from cogs.publishing.plan import urgency
from cogs.publishing.post_update import NoLongerWanted, PostUpdate
from cogs.screens.calls import linked_to
from cogs.screens.drawing import draw
from cogs.screens.message import Screen
from cogs.screens.tournament_table import calling_its_players
from data.catalogue import catalogue
from data.game_tables import posts
from data.game_tables.model import Status, Table
from data.game_tables.posts import Kind, Post
from data.people.preferences import Preferences
from data.storage.database import Reader
from service.clocks.pacing import PACES


class Briefing(NamedTuple):
    """What the updates of one refresh share."""

    client: discord.Client
    courier: Courier
    db: Reader
    table: Table
    preferences: Mapping[int, Preferences]
    latest: Callable[[], Awaitable[Table]]


class MessageUpdate(PostUpdate):
    def __init__(self, briefing: Briefing, old: Post | None, post: Post | None) -> None:
        super().__init__(briefing.client, briefing.courier, briefing.db, briefing.table, old, post)
        self._briefing = briefing
        self.departed: int | None = None
        self.deadline_drawn: float | None = None  # of a held table, as if its clock had started
        if briefing.table.in_tournament:
            self._dm_patience = dms.CROWD_PATIENCE

    async def _show(self, post: Post) -> None:
        if post.kind is Kind.TABLE and post.needs_token:
            await self._deliver(post, pictures=not post.refused)
        elif post.kind is Kind.TABLE:
            await super()._show(post)
            # A table in doubt may have been given time, and its calls name the deadline too.
            if post.version == 0 and self._briefing.table.reminders and self.fault is None:
                await self._redraw_calls(*CALLS)
        elif await self._has_departed(post):
            self.departed = post.user_id
        elif post.kind is Kind.REMINDER and post.version == calls.OFFER:
            await self._offer(post)
        elif post.kind is not Kind.NUDGE or post.channel_id is None or self._may_post(post):
            await self._deliver(post, pictures=True)

    async def _delete(self, old: Post) -> bool:
        """False if it is worth another try."""
        table = self._briefing.table
        was_the_table = old.kind is Kind.LEFTOVER and old.channel_id == table.channel_id
        may_be_linked = was_the_table and table.in_server_channel and table.status is Status.RUNNING
        if may_be_linked and not await self._redraw_calls(Kind.REMINDER):
            return False
        return await super()._delete(old)

    async def _redraw_calls(self, *kinds: Kind) -> bool:
        """An edit pings nobody. False if it is worth another try."""
        table = self._briefing.table
        for call in await posts.of_table(self._briefing.db, table.id):
            is_shown = call.kind in kinds and call.message_id and not call.refused
            if is_shown and not calls.is_over(table, call):
                try:
                    await self._briefing.courier.overwrite(call, await self._draw_call(call))
                except DISCORD_ERRORS as error:
                    if fault_of(error).passes:
                        return False
        return True

    async def _offer(self, post: Post) -> None:
        """Whoever takes no DMs, or can be sent none yet, is asked in the channel."""
        in_channel = post._replace(channel_id=self._briefing.table.channel_id)
        try:
            await self._deliver(post, pictures=True)
        except (discord.Forbidden, DmMustWait, Quarantined):
            if post == in_channel or not self._briefing.table.in_server_channel:
                raise
            if not self._may_post(in_channel):
                raise
            await self._deliver(in_channel, pictures=True)

    def _note_fault(self, post: Post, fault: Fault) -> None:
        """Shut out of a DM, a table neither pauses nor tries again: each press still shows it."""
        is_shut_out = post.kind is Kind.TABLE and fault in (Fault.NO_ACCESS, Fault.NO_PERMISSION)
        if self._briefing.table.in_server_channel or not is_shut_out:
            super()._note_fault(post, fault)

    def _may_post(self, post: Post) -> bool:
        assert post.channel_id is not None
        place = self._briefing.client, post.channel_id, self._briefing.table.guild_id
        granted = permissions.in_channel(*place)
        needed = permissions.to_host_a_table(permissions.known_channel(*place))
        return granted is None or not permissions.missing(granted, *needed)

    async def _has_departed(self, post: Post) -> bool:
        """Before nudging someone who missed their last turn, ask if they are still here."""
        table = self._briefing.table
        if post.kind is not Kind.NUDGE or table.state is None or not table.seats[table.turn].misses:
            return False
        return await self._briefing.courier.has_left(table.guild_id, post.user_id)

    def _urgency(self, post: Post) -> Urgency:
        return urgency(self._briefing.table, post)

    async def _draw(self, post: Post, *, pictures: bool) -> tuple[int, Screen]:
        if post.kind in CALLS:
            return post.version, await self._draw_call(post)
        table, wishes = await self._briefing.latest(), self._briefing.preferences
        if table.held and post.kind is Kind.TABLE and table.in_server_channel:
            return table.version, await self._draw_held(table, post, pictures=pictures)
        until = post.token_until if post.kind is Kind.TABLE and post.needs_token else None
        screen = await draw(
            self._db, table, post.kind, post.user_id, wishes, pictures=pictures, live_until=until
        )
        # Only a table's first message pings whoever is challenged.
        is_first = post.message_id is None and post.revision <= 1
        return table.version, screen if is_first else screen.without_pings()

    async def _draw_held(self, table: Table, post: Post, *, pictures: bool) -> Screen:
        """As it is once this message has started its clock, which saves each table an edit."""
        wishes, is_new = self._briefing.preferences, post.message_id is None
        if is_new and not post.is_lost and table.channel_id != post.channel_id:
            raise NoLongerWanted  # another process has found it a thread
        if table.is_open:
            self.deadline_drawn = discord.utils.utcnow().timestamp() + PACES[table.pace].turn
            table = replace(table, held=False, paused=False, deadline=self.deadline_drawn)
        elif is_new and not post.is_lost:  # a lost one may be there, looking live
            raise NoLongerWanted
        screen = await draw(self._db, table, post.kind, 0, wishes, pictures=pictures)
        if is_new and table.in_tournament and table.is_open:
            return calling_its_players(screen, table, wishes, catalogue(table.locale))
        return screen if is_new else screen.without_pings()

    async def _draw_call(self, call: Post) -> Screen:
        db, table, wishes = self._briefing.db, self._briefing.table, self._briefing.preferences
        in_channel = table.in_server_channel and call.channel_id == table.channel_id
        kind = Kind.NUDGE if in_channel else call.kind
        screen = await draw(db, table, kind, call.user_id, wishes, pictures=True)
        if in_channel or not table.in_server_channel:
            return screen
        shown = await posts.stored(db, Post(table.id, Kind.TABLE))
        return linked_to(screen, shown.message_id if shown else None)
