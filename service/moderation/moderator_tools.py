"""The moderators' tools: void a game, reset a rating, hide or bar a player, and end a table.

`propose` checks a request, and `_carry_out` has each tool's effect. A use is written to the
moderation log before it is carried out, so `mend` can finish it after a crash. The commands are in
`cogs/moderation/`.
"""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from data.announcements import daily_posts
from data.durations import DAY
from data.ids import new_id
from data.moderation import moderation_log
from data.moderation.moderation_log import LogEntry, MeasureKind
from data.people import privacy
from data.people.players import POOL
from data.rankings import corrections, listing
from data.storage.database import StoreUnavailable, Transaction
from data.tables import table_queries
from data.tables.model import Status, Table
from data.tournaments import tournament_queries, tournament_schedule
from engine.errors import Refusal
from service.moderation import voiding
from service.tables import lobby
from service.tables.table_changes import Tables
from service.tournaments.news import tells_of_bar

log = logging.getLogger(__name__)

LONGEST_BAR = 365  # days


class Measure(NamedTuple):
    """A request to use one tool on one player or table."""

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


class ModeratorTools:
    def __init__(self, tables: Tables, show: Callable[[int], None]) -> None:
        self._tables = tables
        self._db = tables.db
        self._show = show

    async def propose(self, measure: Measure) -> int:
        """Refuses what cannot be done. Otherwise returns the entry number to pass to `take`.

        The number is an optimistic lock: `take` refuses if another moderator has used it since.
        """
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
        """Logs it and carries it out. The entry stays `pending` if the database fails between."""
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
        _log_use("used", entry)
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
        _log_use("undid", entry)
        return await self._try_to_finish(entry._replace(undone_by=moderator_id, undone_at=now))

    async def mend(self, guild_id: int | None = None) -> None:
        """Finishes the pending entries, of one server or of all, and deletes expired ones."""
        for entry in await moderation_log.pending(self._db):
            if guild_id in (None, entry.guild_id):
                await self._try_to_finish(entry)
        await self._delete_lapsed_entries_of_erased_players()

    async def _record(
        self, entry: LogEntry, change: Callable[[Transaction], Awaitable[bool]]
    ) -> bool:
        """Stores the change. For a bar it queues a DM, unless the player never used the bot."""
        now = self._tables.now()
        notifies = entry.kind is MeasureKind.BAR and await privacy.holds_anything(
            self._db, entry.target
        )
        if notifies:  # a tournament sends the same DM, and can fall back on its channel
            tournaments = await tournament_queries.open_in_guild(self._db, entry.guild_id)
            notifies = not any(tells_of_bar(each, entry.target) for each in tournaments)

        async def work(tx: Transaction) -> bool:
            if (changed := await change(tx)) and notifies:
                await moderation_log.schedule_notice(tx, entry, now)
            return changed

        changed = await self._db.write(work)
        if notifies:
            self._tables.on_due(now)
        return changed

    async def _delete_lapsed_entries_of_erased_players(self) -> None:
        if await moderation_log.has_expired_of_erased(self._db, now := self._tables.now()):
            await self._db.write(lambda tx: moderation_log.delete_expired_of_erased(tx, now))

    async def _try_to_finish(self, entry: LogEntry) -> LogEntry:
        try:
            await self._finish(entry)
        except StoreUnavailable as error:
            log.warning("Moderators' entry %d is yet to be carried out: %s", entry.id, error)
            return entry._replace(pending=True)
        return entry._replace(pending=False)

    async def _finish(self, entry: LogEntry) -> None:
        """Repeats if another moderator undid or redid the measure while we carried it out."""
        done = None
        while (wanted := await self._is_wanted(entry)) not in (None, done):
            await self._carry_out(entry, bool(wanted))
            done = wanted
        await self._db.write(lambda tx: moderation_log.mark_carried_out(tx, entry))
        await self._delete_lapsed_entries_of_erased_players()

    async def _is_wanted(self, entry: LogEntry) -> bool | None:
        """Whether it should be in force now, or None if the entry is gone.

        Each reset counts by itself. For the other tools, only the target's latest entry counts.
        """
        if entry.kind is MeasureKind.RESET:
            found = await moderation_log.load(self._db, entry.guild_id, entry.id)
        else:
            found = await moderation_log.latest(self._db, entry.guild_id, entry.kind, entry.target)
        return None if found is None else found.holds(self._tables.now())

    async def _carry_out(self, entry: LogEntry, wanted: bool) -> None:
        """What each tool does, or its undo if `wanted` is false. Each must be idempotent."""
        db, guild_id, target = self._db, entry.guild_id, entry.target
        match entry.kind:
            case MeasureKind.VOID:
                await voiding.set_voided(self._tables, guild_id, target, wanted)
            case MeasureKind.RESET:
                change = corrections.reset_rating if wanted else corrections.undo_reset
                await change(db, guild_id, target, entry.done_at)
            case MeasureKind.HIDE:
                await db.write(lambda tx: listing.set_hidden(tx, guild_id, target, wanted))
                self._tables.on_due(self._tables.now())  # for the daily post
            case MeasureKind.BAR:
                await db.write(lambda tx: daily_posts.note_change(tx, guild_id))
                self._tables.on_due(self._tables.now())
                if guild_id == POOL:
                    await self._hide_across_servers(target, wanted)
                if wanted:
                    await self._remove_barred_player(entry)
            case MeasureKind.END:
                await self._end_table(entry)

    async def _hide_across_servers(self, user_id: int, wanted: bool) -> None:
        """The bot's owner bars for an offensive name, so hide it on cross-server boards too."""
        # An erased player is on no board, and hiding them would store their id for ever.
        hidden = wanted and await privacy.holds_anything(self._db, user_id)
        if await listing.is_hidden(self._db, POOL, user_id) != hidden:
            await self._db.write(lambda tx: listing.set_hidden(tx, POOL, user_id, hidden))

    async def _remove_barred_player(self, bar: LogEntry) -> None:
        """From lobbies and tournaments. `service/tables/admission.py` refuses them new seats."""
        now = self._tables.now()  # a tournament that falls due withdraws whoever is barred
        await self._db.write(lambda tx: tournament_schedule.mark_due_in(tx, bar.guild_id, now))
        self._tables.on_due(now)
        for table in await self._tables_under(bar):
            if _waits_in(table, bar.target):
                await self._tables.change(table, _unseated, bar.target)
                self._show(table.id)

    async def _end_table(self, entry: LogEntry) -> None:
        table = await self._tables.get(entry.target)
        table = await self._tables.change(table, _ended, entry.moderator_id)
        self._show(table.id)
        if table.closed_because != "moderator":  # it ended by itself first
            await self._db.write(partial(moderation_log.delete, entry=entry))

    async def _tables_under(self, bar: LogEntry) -> list[Table]:
        named = await table_queries.open_and_naming(self._db, bar.target)
        if bar.guild_id != POOL:
            return [each for each in named if each.guild_id == bar.guild_id]
        return [each for each in named if each.pooled]


def _waits_in(table: Table, user_id: int) -> bool:
    return table.status is Status.LOBBY and table.seat_of(user_id) is not None


def _unseated(table: Table, user_id: int) -> Table:
    return lobby.leave(table, user_id) if _waits_in(table, user_id) else table


def _ended(table: Table, moderator_id: int | None) -> Table:
    if not table.is_open:
        return table
    return replace(lobby.close(table, "moderator"), closed_by=moderator_id)


def _log_use(verb: str, entry: LogEntry) -> None:
    """Names no person, because erasing their data cannot reach the log file."""
    log.info("A moderator %s %s in server %d: entry %d", verb, entry.kind, entry.guild_id, entry.id)
