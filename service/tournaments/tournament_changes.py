"""Every write to a tournament goes through `Tournaments`, as does every request by a person."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from weakref import WeakValueDictionary

from data.people import blocks
from data.storage.database import Transaction
from data.tables import table_queries
from data.tables.model import Table
from data.tournaments import notices, tournament_queries, tournament_schedule
from data.tournaments.model import MOST_REPLAYS, SERIES, Stage, Tournament
from engine.errors import Refusal
from service.limits import TOURNAMENTS_PER_SERVER
from service.tables import admission, lobby
from service.tables.table_changes import SHOW_WITHIN, Tables
from service.tournaments import (
    calling,
    entering,
    judging,
    news,
    notice_limit,
    organising,
    setting_up,
    teams,
)
from service.tournaments.organising import Organiser

log = logging.getLogger(__name__)


class Tournaments:
    """Each request returns the stored tournament, for its caller to show.

    Whatever follows from it, such as pairing or closing tables, is the `Director`'s work.
    """

    def __init__(self, tables: Tables) -> None:
        self.db, self.now = tables.db, tables.now
        self.tables = tables
        self._locks = WeakValueDictionary[int, asyncio.Lock]()

    async def get(self, tournament_id: int) -> Tournament:
        return _found(await tournament_queries.load(self.db, tournament_id))

    async def open(
        self, tournament: Tournament, also: Callable[[Transaction], Awaitable[None]] | None = None
    ) -> Tournament:
        """Store what `setting_up.new_tournament` gave. `also` runs in the same transaction."""
        guild_id, show_at = tournament.guild_id, self.now() + SHOW_WITHIN
        due_at = calling.next_look(tournament, self.now())
        assert guild_id is not None and tournament.organiser_id is not None
        await admission.check_not_barred(self.db, guild_id, tournament.organiser_id, self.now())

        async def store(tx: Transaction) -> None:
            if await tournament_queries.count_open(tx, guild_id) >= TOURNAMENTS_PER_SERVER:
                raise Refusal("tournament-too-many-here", limit=TOURNAMENTS_PER_SERVER)
            await tournament_queries.insert(tx, tournament, due_at, show_at)
            if also is not None:
                await also(tx)

        await self.db.write(store)
        self.tables.on_due(min(due_at, show_at))
        log.info("Event %d opened: %s, %s", tournament.id, tournament.game, tournament.format)
        return replace(tournament, unshown=True)

    async def join(
        self, tournament_id: int, player: lobby.Player, roles: teams.Roles = teams.NO_ROLES
    ) -> Tournament:
        """Sign up, check in, enter late, or come back."""

        async def admit(tx: Transaction, tournament: Tournament) -> Tournament:
            # General refusals come before personal ones.
            joined = teams.join(tournament, player, roles, self.now())
            await admission.check_not_barred(tx, tournament.guild_id, player.id, self.now())
            organiser = tournament.organiser_id or player.id
            if (organiser, player.id) in await blocks.among(tx, {organiser, player.id}):
                raise Refusal("tournament-unavailable")
            return joined

        return await self.change_with(tournament_id, admit)

    async def pause(self, tournament_id: int, user_id: int) -> Tournament:
        return await self.change(
            tournament_id, lambda tournament: entering.pause(tournament, user_id)
        )

    async def withdraw(self, tournament_id: int, user_id: int) -> Tournament:
        return await self.change(
            tournament_id, lambda tournament: entering.withdraw(tournament, user_id)
        )

    async def start(
        self, tournament_id: int, by: Organiser, *, shorten: bool = False
    ) -> Tournament:
        """Too many rounds for the field are refused, unless they may be made fewer."""

        async def start(tx: Transaction, tournament: Tournament) -> Tournament:
            organising.check_organiser(tournament, by)
            tournament = calling.checked_in(tournament, by.user_id, self.now())
            return await setting_up.start(tx, tournament, self.now(), shorten=shorten)

        return await self.change_with(tournament_id, start)

    async def add_computers(
        self, tournament_id: int, by: Organiser, level: str = "normal", count: int = 1
    ) -> Tournament:
        return await self.organise(tournament_id, by, organising.add_computers, level, count)

    async def remove(self, tournament_id: int, by: Organiser, entrant: int) -> Tournament:
        return await self.organise(tournament_id, by, organising.remove, entrant)

    async def award(
        self, tournament_id: int, by: Organiser, table_id: int, entrant: int
    ) -> Tournament:
        return await self.organise(tournament_id, by, organising.award, table_id, entrant)

    async def cancel(self, tournament_id: int, by: Organiser) -> Tournament:
        return await self.organise(tournament_id, by, organising.cancel, "organiser")

    async def replay(self, tournament_id: int, by: Organiser, table_id: int) -> Tournament:
        """Close a table unrated, so that its match is dealt afresh."""
        tournament = await self.get(tournament_id)
        organising.check_organiser(tournament, by)
        live = tournament.live_at(table_id)
        if live is None or live.awarded is not None:
            raise Refusal("tournament-table-over")
        if live.replays >= MOST_REPLAYS:
            raise Refusal("tournament-replayed-enough", limit=MOST_REPLAYS)
        if table_id == await self._game_at_stake(tournament_id, by):
            raise Refusal("tournament-own-game")
        await self.tables.change(await self.tables.get(table_id), lobby.close, judging.REPLAYED)
        return tournament

    async def table_of(self, tournament_id: int, user_id: int) -> Table | None:
        """The tournament's open table at which someone sits, even if it has outlasted its arena."""
        mine = await table_queries.of_player(self.db, user_id)
        return next(
            (t for t in mine if t.fixture and t.fixture.tournament_id == tournament_id), None
        )

    async def call_off_in(self, guild_id: int, reason: str, channel_id: int | None = None) -> None:
        """A server's tournaments, or those in one channel."""
        for tournament in await tournament_queries.open_in_guild(self.db, guild_id):
            if channel_id in (None, tournament.channel_id):
                await self.change(
                    tournament.id, lambda tournament: organising.cancel(tournament, reason)
                )

    async def change(
        self, tournament_id: int, edit: Callable[[Tournament], Tournament]
    ) -> Tournament:
        async def plainly(tx: Transaction, tournament: Tournament) -> Tournament:
            return edit(tournament)

        return await self.change_with(tournament_id, plainly)

    async def save(
        self,
        old: Tournament,
        edited: Tournament,
        due_at: float | None,
        tables: Sequence[Table] = (),
        also_tell: notices.Audiences | None = None,
    ) -> Tournament | None:
        """Stores a change and the tables that it opens. None if `old` is stale."""
        new = self._stamp(old, edited)
        audiences = {**news.between(old, new), **(also_tell or {})}

        async def store(tx: Transaction) -> bool:
            if new is old:
                stored = await tournament_schedule.look_again_at(tx, old.id, old.version, due_at)
            else:
                stored = await tournament_queries.update(tx, old, new, due_at, _show_at(new))
            if not stored:
                return False
            await notices.add(tx, new, audiences, new.changed_at)
            await self.tables.insert_assigned(tx, tables)
            if new.format == SERIES and new.deadline is not None:  # between two games
                return True
            # A table that ended meanwhile set `due_at`, which this write has just overwritten.
            awaited = {each.table_id for each in new.live}
            if awaited and not awaited <= await tournament_queries.open_table_ids(tx, new.id):
                await tournament_schedule.mark_due(tx, new.id, self.now())
            return True

        if not await self.db.write(store):
            return None
        self._wake_scheduler(old, new)
        return new

    async def organise(
        self, tournament_id: int, by: Organiser, edit: Callable[..., Tournament], *args: object
    ) -> Tournament:
        own_table_id = await self._game_at_stake(tournament_id, by)

        def checked(tournament: Tournament) -> Tournament:
            organising.check_organiser(tournament, by)
            edited = edit(tournament, *args)
            if own_table_id is not None and organising.unrates(tournament, edited, own_table_id):
                raise Refusal("tournament-own-game")
            return edited

        return await self.change(tournament_id, checked)

    async def _game_at_stake(self, tournament_id: int, by: Organiser) -> int | None:
        """The organiser's own rated table, which they may not cancel to dodge a loss."""
        table = None if by.manages else await self.table_of(tournament_id, by.user_id)
        return table.id if table and table.rated and table.move_count else None

    async def change_with(
        self, tournament_id: int, edit: Callable[[Transaction, Tournament], Awaitable[Tournament]]
    ) -> Tournament:
        """Locks the row: hundreds may press Join at once, and an optimistic lock would thrash."""

        async def store(tx: Transaction) -> tuple[Tournament, Tournament]:
            old = _found(await tournament_queries.lock(tx, tournament_id))
            new = self._stamp(old, await edit(tx, old))
            if new is not old:
                due_at = _next_look(new, new.changed_at)
                await tournament_queries.update(tx, old, new, due_at, _show_at(new))
                await notices.add(tx, new, news.between(old, new), new.changed_at)
            return old, new

        # Queue here, since waiting in the database would take up all its connections.
        async with self._locks.setdefault(tournament_id, asyncio.Lock()):
            old, new = await self.db.write(store)
        self._wake_scheduler(old, new)
        return new

    def _stamp(self, old: Tournament, new: Tournament) -> Tournament:
        # Always overwrite a damaged row with its placeholder: the old body may name people.
        if new == old and old.cancelled_because != tournament_queries.DAMAGED:
            return old
        new = notice_limit.without_strangers(new)
        return replace(new, version=old.version + 1, changed_at=self.now(), unshown=True)

    def _wake_scheduler(self, old: Tournament, new: Tournament) -> None:
        self.tables.on_due(min(self.now() + SHOW_WITHIN, _next_look(new, self.now())))
        if old.stage is not new.stage:
            log.info("Event %d is %s", new.id, new.stage)


def _found(tournament: Tournament | None) -> Tournament:
    if tournament is None:
        raise Refusal("tournament-unknown")
    return tournament


def _next_look(changed: Tournament, now: float) -> float:
    return calling.next_look(changed, now) if changed.stage is Stage.SIGN_UP else now


def _show_at(tournament: Tournament) -> float | None:
    """A series has no message of its own."""
    return None if tournament.format == SERIES else tournament.changed_at + SHOW_WITHIN
