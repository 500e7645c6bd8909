"""Showing a table once: which messages it has, and what their faults mean for the game."""

import asyncio
from collections.abc import Callable, Iterable
from itertools import product

import discord

from cogs.connection.errors import Fault
from cogs.publishing import dms
from cogs.publishing.answered_hands import AnsweredHands
from cogs.publishing.courier import Courier
from cogs.publishing.message_update import Briefing, MessageUpdate
from cogs.publishing.plan import Plan, plan, urgency
from cogs.publishing.refresh import FIRST_RETRY, SHUT_OUT, Refresh, Showing, public
from cogs.publishing.retirement import Retirement
from data.game_tables import posts, schedule
from data.game_tables.model import Status, Table
from data.game_tables.posts import Kind, Place, Post
from data.people import preferences
from data.storage.database import Transaction
from service import play
from service.clocks.pacing import PACES
from service.table_changes import Tables

HAND_PATIENCE = 120.0  # then the clock runs without the DM, since the table offers the hand too
_CLOSE_ENOUGH = 6.0  # seconds by which a new table may show its first deadline too early
_KINDS = tuple(Kind)


class TableRefresh(Refresh[MessageUpdate]):
    def __init__(
        self,
        client: discord.Client,
        tables: Tables,
        courier: Courier,
        table: Table,
        overtaken: asyncio.Event,
        taken: set[Place],
        clocks_wait: Callable[[int | None], bool] = lambda guild_id: False,
        answered: AnsweredHands | None = None,
    ) -> None:
        super().__init__(tables, table, "tables", Showing(overtaken, taken, clocks_wait, answered))
        self._courier = courier
        self._table = table
        self._user_ids = [seat.user_id for seat in table.seats if seat.user_id is not None]
        self._briefing = Briefing(client, courier, tables.db, table, {}, self._latest)

    @property
    def _is_unfinished(self) -> bool:
        return super()._is_unfinished or (self._table.held and self._table.is_open)

    def _is_routine(self, updates: list[MessageUpdate]) -> bool:
        table = self._table
        if table.held or table.paused or any(update.departed for update in updates):
            return False  # the game goes on only after this write
        return super()._is_routine(updates)

    def hurry(self) -> None:
        """Only for a change: a pick asks again too, and leaves nothing to show."""
        if self._tables.has_moved_on(self._table.id, self._table.version):
            super().hurry()

    def _places(self) -> Iterable[Place]:
        return product([self._table.id], _KINDS, [0, *self._user_ids])

    async def _plan(self) -> Plan | None:
        db, table = self._tables.db, self._table
        wishes = await preferences.load_many(db, self._user_ids)
        self._briefing = self._briefing._replace(preferences=wishes)
        known = await self._answered.posts_of(db, table.id)
        planned = plan(table, known, wishes, self._tables.now())
        return planned if any(planned) or table.unshown else None

    def _update(self, old: Post | None, new: Post | None) -> MessageUpdate:
        if old is not None and old.kind is Kind.RETIRED:
            return Retirement(self._briefing, old)
        return MessageUpdate(self._briefing, old, new)

    def _hasten(self, post: Post) -> None:
        self._courier.hasten(post, urgency(self._table, post))

    async def _latest(self) -> Table:
        return await self._tables.get(self._table.id) if self._may_be_outdated else self._table

    async def _note_retry(
        self, tx: Transaction, updates: list[MessageUpdate], next_try: float
    ) -> None:
        table = self._table
        if self._awaits_its_dm(updates):
            next_try += dms.PATIENCE
        elif not self._hides_the_turn(updates):
            return
        assert table.deadline is not None
        await schedule.restart_turn(tx, table.id, table.deadline, next_try + PACES[table.pace].turn)

    def _awaits_its_dm(self, updates: list[MessageUpdate]) -> bool:
        """The mover's DM is yet to be opened, and no table's message points them to My hand."""
        table = self._table
        waiting = (each.post for each in updates if each.post and each.fault is Fault.DM_WAITS)
        return table.channel_id is None and any(
            post.kind is Kind.DM and table.waits_for(post.user_id) for post in waiting
        )

    def _hides_the_turn(self, updates: list[MessageUpdate]) -> bool:
        """What the player to move looks at keeps failing, though Discord as a whole is well."""
        table = self._table
        if table.status is not Status.RUNNING or table.solitaire or table.paused:
            return False
        waited = self._tables.now() - table.changed_at
        if waited < FIRST_RETRY or self._clocks_wait(table.guild_id):
            return False
        retried = (
            each for each in updates if each.needs_retry and each.fault is not Fault.DM_WAITS
        )
        failed = [update.post for update in retried if update.post]
        return any(
            post.kind is Kind.TABLE
            or (post.kind is Kind.DM and table.waits_for(post.user_id) and waited < HAND_PATIENCE)
            for post in failed
        )

    async def _learn_from(self, updates: list[MessageUpdate]) -> bool:
        table = changed = self._table
        if not table.is_open:
            return False
        for update in public(updates):
            if update.fault is Fault.CHANNEL_GONE:
                await self._tables.close_all([table], "channel-gone")
                return True
            if update.fault in (None, *SHUT_OUT):
                shut_out = update.fault is not None
                changed = await self._tables.change(table, play.set_paused, shut_out)
            if update.fault is None and update.shown is not None and changed.held:
                changed = await self._start_clock(changed, update)
        for update in updates:
            if update.departed is not None:
                changed = await self._tables.change(changed, play.walk_out, update.departed)
        return changed is not table

    async def _start_clock(self, held: Table, update: MessageUpdate) -> Table:
        started, now = await self._tables.change(held, play.start_clock), self._tables.now()
        lateness = (started.deadline or 0) - (update.deadline_drawn or 0)
        is_as_drawn = started.version == held.version + 1 and 0 <= lateness < _CLOSE_ENOUGH

        async def store(tx: Transaction) -> None:
            if is_as_drawn:
                await posts.keep_table(tx, held.id, held.version, started.version)
            if held.fixture and held.in_tournament:  # whose message can link to it now
                await schedule.show_soon(tx, held.fixture.event_id, now, "events")
                await posts.mark_outdated(tx, held.fixture.event_id, 0)

        await self._tables.db.write(store)
        self._tables.on_due(now)
        return started
