"""The one way by which a table changes: load it, apply an edit, store it in one transaction.

A table's `version` is an optimistic lock. If another change was stored first, `Tables.change`
reloads the table and applies the edit again. Nothing here talks to Discord: the caller asks the
publisher to show the change, and the stored `show_at` lets the scheduler do so after a crash.
"""

import logging
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from typing import Concatenate, ParamSpec, Self

from data.delivery import posts
from data.durations import DAY
from data.matchmaking import searches
from data.people import recent_erasures
from data.puzzles import tries
from data.storage.database import Database, Duplicate, Reader, Transaction
from data.tables import auto_draws, pruning, table_queries
from data.tables.model import Status, Table
from data.tournaments import table_hooks
from engine.errors import Refusal
from service.limits import TABLES_PER_PLAYER, TABLES_PER_SERVER
from service.status.vitals import Vitals
from service.tables import admission, auto_level, ending, line, lobby, timekeeping, waiting_games
from service.tables.pacing import PACES, forced_draw

log = logging.getLogger(__name__)

P = ParamSpec("P")

# The process that changes a table shows it at once. If it crashes, any other does after this long.
SHOW_WITHIN = 20.0
_LIVE_PACES = tuple(name for name, pace in PACES.items() if pace.is_live)


class Tables:
    def __init__(
        self,
        db: Database,
        now: Callable[[], float],
        computer_pause: float | None,
        vitals: Vitals,
        on_due: Callable[[float], None],
        on_strong_computer: Callable[[], None],
        unable_to_play: admission.UnableToPlay,
    ) -> None:
        """`on_due` wakes the scheduler at a time. `on_strong_computer` starts a worker early."""
        self.db, self.now, self.vitals = db, now, vitals
        self.on_due, self.unable_to_play = on_due, unable_to_play
        self._computer_pause, self._on_strong_computer = computer_pause, on_strong_computer

    @classmethod
    def without_bot(cls, db: Database, now: Callable[[], float], computer_pause: float) -> Self:
        """For a tool that changes tables while no bot runs."""
        return cls(
            db,
            now,
            computer_pause,
            Vitals(),
            lambda _: None,
            lambda: None,
            admission.nobody_is_unable,
        )

    def today(self) -> int:
        """Days since 1970, in UTC."""
        return int(self.now() // DAY)

    async def find(self, table_id: int) -> Table | None:
        return await table_queries.load(self.db, table_id)

    async def get(self, table_id: int) -> Table:
        table = await self.find(table_id)
        if table is None:
            was_pruned = await pruning.was_pruned(self.db, table_id)
            raise Refusal("game-over" if was_pruned else "table-unknown")
        return table

    async def change(
        self,
        table: Table,
        edit: Callable[Concatenate[Table, P], Table],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Table:
        """Apply `edit` and store the result. On a conflict, retry with the latest version."""
        while True:
            edited = edit(table, *args, **kwargs)
            if edited is table:
                return table
            if stored := await self.save(table, edited):
                return stored
            table = await self.get(table.id)

    async def save(self, old: Table, edited: Table) -> Table | None:
        """Store a change. Returns None on a conflict: another was stored since `old` was read."""
        is_seating = old.status is Status.LOBBY or len(edited.handovers) > len(old.handovers)
        if old.status is Status.LOBBY:
            admission.check_computer_levels(old, edited)
            edited = await self._suited_to_players(self.db, edited)
        new = self._next_version(old, edited)
        if await self._awaits_an_unwanted_draw(new):
            new = self._next_version(old, edited.with_seat(new.turn, draws_by_hand=True))

        async def store(tx: Transaction) -> bool:
            if is_seating:
                await _check_newcomers(tx, old, new)
            show_at = new.changed_at + SHOW_WITHIN
            if not await table_queries.update(tx, old, new, show_at):
                return False
            table_queries.add_moves(tx, edited)
            if is_seating:
                await self._end_searches(tx, old, new)
            if (new.state is not None and new.reminders > old.reminders) or _only_queues(old, new):
                # Neither a reminder nor the line shows in a hand, so no hand needs redrawing.
                await posts.keep_hands(tx, new.id, old.version, new.version)
            if old.is_open and not new.is_open:
                await ending.on_table_end(tx, new)
            else:
                await table_hooks.on_table_changed(tx, old, new)
            return True

        try:
            if not await self._write(old, new, store):
                return None
        except Refusal:
            if (await self.get(old.id)).version != old.version:
                return None  # the refusal was about a stale version, so the caller retries
            raise
        if table_hooks.makes_tournament_due(old, new):
            self.on_due(new.changed_at)
        self.vitals.moves += len(edited.unsaved_moves)
        if old.status is not new.status:
            log.info("Table %d is %s", new.id, new.closed_because or new.status)
        return new

    async def open(self, table: Table) -> Table:
        admission.check_computer_levels(None, table)
        table = self._next_version(None, await self._suited_to_players(self.db, table))

        async def store(tx: Transaction) -> bool:
            guild_id = table.guild_id if table.in_server_channel else None  # no others are limited
            if guild_id and await table_queries.count_in_guild(tx, guild_id) >= TABLES_PER_SERVER:
                raise Refusal("too-many-tables-here", limit=TABLES_PER_SERVER)
            await _check_newcomers(tx, None, table)
            await table_queries.insert(tx, table, table.changed_at + SHOW_WITHIN)
            if table.is_daily:
                await tries.add(tx, table)
            await self._end_searches(tx, None, table)
            return True

        try:
            await self._write(None, table, store)
        except Refusal as refusal:
            if refusal.key != "too-many-tables-here" or not await self._make_room(table):
                raise
            await self._write(None, table, store)
        log.info("Table %d opened: %s", table.id, table.game)
        return table

    async def _make_room(self, new: Table) -> bool:
        """Close the game that has waited longest in a full server. The scheduler shows that."""
        idle = await waiting_games.longest_idle(self.db, new.guild_id or 0, self.now())
        return bool(idle and await self.save(idle[0], lobby.close(idle[0], "made-room")))

    async def insert_assigned(self, tx: Transaction, dealt: Iterable[Table]) -> None:
        """Open tables in a tournament's or matchmaking's transaction. No limit applies."""
        for each in dealt:
            table = self._next_version(None, await self._suited_to_players(tx, each))
            await table_queries.insert(tx, table, table.changed_at + SHOW_WITHIN)
            await self._end_searches(tx, None, table)

    async def close_all(self, tables: list[Table], reason: str) -> None:
        for table in tables:
            await self.change(table, lobby.close_if_open, reason)

    async def _suited_to_players(self, reader: Reader, table: Table) -> Table:
        """For a lobby, or a table that is being dealt."""
        table = await auto_level.with_strength(reader, auto_level.with_default_level(table))
        return await self._casual_after_erasure(reader, table)

    async def _casual_after_erasure(self, reader: Reader, table: Table) -> Table:
        """Make a lobby casual while someone in it has recently erased their data."""
        people, plain = table.people().values(), replace(table, after_erasure=False)
        if not (table.is_open and plain.rated):
            return plain
        if await recent_erasures.casual_until(reader, people, self.now()):
            return replace(table, after_erasure=True)
        # If that player leaves, it stays casual: the guests never agreed to a rated game.
        return replace(plain, casual=True) if table.after_erasure and len(people) > 1 else plain

    async def _end_searches(self, tx: Transaction, old: Table | None, new: Table) -> None:
        """Stop looking for a live game for those who have just joined or started one."""
        if not new.is_open or new.solitaire or new.pace not in _LIVE_PACES:
            return
        seated = set(new.people().values())
        if old is not None and new.status is old.status:
            seated.difference_update(old.people().values())
        if seated and await searches.end_as_seated(tx, seated, _LIVE_PACES, new.changed_at):
            self.on_due(new.changed_at)

    async def _awaits_an_unwanted_draw(self, table: Table) -> bool:
        """Its player has auto-draw off. Finding that out later would cost two more commits."""
        if not (table.is_open and table.computer_at) or forced_draw(table) is None:
            return False
        return not await auto_draws.is_preferred(self.db, table)

    def _next_version(self, old: Table | None, new: Table) -> Table:
        return timekeeping.next_version(old, new, self.now(), self._computer_pause)

    async def _write(
        self, old: Table | None, table: Table, store: Callable[[Transaction], Awaitable[bool]]
    ) -> bool:
        """Run the transaction, then tell the scheduler when the table next needs it."""
        try:
            stored = await self.db.write(store)
        except Duplicate:
            raise await waiting_games.seat_taken(self.db, table, _newcomers(old, table)) from None
        show_at = table.changed_at + SHOW_WITHIN
        self.on_due(min(table.due_at or show_at, show_at))
        if table.is_open and not table.reminders and admission.compiled_levels(table):
            self._on_strong_computer()
        return stored


def _newcomers(old: Table | None, new: Table) -> set[int]:
    return set(new.people().values()).difference(old.people().values() if old else ())


def _only_queues(old: Table, new: Table) -> bool:
    """A spectator has joined or left the line for the next game, and nothing else happened."""
    if old.seat_requests == new.seat_requests or new.status is not Status.RUNNING:
        return False
    return old.seats == new.seats and line.unanswered(old) == line.unanswered(new)


async def _check_newcomers(tx: Transaction, old: Table | None, new: Table) -> None:
    """Refuse a player who already sits at too many tables."""
    for user_id in _newcomers(old, new):
        if await table_queries.count_of_player(tx, user_id) >= TABLES_PER_PLAYER:
            raise await waiting_games.too_many_tables(tx, user_id, TABLES_PER_PLAYER)
