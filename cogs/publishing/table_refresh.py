"""Showing a table once: an update for each outdated message, then one write."""

import asyncio
from collections.abc import Callable

import discord

from cogs.connection.errors import Fault
from cogs.publishing.calls import CALLS
from cogs.publishing.courier import Courier
from cogs.publishing.message_update import Briefing, MessageUpdate
from cogs.publishing.plan import plan, urgency
from cogs.publishing.retirement import Retirement
from data.game_tables import posts, schedule
from data.game_tables.model import Status, Table
from data.game_tables.posts import Kind, Place
from data.people import preferences
from data.storage.database import Transaction
from service import play
from service.clocks.pacing import DAY, PACES
from service.table_changes import SHOW_WITHIN, Tables

FIRST_RETRY, LONGEST_RETRY = 6.0, 600.0
LONGEST_RETRY_IN_PLAY = 30.0
ACCESS_RETRY = 300.0  # rarely, since Discord blocks an address that is refused too often
HAND_PATIENCE = 120.0  # then the clock runs without the DM, since the table offers the hand too
GIVE_UP_AFTER = 2 * DAY
PATIENCE = 2.0  # a slower message no longer holds up its table's other messages

_SHUT_OUT = (Fault.NO_ACCESS, Fault.NO_PERMISSION)


