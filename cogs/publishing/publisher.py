"""Showing a table or an event: compare what is shown with what is stored, and mend the difference.

A failure to show never undoes a move, and whatever a restart cuts short is taken up again.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any

import discord

from cogs.connection.errors import DISCORD_ERRORS
from cogs.connection.outages import Connection
from cogs.publishing.answered_hands import AnsweredHands
from cogs.publishing.courier import Courier
from cogs.publishing.dms import Dms
from cogs.publishing.refresh import Refresh, Showing, Subjects
from cogs.publishing.table_refresh import TableRefresh
from data.game_tables import panels, posts, schedule
from data.game_tables.model import Table
from data.game_tables.posts import Kind, Place, Post
from data.storage.database import StoreUnavailable, Transaction
from engine.errors import Refusal
from service.table_changes import SHOW_WITHIN, Tables
from service.tasks import Tasks

log = logging.getLogger(__name__)


class Publisher:
    def __init__(
        self,
        client: discord.Client,
        tables: Tables,
        tasks: Tasks,
        per_second: float,
        connection: Connection | None = None,
    ) -> None:
        self._client = client
        self._tables = tables
        self._tasks = tasks
        self._connection = connection
        api = connection.api if connection else None
        self.dms = Dms(client, tables.db, tables.now)
        self.courier = Courier(
            client, per_second, tables.now, self.dms, api=api, on_late=self._landed_late
        )
        self._asked_again: dict[int, asyncio.Event] = {}  # for each table being shown
        self._refreshes: dict[int, Refresh[Any]] = {}  # the one under way for each
        self._taken: set[Place] = set()  # the messages that some refresh has in hand
        self._unsaved: dict[int, Post] = {}  # sent while the database was out of reach
        self._answered = AnsweredHands()
        self._others: list[Subjects] = []
        # Finds a tournament's table its channel, before it is first shown.
        self.place: Callable[[Table, Tasks], Awaitable[Table]] | None = None

    @property
    def backlog(self) -> int:
        """How many subjects are being shown."""
        return len(self._asked_again)

    def serve(self, subjects: Subjects) -> None:
        """From now on, every method takes their ids and posts as it takes a table's."""
        self._others.append(subjects)

    def show(self, table_id: int) -> None:
        """Bring a subject's messages up to date, in the background. Bursts are merged."""
        if table_id in self._asked_again:
            self._asked_again[table_id].set()
            if refresh := self._refreshes.get(table_id):
                refresh.hurry()
        else:
            self._asked_again[table_id] = asyncio.Event()
            self._tasks.start(self._catch_up(table_id), f"showing table {table_id}")

    async def adopt(self, post: Post, *, tidy: bool, unhurried: bool = False) -> None:
        """Keep a message current that an interaction just sent. `tidy` deletes its forerunner."""
        try:
            await self._store(post, tidy=tidy, unhurried=unhurried)
        except StoreUnavailable:
            # Left without its row, a table would be posted again. A private panel just goes stale.
            if post.kind is Kind.TABLE:
                self._unsaved[post.table_id] = post

    @asynccontextmanager
    async def editing(self, post: Post, *, tidy: bool) -> AsyncIterator[None]:
        """Adopt a message that an interaction edits within this block.

        Of two edits that overlap, Discord may keep either, so the message is then drawn again.
        """
        known = []
        with suppress(StoreUnavailable):
            known = await self._answered.posts_of(self._tables.db, post.table_id)
        previous = next((each for each in known if each.place == post.place), None)
        doomed = any(each.message_id == post.message_id and each is not previous for each in known)
        try:
            yield
        except DISCORD_ERRORS:
            with suppress(StoreUnavailable):
                await self._doubt(post)
            raise
        post = post._replace(revision=previous.revision if previous else 0)
        if not doomed and self._may_note_later(previous, post):
            self._answered[post.place] = post
            self._tasks.start(self._store_later(previous, post, tidy=tidy), "noting an answer")
        else:
            await self._store_edit(previous, post, tidy=tidy, doomed=doomed)

    def _may_note_later(self, previous: Post | None, post: Post) -> bool:
        """Not if a change overtook the answer: only its note would tell that it is outdated."""
        is_overtaken = self._tables.has_moved_on(post.table_id, post.version)
        return _is_routine(previous, post) and not (is_overtaken or post.place in self._answered)

    async def _store_later(self, previous: Post | None, post: Post, *, tidy: bool) -> None:
        try:
            await self._store_edit(previous, post, tidy=tidy, unhurried=True)
        finally:
            del self._answered[post.place]

    async def _store_edit(
        self,
        known: Post | None,
        post: Post,
        *,
        tidy: bool,
        doomed: bool = False,
        unhurried: bool = False,
    ) -> None:
        # In one write, or it could undo the adoption of a message that was sent after this edit.
        async def store(tx: Transaction) -> tuple[Post | None, bool]:
            alone = await posts.update_if_untouched(tx, post)
            previous = known if alone else await self._replace(tx, post)
            if previous is None or previous.message_id != post.message_id:
                await posts.reprieve(tx, post)
                return previous, False
            other = previous.version
            return previous, other > post.version or (other < post.version and not alone)

        db = self._tables.db
        with suppress(StoreUnavailable):
            previous, overlapped = await (db.write_unhurried if unhurried else db.write)(store)
            self._watch_token(post)
            if doomed or overlapped:
                await self._doubt(post)
                self.show(post.table_id)
            elif known and not previous:  # removed meanwhile, so its player may have been erased
                self.show(post.table_id)
            if tidy and _is_replaced(previous, post):
                await db.write(lambda tx: self._discard(tx, previous))
                self.show(post.table_id)

    async def _store(self, post: Post, *, tidy: bool, unhurried: bool = False) -> None:
        async def store(tx: Transaction) -> bool:
            previous = await self._replace(tx, post)
            if replaced := tidy and _is_replaced(previous, post):
                await self._discard(tx, previous)
            return replaced

        db = self._tables.db
        replaced = await (db.write_unhurried if unhurried else db.write)(store)
        self._watch_token(post)
        if post.kind is Kind.TABLE:
            self._unsaved.pop(post.table_id, None)
        if replaced:
            self.show(post.table_id)

    async def _replace(self, tx: Transaction, post: Post) -> Post | None:
        previous = await posts.replace(tx, post)
        if previous is None and post.user_id:
            # If its player was erased meanwhile, a refresh must delete it, even after a crash.
            await schedule.show_if_behind(tx, post, self._tables.now() + SHOW_WITHIN)
        return previous

    async def _discard(self, tx: Transaction, post: Post | None) -> None:
        assert post is not None
        await self._show_soon(tx, post.table_id, self._tables.now() + SHOW_WITHIN)
        await posts.discard(tx, post)

    async def _show_soon(self, tx: Transaction, subject_id: int, time: float) -> None:
        await schedule.show_soon(tx, subject_id, time)
        for subjects in self._others:
            await schedule.show_soon(tx, subject_id, time, subjects.rows)

    def _watch_token(self, post: Post) -> None:
        if post.kind is Kind.PRIVATE:
            self._tables.on_due(post.token_until - panels.RETIRE_EARLY)

    def _landed_late(self, post: Post) -> None:
        async def mend() -> None:
            with suppress(StoreUnavailable):
                await self._doubt(post)
            self.show(post.table_id)

        self._tasks.start(mend(), f"mending table {post.table_id}")

    def _clocks_wait(self, guild_id: int | None) -> bool:
        return self._connection is not None and self._connection.reach.is_down(guild_id)

    async def _doubt(self, post: Post) -> None:
        show_at = self._tables.now() + SHOW_WITHIN

        async def mark(tx: Transaction) -> None:
            await self._show_soon(tx, post.table_id, show_at)
            await schedule.doubt(tx, post)

        await self._tables.db.write(mark)
        self._tables.on_due(show_at)

    async def redraw(self, table_id: int, user_id: int = 0) -> None:
        """Draw a table's message and one player's hands again, though the table is unchanged."""

        async def mark(tx: Transaction) -> None:
            await self._show_soon(tx, table_id, self._tables.now() + SHOW_WITHIN)
            await posts.mark_outdated(tx, table_id, user_id)

        await self._tables.db.write(mark)
        self.show(table_id)

    async def _catch_up(self, table_id: int) -> None:
        asked_again = self._asked_again[table_id]
        try:
            with self._trying_later(table_id):
                while True:
                    asked_again.clear()
                    if await self._refresh(table_id, asked_again) and not asked_again.is_set():
                        return
        finally:
            del self._asked_again[table_id]

    async def _refresh(self, table_id: int, overtaken: asyncio.Event) -> bool:
        if post := self._unsaved.get(table_id):
            await self._store(post, tidy=True)
        showing = Showing(overtaken, self._taken, self._clocks_wait, self._answered)
        refresh = self._refreshes[table_id] = await self._prepare(table_id, showing)
        try:
            current = await refresh.run(self._tasks)
        except BaseException:
            refresh.abandon()
            raise
        finally:
            del self._refreshes[table_id]
        if refresh.has_stragglers:
            self._tasks.start(self._see_out(table_id, refresh), f"showing table {table_id} slowly")
        return current

    async def _prepare(self, subject_id: int, showing: Showing) -> Refresh[Any]:
        if (table := await self._tables.find(subject_id)) is None:
            for subjects in self._others:
                if refresh := await subjects.refresh(subject_id, showing):
                    return refresh
            raise Refusal("table-unknown")
        is_on_its_way = Post(table.id, Kind.TABLE).place in self._taken
        if self.place and table.held and table.in_tournament and not is_on_its_way:
            table = await self.place(table, self._tasks)
        return TableRefresh(self._client, self._tables, self.courier, table, *showing)

    async def _see_out(self, table_id: int, refresh: Refresh[Any]) -> None:
        try:
            with self._trying_later(table_id):
                while refresh.has_stragglers:
                    if await refresh.await_straggler():
                        self.show(table_id)
        finally:
            refresh.abandon()

    @contextmanager
    def _trying_later(self, table_id: int) -> Iterator[None]:
        try:
            yield
        except Refusal:
            log.debug("Table %d ended while it was being shown", table_id)
        except StoreUnavailable as error:
            log.warning("Table %d is shown once the database is back: %s", table_id, error)
        else:
            return
        self._tables.on_due(self._tables.now() + SHOW_WITHIN)


def _is_replaced(previous: Post | None, post: Post) -> bool:
    if previous is None:
        return False
    return previous.is_lost or previous.message_id not in (None, post.message_id)


def _is_routine(previous: Post | None, post: Post) -> bool:
    """A hand that is known already has moved on. Only the publisher needs to know that at once."""
    if previous is None or post.kind not in (Kind.DM, Kind.PRIVATE):
        return False
    return previous.message_id == post.message_id and previous.version <= post.version
