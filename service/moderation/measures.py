"""A moderator's measures. Each is recorded first and carried out after, so none is half lost."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from data.ids import new_id
from data.moderation import moderation_log
from data.moderation.moderation_log import LogEntry, MeasureKind
from data.people import privacy
from data.people.players import POOL
from data.rankings import corrections, listing
from data.storage.database import StoreUnavailable, Transaction
from data.tables import table_queries
from data.tables.model import Status, Table
from data.tournaments import tournament_schedule
from engine.errors import Refusal
from service.moderation import voiding
from service.tables import lobby
from service.tables.pacing import DAY
from service.tables.table_changes import Tables

log = logging.getLogger(__name__)

LONGEST_BAR = 365  # days


class Measure(NamedTuple):
    guild_id: int
    kind: MeasureKind
    user_id: int | None  # None for the end of a table
    table_id: int = 0
    days: int = 0

    @property
    def target(self) -> int:
        return (
            self.table_id if self.kind in (MeasureKind.VOID, MeasureKind.END) else self.user_id or 0
        )


class Measures:
    def __init__(self, tables: Tables, show: Callable[[int], None]) -> None:
        self._tables = tables
        self._db = tables.db
        self._show = show

    async def propose(self, measure: Measure) -> int:
        """Refuse what cannot be done. Otherwise give the number that `take` must be told."""
        db, (guild_id, kind, user_id, table_id, days) = self._db, measure
        last = await moderation_log.latest(db, guild_id, kind, measure.target)
        if (
            last
            and last.holds(self._tables.now())
            and kind not in (MeasureKind.RESET, MeasureKind.BAR)
        ):
            raise Refusal("moderate-already")
        if kind is MeasureKind.BAR and not 1 <= days <= LONGEST_BAR:
            raise Refusal("moderate-days", most=LONGEST_BAR)
        if kind is MeasureKind.RESET and not await moderation_log.has_rating(
            db, guild_id, measure.target
        ):
            raise Refusal("moderate-no-rating")
        if kind is MeasureKind.VOID and not await moderation_log.has_result(
            db, guild_id, user_id or 0, table_id
        ):
            raise Refusal("moderate-no-results")
        return last.number + 1 if last else 0

    async def take(self, measure: Measure, number: int, moderator_id: int) -> LogEntry:
        """The entry is still `pending` if the database failed after recording it."""
        now = self._tables.now()
        last = await moderation_log.latest(self._db, measure.guild_id, measure.kind, measure.target)
        if (last and last.number >= number) or await self.propose(measure) != number:
            raise Refusal("moderate-already")
        entry = LogEntry(
            id=new_id(),
            guild_id=measure.guild_id,
            kind=measure.kind,
            target=measure.target,
            number=number,
            user_id=measure.user_id,
            moderator_id=moderator_id,
            done_at=now,
            ends_at=now + measure.days * DAY if measure.kind is MeasureKind.BAR else None,
        )
        if not await self._record(entry, lambda tx: moderation_log.add(tx, entry)):
            raise Refusal("moderate-already")
        _tell_the_log("used", entry)
        return await self._try_to_finish(entry)

    async def end(self, table: Table, moderator_id: int) -> LogEntry:
        assert table.guild_id is not None
        entry = await self.take(
            Measure(table.guild_id, MeasureKind.END, None, table.id), 0, moderator_id
        )
        if not entry.pending and (await self._tables.get(table.id)).closed_by != moderator_id:
            raise Refusal("game-over")
        return entry

    async def undoable(self, guild_id: int, entry_id: int) -> LogEntry:
        entry = await moderation_log.load(self._db, guild_id, entry_id)
        if entry is None or not entry.can_be_undone(self._tables.now()):
            raise Refusal("moderate-not-in-force")
        return entry

    async def undo(self, guild_id: int, entry_id: int, moderator_id: int) -> LogEntry:
        entry, now = await self.undoable(guild_id, entry_id), self._tables.now()
        if not await self._record(
            entry, lambda tx: moderation_log.mark_undone(tx, entry, moderator_id, now)
        ):
            raise Refusal("moderate-not-in-force")
        _tell_the_log("undid", entry)
        return await self._try_to_finish(entry._replace(undone_by=moderator_id, undone_at=now))

    async def mend(self, guild_id: int | None = None) -> None:
        """Finish whatever was cut short, in one server or in all, and forget what is spent."""
        for entry in await moderation_log.pending(self._db):
            if guild_id in (None, entry.guild_id):
                await self._try_to_finish(entry)
        await self._forget_spent()

    async def _record(
        self, entry: LogEntry, change: Callable[[Transaction], Awaitable[bool]]
    ) -> bool:
        """A bar's player is told, unless they never used the bot and so expect no DM from it."""
        now = self._tables.now()
        tells = entry.kind is MeasureKind.BAR and await privacy.holds_anything(
            self._db, entry.target
        )

        async def work(tx: Transaction) -> bool:
            if (changed := await change(tx)) and tells:
                await moderation_log.plan_telling(tx, entry, now)
            return changed

        changed = await self._db.write(work)
        if tells:
            self._tables.on_due(now)
        return changed

    async def _forget_spent(self) -> None:
        if await moderation_log.has_spent(self._db, now := self._tables.now()):
            await self._db.write(lambda tx: moderation_log.forget_spent(tx, now))

    async def _try_to_finish(self, entry: LogEntry) -> LogEntry:
        try:
            await self._finish(entry)
        except StoreUnavailable as error:
            log.warning("Moderators' entry %d is yet to be carried out: %s", entry.id, error)
            return entry._replace(pending=True)
        return entry._replace(pending=False)

    async def _finish(self, entry: LogEntry) -> None:
        """Again if another moderator changed the log meanwhile, since their work may be undone."""
        done = None
        while (wanted := await self._is_wanted(entry)) not in (None, done):
            await self._carry_out(entry, bool(wanted))
            done = wanted
        await self._db.write(lambda tx: moderation_log.mark_carried_out(tx, entry))
        await self._forget_spent()

    async def _is_wanted(self, entry: LogEntry) -> bool | None:
        """None if the entry is gone. Resets add up; of the others, only the latest counts."""
        if entry.kind is MeasureKind.RESET:
            found = await moderation_log.load(self._db, entry.guild_id, entry.id)
        else:
            found = await moderation_log.latest(self._db, entry.guild_id, entry.kind, entry.target)
        return None if found is None else found.holds(self._tables.now())

    async def _carry_out(self, entry: LogEntry, wanted: bool) -> None:
        """Doing it twice is the same as doing it once."""
        db, guild_id, target = self._db, entry.guild_id, entry.target
        if guild_id == POOL:
            # The owner bars for a name, which the pool's boards would go on showing. Someone who
            # has erased their data is on none, and a listing would keep their id for ever.
            hidden = wanted and await privacy.holds_anything(db, target)
            if await listing.is_hidden(db, POOL, target) != hidden:
                await db.write(lambda tx: listing.set_hidden(tx, POOL, target, hidden))
        match entry.kind:
            case MeasureKind.VOID:
                await voiding.set_voided(self._tables, guild_id, target, wanted)
            case MeasureKind.RESET:
                change = corrections.reset_rating if wanted else corrections.undo_reset
                await change(db, guild_id, target, entry.done_at)
            case MeasureKind.HIDE:
                await db.write(lambda tx: listing.set_hidden(tx, guild_id, target, wanted))
            case MeasureKind.BAR if wanted:
                now = self._tables.now()  # a tournament withdraws whoever is barred
                await db.write(lambda tx: tournament_schedule.mark_due_in(tx, guild_id, now))
                self._tables.on_due(now)
                for table in await self._tables_under(entry):
                    if _waits_in(table, target):
                        await self._tables.change(table, _unseated, target)
                        self._show(table.id)
            case MeasureKind.END:
                table = await self._tables.get(target)
                table = await self._tables.change(table, _ended, entry.moderator_id)
                self._show(table.id)
                if table.closed_because != "moderator":  # it ended by itself first
                    await db.write(partial(moderation_log.delete, entry=entry))

    async def _tables_under(self, bar: LogEntry) -> list[Table]:
        if bar.guild_id != POOL:
            return await table_queries.open_in_guild(self._db, bar.guild_id)
        return [each for each in await table_queries.of_player(self._db, bar.target) if each.pooled]


def _waits_in(table: Table, user_id: int) -> bool:
    return table.status is Status.LOBBY and table.seat_of(user_id) is not None


def _unseated(table: Table, user_id: int) -> Table:
    return lobby.leave(table, user_id) if _waits_in(table, user_id) else table


def _ended(table: Table, moderator_id: int | None) -> Table:
    if not table.is_open:
        return table
    return replace(lobby.close(table, "moderator"), closed_by=moderator_id)


def _tell_the_log(verb: str, entry: LogEntry) -> None:
    """Only the entry names people, since no erasure reaches the log."""
    log.info("A moderator %s %s in server %d: entry %d", verb, entry.kind, entry.guild_id, entry.id)