class TableRefresh:
    def __init__(
        self,
        client: discord.Client,
        tables: Tables,
        courier: Courier,
        table: Table,
        overtaken: asyncio.Event,
        taken: set[Place],
        clocks_wait: Callable[[int | None], bool] = lambda guild_id: False,
    ) -> None:
        """`taken` holds the messages that any refresh has in hand."""
        self._clocks_wait = clocks_wait
        self._client = client
        self._tables = tables
        self._courier = courier
        self._table = table
        self._overtaken = overtaken
        self._taken = taken
        self._updates: dict[asyncio.Task[None], tuple[Place, MessageUpdate]] = {}
        self._incomplete = False  # some message is, or was, left to a slow update

    @property
    def has_stragglers(self) -> bool:
        return bool(self._updates)

    async def run(self) -> bool:
        """False if another refresh is needed at once."""
        db, table = self._tables.db, self._table
        user_ids = [seat.user_id for seat in table.seats if seat.user_id is not None]
        wishes = await preferences.load_many(db, user_ids)
        # Noted before reading, since an update that ends meanwhile outdates what is read.
        places = [(table.id, kind, user_id) for kind in Kind for user_id in (0, *user_ids)]
        busy = self._taken.intersection(places)
        to_draw, to_delete = plan(table, await posts.of_table(db, table.id), wishes)
        if not (to_draw or to_delete or table.unshown):
            return True
        briefing = Briefing(self._client, self._courier, db, table, wishes, self._latest)
        new, old = ({post.place: post for post in each} for each in (to_draw, to_delete))
        self._incomplete = bool(busy)
        for place in new | old:
            if place in busy or place in self._taken:
                self._incomplete = True
                if place in new:
                    self._courier.hasten(new[place], urgency(table, new[place]))
                continue
            if place[1] is Kind.RETIRED:
                update: MessageUpdate = Retirement(briefing, old[place])
            else:
                update = MessageUpdate(briefing, old.get(place), new.get(place))
            self._updates[asyncio.create_task(update.run())] = place, update
            self._taken.add(place)
        if self._updates:
            await asyncio.wait(self._updates, timeout=PATIENCE)
        current, _ = await self._conclude()
        return current

    async def await_straggler(self) -> bool:
        """Conclude the next slow update to end, and say whether another refresh is needed."""
        await asyncio.wait(self._updates, return_when=asyncio.FIRST_COMPLETED)
        current, waiting = await self._conclude()
        return not (current and waiting)

    def abandon(self) -> None:
        """Requests that have left run on: `in_time` shields them."""
        for task, (place, _) in self._updates.items():
            task.cancel()
            self._taken.discard(place)
        self._updates.clear()

    async def _latest(self) -> Table:
        if self._overtaken.is_set() or self._incomplete:
            return await self._tables.get(self._table.id)
        return self._table

    async def _conclude(self) -> tuple[bool, bool]:
        """Store how the finished updates went. Whether all is current, and whether one failed."""
        finished = [task for task in self._updates if task.done()]
        self._incomplete |= len(finished) < len(self._updates)
        for task in finished:
            task.result()
        updates = [self._updates[task][1] for task in finished]
        next_try = self._next_try(updates)
        current = await self._tables.db.write(lambda tx: self._store(tx, updates, next_try))
        for task in finished:
            self._taken.discard(self._updates.pop(task)[0])
        return not await self._change_table(updates) and current, next_try is not None

    def _next_try(self, updates: list[MessageUpdate]) -> float | None:
        now = self._tables.now()
        waited = now - self._table.changed_at
        if any(update.needs_retry for update in updates) and waited < GIVE_UP_AFTER:
            # The end of an outage brings every retry forward.
            brisk = self._table.is_open and not self._clocks_wait(self._table.guild_id)
            longest = LONGEST_RETRY_IN_PLAY if brisk else LONGEST_RETRY
            return now + min(max(waited, FIRST_RETRY), longest)
        shut_out = any(update.fault in _SHUT_OUT for update in _for_the_table(updates))
        return now + ACCESS_RETRY if shut_out and self._table.is_open else None

    async def _store(
        self, tx: Transaction, updates: list[MessageUpdate], next_try: float | None
    ) -> bool:
        """Whether all is current."""
        table = self._table
        unfinished = self._tables.now() + SHOW_WITHIN  # in case we die before the next refresh
        show_at = unfinished if next_try is None and self._incomplete else next_try
        is_latest = await schedule.show_again_at(tx, table.id, table.version, show_at)
        current = all([await self._store_update(tx, update) for update in updates])
        if next_try is not None and self._hides_the_turn(updates):
            assert table.deadline is not None
            until = next_try + PACES[table.pace].turn
            await schedule.restart_turn(tx, table.id, table.deadline, until)
        if not current and (show_at is None or not is_latest):
            await schedule.show_soon(tx, table.id, show_at := unfinished)
        if show_at is not None:
            self._tables.on_due(show_at)
        return is_latest and current

    async def _store_update(self, tx: Transaction, update: MessageUpdate) -> bool:
        """False if it leaves work for another refresh at once."""
        asked, post = update.post, update.shown
        if update.gone is not None:
            await posts.delete(tx, update.gone)
            if await schedule.doubt(tx, update.gone):  # a press revived it meanwhile
                return False
        if asked is not None and update.fault is Fault.PASSING:
            await schedule.doubt(tx, asked)
        if asked is None or post is None:
            return True
        if not await posts.save_unless_overtaken(tx, post):
            winner = await posts.stored(tx, post)
            known = asked.message_id, winner and winner.message_id
            if post.message_id not in known or (post.is_lost and winner and not winner.is_lost):
                await posts.discard(tx, post)  # another writer made this new message needless
            return False
        if asked.message_id not in (None, post.message_id):
            await posts.discard(tx, asked)
            return update.needs_retry
        is_final = post.kind in CALLS or post.refused or update.needs_retry
        return is_final or post.version >= self._table.version

    def _hides_the_turn(self, updates: list[MessageUpdate]) -> bool:
        """What the player to move looks at keeps failing, though Discord as a whole is well."""
        table = self._table
        if table.status is not Status.RUNNING or table.solitaire or table.paused:
            return False
        waited = self._tables.now() - table.changed_at
        if waited < FIRST_RETRY or self._clocks_wait(table.guild_id):
            return False
        failed = [update.post for update in updates if update.post and update.needs_retry]
        return any(
            post.kind is Kind.TABLE
            or (post.kind is Kind.DM and table.waits_for(post.user_id) and waited < HAND_PATIENCE)
            for post in failed
        )

    async def _change_table(self, updates: list[MessageUpdate]) -> bool:
        """Apply what was learned about the channel or a player. True if anything was."""
        table = changed = self._table
        if not table.is_open:
            return False
        for update in _for_the_table(updates):
            if update.fault is Fault.CHANNEL_GONE:
                await self._tables.close_all([table], "channel-gone")
                return True
            if update.fault in (None, *_SHUT_OUT):
                shut_out = update.fault is not None
                changed = await self._tables.change(table, play.set_paused, shut_out)
        for update in updates:
            if update.departed is not None:
                changed = await self._tables.change(changed, play.walk_out, update.departed)
        return changed is not table


def _for_the_table(updates: list[MessageUpdate]) -> list[MessageUpdate]:
    return [update for update in updates if update.post and update.post.kind is Kind.TABLE]
