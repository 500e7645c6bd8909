"""A thread for each table number of a tournament, which every round uses again."""

import asyncio
import logging
from dataclasses import replace
from weakref import WeakValueDictionary

import discord

from cogs.core import permissions
from cogs.core.connection.requests import (
    DISCORD_ERRORS,
    brief,
    fault_of,
    start_request,
    with_timeout,
)
from cogs.delivery.courier import Courier
from cogs.delivery.limiter import Urgency
from cogs.tables.screens.tournament_table import tournament_title
from cogs.tables.table_threads import new_thread_in
from data.catalogue import catalogue
from data.delivery import posts
from data.delivery.posts import Post, PostKind
from data.tables.model import Table
from data.tournaments import threads
from service.scheduler.tasks import Tasks
from service.tables.pacing import PACES
from service.tables.table_changes import Tables

log = logging.getLogger(__name__)

THREAD_PATIENCE = 15.0
_AT_ONCE = 12  # threads being made in one channel, which caps the requests that can fail together
_BACKOFF = 60.0  # after a failure, no thread is tried in that channel for this long


class TournamentThreads:
    def __init__(
        self, client: discord.Client, tables: Tables, courier: Courier, tasks: Tasks
    ) -> None:
        self._tasks = tasks
        self._client, self._tables, self._courier = client, tables, courier
        self._making = WeakValueDictionary[int, asyncio.Semaphore]()
        self._backoff_until: dict[int, float] = {}
        self._late: dict[asyncio.Future[discord.Thread], int] = {}  # with their channels

    async def place(self, table: Table) -> Table:
        """Moves a table into its thread before it is first posted. Without a thread, it stays."""
        is_posted = await posts.stored(self._tables.db, Post(table.id, PostKind.TABLE)) is not None
        if is_posted or not _is_unplaced(table):
            return table
        assert table.channel_id is not None
        try:
            thread_id = await self._thread_for(table, table.channel_id)
        except DISCORD_ERRORS as error:
            log.warning("Table %d gets no thread: %s", table.id, brief(error))
            return table
        return table if thread_id is None else await self._tables.change(table, _moved, thread_id)

    async def _thread_for(self, table: Table, channel_id: int) -> int | None:
        fixture = table.fixture
        assert fixture is not None
        if permissions.is_lacking(
            self._client, channel_id, "view_channel", "send_messages_in_threads"
        ):
            return None
        known = await threads.of_number(self._tables.db, fixture.tournament_id, fixture.number)
        if known is not None and await self._is_usable(known):
            return known
        if permissions.is_lacking(self._client, channel_id, "create_public_threads"):
            return None
        async with self._making.setdefault(channel_id, asyncio.Semaphore(_AT_ONCE)):
            if self._is_backing_off(channel_id):
                return None
            try:
                return await self._make(table, channel_id, known)
            except DISCORD_ERRORS:
                self._back_off(channel_id)
                raise

    async def _is_usable(self, thread_id: int) -> bool:
        """An archived thread is usable: a new message reopens it."""
        try:
            thread = await self._channel(thread_id)
        except DISCORD_ERRORS as error:
            return fault_of(error).is_temporary
        return isinstance(thread, discord.Thread) and not thread.locked

    async def _channel(self, channel_id: int) -> object:
        """Archived threads, and another shard's channels, are not in the cache."""
        return self._client.get_channel(channel_id) or await self._courier.ask(
            lambda: self._client.fetch_channel(channel_id), Urgency.OPENING
        )

    async def _make(self, table: Table, channel_id: int, instead_of: int | None) -> int | None:
        channel, fixture = await self._channel(channel_id), table.fixture
        if fixture is None or not isinstance(channel, discord.TextChannel):
            return None
        words = catalogue(table.locale)
        title = tournament_title(fixture.name, table.game, fixture.format, words)
        name = f"{words('tournament-table', number=fixture.number)} · {title}"

        async def keep(made: discord.Thread) -> int:
            return await self._tables.db.write(
                lambda tx: threads.keep(
                    tx, fixture.tournament_id, fixture.number, made.id, instead_of
                )
            )

        def came_late(making: asyncio.Future[discord.Thread]) -> None:
            """Stores a thread that arrived after the timeout, for the next round."""
            del self._late[making]
            if not making.cancelled() and making.exception() is None:
                self._tasks.start(keep(making.result()), "keeping a late thread")

        await self._courier.make_room(Urgency.OPENING)
        making = start_request(new_thread_in(channel, name, is_brief=PACES[table.pace].is_live))
        try:
            return await keep(await with_timeout(making, THREAD_PATIENCE))
        finally:
            if not making.done():
                self._late[making] = channel_id
                making.add_done_callback(came_late)

    def _is_backing_off(self, channel_id: int) -> bool:
        is_waiting = channel_id in self._late.values()
        return is_waiting or self._backoff_until.get(channel_id, 0) > self._tables.now()

    def _back_off(self, channel_id: int) -> None:
        now = self._tables.now()
        still = {each: until for each, until in self._backoff_until.items() if until > now}
        self._backoff_until = still | {channel_id: now + _BACKOFF}


def _is_unplaced(table: Table) -> bool:
    return table.held and table.is_open and table.parent_id is None


def _moved(table: Table, thread_id: int) -> Table:
    if not _is_unplaced(table):
        return table
    return replace(table, channel_id=thread_id, parent_id=table.channel_id)
