"""One round of showing a table, and what each of Discord's refusals means for it."""

import asyncio
import logging

import discord

from cogs import permissions
from cogs.faults import DISCORD_ERRORS, Fault, brief, fault_of
from cogs.publishing.courier import Courier
from cogs.publishing.plan import CALLS, plan, urgency
from cogs.screen import Screen
from cogs.screens.drawing import draw
from data import posts, preferences, schedule
from data.database import Transaction
from data.posts import Kind, Post
from data.preferences import Preferences
from data.table import Table
from service import play
from service.pacing import DAY
from service.tables import Tables

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 6.0, 600.0
ACCESS_RETRY = 300.0  # rarely, since Discord blocks an address that is refused too often
GIVE_UP_AFTER = 2 * DAY


class Round:
    def __init__(
        self,
        client: discord.Client,
        tables: Tables,
        courier: Courier,
        table: Table,
        overtaken: asyncio.Event,
    ) -> None:
        self._client = client
        self._tables = tables
        self._courier = courier
        self._table = table
        self._overtaken = overtaken
        self._preferences: dict[int, Preferences] = {}
        self._shown: list[Post] = []
        self._sent: list[Post] = []  # those of `_shown` that are new messages
        self._gone: list[Post] = []
        self._retry = False
        self._table_fault: Fault | None = None
        self._departed: int | None = None

    async def run(self) -> bool:
        """False if another round is needed at once."""
        db, table = self._tables.db, self._table
        user_ids = [seat.user_id for seat in table.seats if seat.user_id is not None]
        self._preferences = await preferences.load_many(db, user_ids)
        to_draw, to_delete = plan(table, await posts.of_table(db, table.id), self._preferences)
        if not (to_draw or to_delete or table.unshown):
            return True
        # An old nudge goes before its successor comes, and its row with it.
        successors = [post for post in to_draw if post.kind in CALLS]
        await asyncio.gather(
            *(self._show(post) for post in to_draw if post not in successors),
            *map(self._delete, to_delete),
        )
        if len(self._gone) >= len(to_delete):
            await asyncio.gather(*map(self._show, successors))
        current, surplus = await db.write(self._store)
        for post in surplus:
            await self._courier.delete(post)
        table_was_tried = any(post.kind is Kind.TABLE for post in to_draw)
        return not await self._change_table(table_was_tried) and current

    async def _delete(self, post: Post) -> None:
        if await self._courier.delete(post):
            self._gone.append(post)
        else:
            self._retry = True

    async def _show(self, post: Post) -> None:
        try:
            if post.kind is Kind.TABLE:
                await self._show_table(post)
            elif not await self._has_departed(post):
                await self._deliver(post, pictures=True)
        except DISCORD_ERRORS as error:
            log.warning(
                "Table %d: its %s message failed: %s", post.table_id, post.kind, brief(error)
            )
            self._note_fault(post, fault_of(error))

    async def _show_table(self, post: Post) -> None:
        assert post.channel_id is not None
        granted = permissions.in_channel(self._client, post.channel_id)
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

    async def _has_departed(self, post: Post) -> bool:
        """Before nudging someone who missed their last turn, ask if they are still here."""
        table = self._table
        suspect = post.kind is Kind.NUDGE and table.seats[table.turn].misses
        if suspect and await self._courier.has_left(table.guild_id, post.user_id):
            self._departed = post.user_id
            return True
        return False

    async def _deliver(self, post: Post, *, pictures: bool) -> None:
        async def latest() -> tuple[int, Screen]:
            table = self._table
            if self._overtaken.is_set() and post.kind not in CALLS:
                table = await self._tables.get(table.id)
            screen = await draw(
                self._tables.db,
                table,
                post.kind,
                post.user_id,
                self._preferences,
                pictures=pictures,
            )
            return (post.version if post.kind in CALLS else table.version), screen

        delivered = await self._courier.deliver(post, latest, urgency(self._table, post))
        if delivered is None:
            self._gone.append(post)
            return
        self._shown.append(delivered)
        if delivered.message_id != post.message_id:
            self._sent.append(delivered)

    def _note_fault(self, post: Post, fault: Fault) -> None:
        if post.kind is Kind.TABLE:
            self._table_fault = fault
        if fault in (Fault.PASSING, Fault.ARCHIVED):
            self._retry = True
        elif fault is Fault.REJECTED and post.kind not in CALLS:
            self._shown.append(post._replace(version=self._table.version))
        elif post.kind is not Kind.TABLE:
            self._shown.append(post._replace(refused=True))

    @property
    def _shut_out(self) -> bool:
        return self._table_fault in (Fault.NO_ACCESS, Fault.NO_PERMISSION)

    def _next_try(self) -> float | None:
        now = self._tables.now()
        waited = now - self._table.changed_at
        if self._retry and waited < GIVE_UP_AFTER:
            return now + min(max(waited, FIRST_RETRY), LONGEST_RETRY)
        return now + ACCESS_RETRY if self._shut_out and self._table.is_open else None

    async def _store(self, tx: Transaction) -> tuple[bool, list[Post]]:
        """Whether all is current, and any new message that another writer made needless."""
        table, next_try = self._table, self._next_try()
        current = await schedule.show_again_at(tx, table.id, table.version, next_try)
        if next_try is not None:
            self._tables.on_due(next_try)
        for post in self._gone:
            await posts.delete(tx, post)
        surplus = []
        for post in self._shown:
            if await posts.save_unless_overtaken(tx, post):
                current &= post.kind in CALLS or post.refused or post.version >= table.version
                continue
            current = False
            winner = await posts.stored(tx, post)
            if post in self._sent and winner and winner.message_id != post.message_id:
                surplus.append(post)
        return current, surplus

    async def _change_table(self, table_was_tried: bool) -> bool:
        """Apply what this round learned about the channel or a player. True if anything was."""
        table = changed = self._table
        if not table.is_open:
            return False
        if self._table_fault is Fault.CHANNEL_GONE:
            await self._tables.close_all([table], "channel-gone")
            return True
        if self._shut_out or (table_was_tried and self._table_fault is None):
            changed = await self._tables.change(table, play.set_paused, self._shut_out)
        if self._departed is not None:
            changed = await self._tables.change(changed, play.walk_out, self._departed)
        return changed is not table
