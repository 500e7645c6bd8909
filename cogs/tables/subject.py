"""How the publisher shows a table's messages, and what a failed delivery means for the game."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial

import discord

from cogs.core import permissions
from cogs.core.connection.requests import (
    DISCORD_ERRORS,
    DmMustWait,
    Fault,
    Quarantined,
    brief,
    fault_of,
    suppress_lasting_faults,
)
from cogs.core.message import Screen
from cogs.delivery import dms
from cogs.delivery.courier import Courier
from cogs.delivery.limiter import Urgency
from cogs.delivery.publisher import FIRST_RETRY
from cogs.delivery.subject import SHUT_OUT, DeliveryResult, Plan, Skip, SyncProgress
from cogs.tables import plan
from cogs.tables import plan as table_plan
from cogs.tables.screens import drawing
from data.delivery import posts
from data.delivery.posts import CALLS, Post, PostKind
from data.people import preferences
from data.scheduler import schedule
from data.storage.database import Reader, Transaction
from data.storage.reading import ReadOnce
from data.tables.model import Status, Table
from service.scheduler.reach import Reach
from service.tables import play
from service.tables.pacing import PACES, turn_length
from service.tables.table_changes import Tables

log = logging.getLogger(__name__)

HAND_PATIENCE = 120.0  # then the clock runs without the DM, since the table offers the hand too
_CLOSE_ENOUGH = 6.0  # seconds by which a new table may show its first deadline too early


@dataclass(frozen=True)
class TableLoader:
    client: discord.Client
    tables: Tables
    courier: Courier
    reach: Reach
    place: Callable[[Table], Awaitable[Table]]  # finds a tournament's table its thread

    async def __call__(self, table_id: int, progress: SyncProgress) -> "TableSubject | None":
        if (table := await self.tables.find(table_id)) is None:
            return None
        is_on_its_way = Post(table.id, PostKind.TABLE).key in progress.in_flight
        if table.held and table.in_tournament and not is_on_its_way:
            table = await self.place(table)
        return TableSubject(self, table, progress)


class TableSubject:
    def __init__(self, loader: TableLoader, table: Table, progress: SyncProgress) -> None:
        self._client, self._courier, self._reach = loader.client, loader.courier, loader.reach
        self._tables, self._db = loader.tables, loader.tables.db
        self.record, self._progress = table, progress
        self._results = ReadOnce(self._db)  # every message of a finished table has its result
        self._preferences: drawing.PreferencesById = {}
        self._with_panel: set[int] = set()  # players who have a private hand or pad
        self._departed: list[int] = []  # players who turned out to have left the server
        self._deadline_drawn = 0.0  # of a held table, as if its clock had started

    async def plan(self) -> Plan | None:
        table = self.record
        user_ids = [seat.user_id for seat in table.seats if seat.user_id is not None]
        self._preferences = await preferences.load_many(self._db, user_ids)
        known = await posts.of_subject(self._db, table.id)
        self._with_panel = {post.user_id for post in known if post.kind is PostKind.PRIVATE}
        plan = table_plan.plan(table, known, self._preferences, self._tables.now())
        return plan if plan.show or plan.delete or table.unshown else None

    def urgency(self, post: Post) -> Urgency:
        return table_plan.urgency(self.record, post)

    async def show(self, post: Post) -> Post | None:
        if post.kind is PostKind.TABLE:
            return await self._show_table(post)
        if post.kind is PostKind.RETIRED:
            await self._overwrite(post, drawing.retired_panel(self.record, post, self._preferences))
            return None
        if await self._has_departed(post):
            self._departed.append(post.user_id)
            raise Skip
        if post.kind is PostKind.REMINDER and post.occasion == plan.OFFER:
            return await self._by_dm_or_in_channel(post)
        if plan.is_warning(post) and not self.record.in_tournament:  # whose channel may be busy
            return await self._by_dm_or_in_channel(post)
        if post.kind is PostKind.NUDGE and post.channel_id is not None and not self._may_post(post):
            raise Skip
        return await self._deliver(post)

    async def may_delete(self, post: Post) -> bool:
        """Reminders link to the table's message, so they get the new link before it goes."""
        table = self.record
        was_the_table = post.kind is PostKind.LEFTOVER and post.channel_id == table.channel_id
        may_be_linked = was_the_table and table.in_server_channel and table.status is Status.RUNNING
        return not may_be_linked or await self._redraw_calls(PostKind.REMINDER)

    async def sync_again_at(self, tx: Transaction, time: float | None) -> bool:
        return await schedule.show_again_at(tx, self.record.id, self.record.version, time)

    async def before_retry(
        self, tx: Transaction, outcomes: Sequence[DeliveryResult], at: float
    ) -> None:
        """If the player to move cannot see their turn, its clock restarts at the retry."""
        table = self.record
        if table.intermission is not None or table.waits_without_clock:
            return
        if self._awaits_its_dm(outcomes):
            at += dms.PATIENCE
        elif not self._hides_the_turn(outcomes):
            return
        assert table.deadline is not None
        await schedule.restart_turn(tx, table.id, table.deadline, at + turn_length(table))

    async def after_delivery(self, outcomes: Sequence[DeliveryResult]) -> bool:
        table = changed = self.record
        if not table.is_open:
            return False
        for outcome in (each for each in outcomes if each.is_public):
            if outcome.fault is Fault.CHANNEL_GONE:
                await self._tables.close_all([table], "channel-gone")
                return True
            if outcome.fault in (None, *SHUT_OUT):
                is_shut_out = outcome.fault is not None
                changed = await self._tables.change(table, play.set_paused, is_shut_out)
            if outcome.fault is None and outcome.shown is not None and changed.held:
                changed = await self._start_clock(changed)
        while self._departed:
            changed = await self._tables.change(changed, play.walk_out, self._departed.pop())
        return changed is not table

    async def _deliver(self, post: Post) -> Post | None:
        patience = dms.CROWD_PATIENCE if self.record.in_tournament else dms.PATIENCE
        draw = partial(self._draw, post)
        try:
            return await self._courier.deliver(post, draw, self.urgency(post), patience)
        except Quarantined:
            if self._is_only_way_to_play(post):
                raise DmMustWait from None  # so that it is tried again, and their turn waits
            raise

    async def _draw(self, post: Post) -> tuple[int, Screen]:
        db, table, preferences = self._db, self.record, self._preferences
        if post.kind in CALLS:
            return 0, await drawing.call(db, table, post, preferences)
        results: Reader = self._results
        if self._progress.may_be_stale:
            table, results = await self._tables.get(table.id), db
        if not (table.held and post.kind is PostKind.TABLE and table.in_server_channel):
            return table.version, await drawing.table_or_hand(db, table, post, preferences, results)
        is_unsent = post.message_id is None and not post.is_lost
        if is_unsent and (not table.is_open or table.channel_id != post.channel_id):
            raise Skip  # it has closed, or another process has found it a thread
        deadline = self._deadline_drawn = self._tables.now() + PACES[table.pace].turn
        return table.version, await drawing.held_table(db, table, post, preferences, deadline)

    async def _show_table(self, post: Post) -> Post | None:
        table, urgency = self.record, self.urgency(post)
        try:
            if post.needs_token:
                return await self._deliver(post)
            shown = await self._courier.deliver_publicly(post, table.guild_id, self._draw, urgency)
        except DISCORD_ERRORS as error:
            if table.in_server_channel or fault_of(error) not in SHUT_OUT:
                raise
            # Shut out of a DM, a table neither pauses nor retries: each press still shows it.
            log.warning("The table message of %d failed: %s", table.id, brief(error))
            raise Skip from None
        # A message marked stale may have a new deadline, which the calls show too.
        if post.version == 0 and table.reminders:
            await self._redraw_calls(*CALLS)
        return shown

    async def _by_dm_or_in_channel(self, post: Post) -> Post | None:
        """Whoever takes no DMs, or can be sent none yet, is called in the channel."""
        in_channel = post._replace(channel_id=self.record.channel_id)
        try:
            return await self._deliver(post)
        except (discord.Forbidden, DmMustWait, Quarantined):
            has_channel = post != in_channel and self.record.in_server_channel
            if not (has_channel and self._may_post(in_channel)):
                raise
        return await self._deliver(in_channel)

    async def _overwrite(self, post: Post, screen: Screen) -> None:
        """Raises only temporary errors."""
        with suppress_lasting_faults():
            await self._courier.overwrite(post, screen)

    async def _redraw_calls(self, *kinds: PostKind) -> bool:
        """An edit pings nobody. False after a temporary error."""
        db, table = self._db, self.record
        for call in await posts.of_subject(db, table.id):
            is_shown = call.kind in kinds and call.message_id and not call.refused
            if is_shown and not plan.is_call_over(table, call):
                screen = await drawing.call(db, table, call, self._preferences)
                try:
                    await self._overwrite(call, screen)
                except DISCORD_ERRORS:
                    return False
        return True

    def _may_post(self, post: Post) -> bool:
        assert post.channel_id is not None
        place = self._client, post.channel_id, self.record.guild_id
        granted = permissions.in_channel(*place)
        needed = permissions.to_host_a_table(permissions.known_channel(*place))
        return granted is None or not permissions.missing(granted, *needed)

    async def _has_departed(self, post: Post) -> bool:
        """Before calling someone who missed their last turn, ask if they are still here."""
        table = self.record
        seat = table.seat_of(post.user_id) if post.kind in CALLS else None
        if seat is None or table.state is None or not table.seats[seat].misses:
            return False
        return await self._courier.has_left(table.guild_id, post.user_id)

    def _awaits_its_dm(self, outcomes: Sequence[DeliveryResult]) -> bool:
        """The mover's DM is yet to be opened, and they have no other message to play from."""
        waiting = (each.asked for each in outcomes if each.asked and each.fault is Fault.DM_WAITS)
        return any(
            self._is_only_way_to_play(post) and self.record.waits_for(post.user_id)
            for post in waiting
        )

    def _is_only_way_to_play(self, post: Post) -> bool:
        """A private table has no public message, and so no My hand."""
        is_hand = self.record.is_private and post.kind is PostKind.DM
        return is_hand and post.user_id not in self._with_panel

    def _hides_the_turn(self, outcomes: Sequence[DeliveryResult]) -> bool:
        """What the player to move looks at keeps failing, though Discord as a whole is well."""
        table = self.record
        if table.status is not Status.RUNNING or table.solitaire or table.paused:
            return False
        waited = self._tables.now() - table.changed_at
        if waited < FIRST_RETRY or self._reach.is_down(table.guild_id):
            return False
        retried = (o.asked for o in outcomes if o.needs_retry and o.fault is not Fault.DM_WAITS)
        return any(
            post.kind is PostKind.TABLE
            or (
                post.kind is PostKind.DM
                and table.waits_for(post.user_id)
                and waited < HAND_PATIENCE
            )
            for post in retried
            if post
        )

    async def _start_clock(self, held: Table) -> Table:
        started, now = await self._tables.change(held, play.start_clock), self._tables.now()
        lateness = (started.deadline or 0) - self._deadline_drawn
        is_as_drawn = started.version == held.version + 1 and 0 <= lateness < _CLOSE_ENOUGH

        async def store(tx: Transaction) -> None:
            if is_as_drawn:
                await posts.keep_table(tx, held.id, held.version, started.version)
            if held.fixture and held.in_tournament:  # its message can now link to the table
                await schedule.show_soon(tx, held.fixture.tournament_id, now, "events")
                await posts.mark_outdated(tx, held.fixture.tournament_id, 0)

        await self._db.write(store)
        self._tables.on_due(now)
        return started
