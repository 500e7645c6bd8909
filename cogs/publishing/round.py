"""One round of showing a table: an errand for each outdated message, then one write."""

import asyncio
from collections.abc import Callable

import discord

from cogs.faults import Fault
from cogs.publishing.courier import Courier
from cogs.publishing.errand import Briefing, Errand
from cogs.publishing.plan import CALLS, plan, urgency
from cogs.publishing.retirement import Retirement
from data import posts, preferences, schedule
from data.database import Transaction
from data.posts import Kind, Place
from data.table import Status, Table
from service import play
from service.pacing import DAY, PACES
from service.tables import SHOW_WITHIN, Tables

FIRST_RETRY, LONGEST_RETRY = 6.0, 600.0
LONGEST_RETRY_IN_PLAY = 30.0
ACCESS_RETRY = 300.0  # rarely, since Discord blocks an address that is refused too often
GIVE_UP_AFTER = 2 * DAY
PATIENCE = 2.0  # a slower message no longer holds up its table's other messages

_SHUT_OUT = (Fault.NO_ACCESS, Fault.NO_PERMISSION)


class Round:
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
        """`taken` holds the messages that any round has in hand."""
        self._clocks_wait = clocks_wait
        self._client = client
        self._tables = tables
        self._courier = courier
        self._table = table
        self._overtaken = overtaken
        self._taken = taken
        self._errands: dict[asyncio.Task[None], tuple[Place, Errand]] = {}
        self._incomplete = False  # some message is, or was, left to a slow errand

    @property
    def has_stragglers(self) -> bool:
        return bool(self._errands)

    async def run(self) -> bool:
        """False if another round is needed at once."""
        db, table = self._tables.db, self._table
        user_ids = [seat.user_id for seat in table.seats if seat.user_id is not None]
        wishes = await preferences.load_many(db, user_ids)
        # Noted before reading, since an errand that ends meanwhile outdates what is read.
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
                errand: Errand = Retirement(briefing, old[place])
            else:
                errand = Errand(briefing, old.get(place), new.get(place))
            self._errands[asyncio.create_task(errand.run())] = place, errand
            self._taken.add(place)
        if self._errands:
            await asyncio.wait(self._errands, timeout=PATIENCE)
        current, _ = await self._conclude()
        return current

    async def await_straggler(self) -> bool:
        """Conclude the next slow errand to end, and say whether another round is needed."""
        await asyncio.wait(self._errands, return_when=asyncio.FIRST_COMPLETED)
        current, waiting = await self._conclude()
        return not (current and waiting)

    def abandon(self) -> None:
        """Requests that have left run on: `in_time` shields them."""
        for task, (place, _) in self._errands.items():
            task.cancel()
            self._taken.discard(place)
        self._errands.clear()

    async def _latest(self) -> Table:
        if self._overtaken.is_set() or self._incomplete:
            return await self._tables.get(self._table.id)
        return self._table

    async def _conclude(self) -> tuple[bool, bool]:
        """Store how the finished errands went. Whether all is current, and whether one failed."""
        finished = [task for task in self._errands if task.done()]
        self._incomplete |= len(finished) < len(self._errands)
        for task in finished:
            task.result()
        errands = [self._errands[task][1] for task in finished]
        next_try = self._next_try(errands)
        current = await self._tables.db.write(lambda tx: self._store(tx, errands, next_try))
        for task in finished:
            self._taken.discard(self._errands.pop(task)[0])
        return not await self._change_table(errands) and current, next_try is not None

    def _next_try(self, errands: list[Errand]) -> float | None:
        now = self._tables.now()
        waited = now - self._table.changed_at
        if any(errand.needs_retry for errand in errands) and waited < GIVE_UP_AFTER:
            # The end of an outage brings every retry forward.
            brisk = self._table.is_open and not self._clocks_wait(self._table.guild_id)
            longest = LONGEST_RETRY_IN_PLAY if brisk else LONGEST_RETRY
            return now + min(max(waited, FIRST_RETRY), longest)
        shut_out = any(errand.fault in _SHUT_OUT for errand in _for_the_table(errands))
        return now + ACCESS_RETRY if shut_out and self._table.is_open else None

    async def _store(self, tx: Transaction, errands: list[Errand], next_try: float | None) -> bool:
        """Whether all is current."""
        table = self._table
        unfinished = self._tables.now() + SHOW_WITHIN  # in case we die before the next round
        show_at = unfinished if next_try is None and self._incomplete else next_try
        is_latest = await schedule.show_again_at(tx, table.id, table.version, show_at)
        current = all([await self._store_errand(tx, errand) for errand in errands])
        if next_try is not None and self._hides_the_turn(errands):
            await schedule.restart_turn(
                tx, table.id, table.version, next_try + PACES[table.pace].turn
            )
        if not current and (show_at is None or not is_latest):
            await schedule.show_soon(tx, table.id, show_at := unfinished)
        if show_at is not None:
            self._tables.on_due(show_at)
        return is_latest and current

    async def _store_errand(self, tx: Transaction, errand: Errand) -> bool:
        """False if it leaves work for another round at once."""
        asked, post = errand.post, errand.shown
        if errand.gone is not None:
            await posts.delete(tx, errand.gone)
            if errand.gone.kind is Kind.RETIRED:  # a press may have revived it meanwhile
                await schedule.doubt(tx, errand.gone)
                return False
        if asked is not None and errand.fault is Fault.PASSING:
            await schedule.doubt(tx, asked)
        if asked is None or post is None:
            return True
        if not await posts.save_unless_overtaken(tx, post):
            winner = await posts.stored(tx, post)
            if post.message_id not in (asked.message_id, winner and winner.message_id):
                await posts.discard(tx, post)  # another writer made this new message needless
            return False
        if asked.message_id not in (None, post.message_id):
            await posts.discard(tx, asked)
            return False
        is_final = post.kind in CALLS or post.refused or errand.needs_retry
        return is_final or post.version >= self._table.version

    def _hides_the_turn(self, errands: list[Errand]) -> bool:
        """A running table keeps failing to be shown, though Discord as a whole is well."""
        table = self._table
        return (
            table.status is Status.RUNNING
            and not (table.solitaire or table.paused or self._clocks_wait(table.guild_id))
            and self._tables.now() - table.changed_at >= FIRST_RETRY
            and any(errand.needs_retry for errand in _for_the_table(errands))
        )

    async def _change_table(self, errands: list[Errand]) -> bool:
        """Apply what was learned about the channel or a player. True if anything was."""
        table = changed = self._table
        if not table.is_open:
            return False
        for errand in _for_the_table(errands):
            if errand.fault is Fault.CHANNEL_GONE:
                await self._tables.close_all([table], "channel-gone")
                return True
            if errand.fault in (None, *_SHUT_OUT):
                shut_out = errand.fault is not None
                changed = await self._tables.change(table, play.set_paused, shut_out)
        for errand in errands:
            if errand.departed is not None:
                changed = await self._tables.change(changed, play.walk_out, errand.departed)
        return changed is not table


def _for_the_table(errands: list[Errand]) -> list[Errand]:
    return [errand for errand in errands if errand.post and errand.post.kind is Kind.TABLE]
