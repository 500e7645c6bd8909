"""Entering the queue, waiting in it and leaving it.

Each step is one transaction under the queue's lock, in which a match also opens its table. So
nobody is matched twice, and no match is left without a table. A step that would seat someone who
may have left is rolled back, and taken again once Discord has been asked.
"""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar

from data.delivery import posts
from data.delivery.panels import RETIRE_EARLY
from data.delivery.posts import Post, PostKind
from data.matchmaking import alerts, searches
from data.matchmaking.searches import Search, SearchState
from data.people.players import POOL
from data.rankings import ratings
from data.scheduler.scope import Scope
from data.servers import server_settings
from data.storage.database import Duplicate, Reader, Transaction
from data.tables import table_queries
from data.tables.model import Table
from engine.errors import Refusal
from service.matchmaking import matching, seating
from service.matchmaking.presence_check import KnownPresent, PresenceCheck, PresenceUnknown
from service.scheduler.work import Queue
from service.tables.table_changes import SHOW_WITHIN, Tables

T = TypeVar("T")

_KEPT_ONCE_TOLD = 60.0  # so that a late, stale edit of its message can be corrected


class QueueStep(NamedTuple):
    """A search as it stands now and, if this step matched it, with whom and where."""

    search: Search
    table: Table | None = None
    partner: Search | None = None


class AlreadyQueued(Refusal):
    def __init__(self, search: Search) -> None:
        super().__init__("search-already")
        self.search = search


def live_until(search: Search) -> float:
    """When their message must say that it no longer updates."""
    return search.token_until - RETIRE_EARLY


class SearchQueue:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._now = tables.now
        self._presence = PresenceCheck(tables, self._stop)

    async def enter(self, search: Search, *, only_with: int | None = None) -> QueueStep:
        """Matches a new search, or else queues it. With `only_with`, only that ticket will do."""
        present = KnownPresent(self._now(), {search.ticket})
        if only_with is not None:
            await self._ask_about_likeliest(search, present, only_with)

        async def work(tx: Transaction) -> QueueStep:
            now, earlier = self._now(), await searches.of_player(tx, search.user_id)
            if earlier and earlier.is_queued:
                raise AlreadyQueued(earlier)
            if earlier and await _was_just_matched(tx, earlier, search):
                raise Refusal("search-just-matched")
            if earlier:
                for post in await _undeleted(tx, earlier):
                    await posts.discard(tx, post._replace(subject_id=search.ticket))
                await searches.erase(tx, search.user_id)
            await seating.check_may_search(tx, search, now)
            if search.anywhere:
                await seating.check_anywhere(tx, search.guild_id)
            rated = await ratings.load(tx, POOL, [search.user_id])
            points = rated.get((search.user_id, search.game), ratings.Rating()).skill.points
            entered = _renewed(search._replace(rating=points, since=now), now)
            step = await self._match(tx, entered, present, only_with)
            if step.table is None and only_with is not None:
                raise Refusal("search-gone")
            if step.table is None and search.guild_id is not None:
                await searches.wake_neighbours(tx, entered, now)
                if await alerts.has_audience(tx, search.guild_id):
                    await alerts.plan(tx, alerts.AlertRound(search.guild_id, search.ticket), now)
            return step

        return await self._write_match(work, present)

    async def switch(self, ticket: int, wanted: Search, only_with: int | None = None) -> QueueStep:
        """Matches a waiting player at once, at `wanted`'s pace and place, or changes nothing."""
        present = KnownPresent(self._now(), {ticket})
        await self._ask_about_likeliest(wanted, present, only_with)

        async def work(tx: Transaction) -> QueueStep:
            own, now = await _queued(tx, wanted.user_id, ticket), self._now()
            await seating.check_may_search(tx, wanted, now)
            changed = wanted._replace(
                ticket=ticket, since=own.since, token_until=own.token_until, version=own.version
            )
            step = await self._match(tx, _renewed(changed, now), present, only_with)
            if step.table is None:
                raise Refusal("search-gone")
            return step

        return await self._write_match(work, present)

    async def queued(self, user_id: int, ticket: int) -> Search:
        return await _queued(self._tables.db, user_id, ticket)

    async def stay(self, user_id: int, ticket: int) -> QueueStep:
        """The player confirms that they are still there."""
        present = KnownPresent(self._now(), set())

        async def work(tx: Transaction) -> QueueStep:
            search = await _queued(tx, user_id, ticket)
            return await self._check_and_match(tx, _renewed(search, self._now()), present)

        return await self._write_match(work, present)

    async def leave(self, user_id: int, ticket: int) -> QueueStep:
        async def work(tx: Transaction) -> QueueStep:
            search = await searches.of_player(tx, user_id)
            if search and (search.ticket, search.state) == (ticket, SearchState.SEATED):
                return QueueStep(search)
            return QueueStep(
                await self._end(tx, await _queued(tx, user_id, ticket), SearchState.LEFT)
            )

        return await self._write(work)

    async def play_computer(self, user_id: int, ticket: int) -> QueueStep:
        async def work(tx: Transaction) -> QueueStep:
            search = await _queued(tx, user_id, ticket)
            await seating.check_may_search(tx, search, self._now())
            return await self._seat(tx, search, None)

        return await self._write(work)

    async def look(self, ticket: int) -> QueueStep | None:
        """Runs a due search: tries to match it, or times it out. None once it is deleted."""
        present = KnownPresent(self._now(), set())

        async def work(tx: Transaction) -> QueueStep | None:
            await searches.outdate(tx, ticket)
            now, search = self._now(), await searches.with_ticket(tx, ticket)
            if search is None:
                return None
            if not search.is_queued:
                is_done = search.told and not await _undeleted(tx, search)
                if is_done and not await searches.awaits_its_message(tx, ticket):
                    await searches.erase(tx, search.user_id)
                    return None
                if search.state is SearchState.SEATED:
                    await searches.wake_neighbours(tx, search, now)
                return QueueStep(search)
            if now < search.good_until:
                return await self._check_and_match(tx, search, present)
            if search.state is SearchState.ASKED:
                return QueueStep(await self._end(tx, search, SearchState.UNANSWERED))
            until = now + matching.time_to_answer(search.pace)
            asked = search._replace(state=SearchState.ASKED, good_until=until, told=False)
            return await self._check_and_match(tx, asked, present)

        return await self._write_match(work, present)

    async def note(self, like: Search, **changes: Any) -> tuple[Search, Search] | None:
        """Records how delivery went. Returns the search before and after.

        A change to `told` is dropped if the search's state has changed since `like`.
        """

        async def work(tx: Transaction) -> tuple[Search, Search] | None:
            if (old := await searches.with_ticket(tx, like.ticket)) is None:
                return None
            new = old._replace(**changes)
            if old.state is not like.state:
                new = new._replace(told=old.told)
            if new.is_queued:
                new = new._replace(due_at=min(new.due_at, self._next_look(new)))
            elif new.told:
                is_in_doubt = await searches.awaits_its_message(tx, new.ticket)
                kept_for = SHOW_WITHIN if is_in_doubt else _KEPT_ONCE_TOLD
                new = new._replace(due_at=self._now() + kept_for)
            await searches.save(tx, new)
            self._tables.on_due(new.due_at)
            return old, new

        return await self._locked(work)

    async def _check_and_match(
        self, tx: Transaction, search: Search, present: KnownPresent
    ) -> QueueStep:
        search = await self._checked(tx, search)
        return await self._match(tx, search, present) if search.is_queued else QueueStep(search)

    async def _checked(self, tx: Transaction, search: Search) -> Search:
        """Ends or narrows a search that bars, limits or the server's settings no longer allow."""
        try:
            await seating.check_may_search(tx, search, self._now())
        except Refusal:
            return await self._end(tx, search, SearchState.STOPPED)
        if search.anywhere and not (await server_settings.load(tx, search.guild_id)).anywhere:
            search = search._replace(anywhere=False)
            await searches.save(tx, search)
        return search

    async def _match(
        self, tx: Transaction, search: Search, present: KnownPresent, only_with: int | None = None
    ) -> QueueStep:
        now = self._now()
        others = await searches.candidates(tx, search, now, only_with)
        for candidate in matching.best_first(search, others, now):
            other = await self._checked(tx, candidate)
            if matching.fits(search, other, now) and await seating.may_meet(tx, search, other, now):
                present.require(search, other)
                return await self._seat(tx, search, other)
        search = search._replace(due_at=self._next_look(search))
        await searches.save(tx, search)
        return QueueStep(search)

    async def _seat(self, tx: Transaction, search: Search, other: Search | None) -> QueueStep:
        table = await seating.table_for(tx, search, other)
        await self._tables.insert_assigned(tx, [table])
        table = await table_queries.load(tx, table.id) or table  # now with its clock
        search, *partner = await self._end_all(
            tx,
            [each._replace(table_id=table.id) for each in (search, other) if each],
            SearchState.MATCHED,
        )
        return QueueStep(search, table, *partner)

    async def _end(self, tx: Transaction, search: Search, state: SearchState) -> Search:
        return (await self._end_all(tx, [search], state))[0]

    async def _end_all(
        self, tx: Transaction, ending: list[Search], state: SearchState
    ) -> list[Search]:
        """The caller tells the players. `due_at` is the fallback in case the caller crashes."""
        due_at = self._now() + SHOW_WITHIN
        ended = [
            each._replace(state=state, told=False, due_at=due_at, version=each.version + 1)
            for each in ending
        ]
        await searches.save(tx, *ended)
        for one_of_its_server in {each.guild_id: each for each in ended}.values():
            await searches.wake_neighbours(tx, one_of_its_server, self._now())
        return ended

    async def _stop(self, absent: Search) -> None:
        async def work(tx: Transaction) -> None:
            if (search := await searches.with_ticket(tx, absent.ticket)) and search.is_queued:
                ended = await self._end(tx, search, SearchState.STOPPED)
                await searches.save(
                    tx, ended._replace(due_at=self._now())
                )  # its next run tells them

        await self._write(work)

    def _next_look(self, search: Search) -> float:
        return matching.next_look(search, self._now(), live_until(search))

    async def _ask_about_likeliest(
        self, search: Search, present: KnownPresent, only_with: int | None
    ) -> None:
        """Where a match is expected, this spares it an attempt that would only be rolled back."""
        now = self._now()
        others = await searches.candidates(self._tables.db, search, now, only_with)
        fitting = matching.best_first(_renewed(search, now), others, now)
        await self._presence.ask(present.unknown_among(fitting[:1]), present)

    async def _write_match(
        self, work: Callable[[Transaction], Awaitable[T]], present: KnownPresent
    ) -> T:
        while True:
            try:
                return await self._write(work)
            except PresenceUnknown as missing:
                await self._presence.ask(missing.searches, present)

    async def _write(self, work: Callable[[Transaction], Awaitable[T]]) -> T:
        try:
            done = await self._locked(work)
        except Duplicate:  # one of the two sat down in the channel in that very moment
            done = await self._locked(work)
        self._tables.on_due(self._now())  # for a table, neighbours or alerts
        return done

    async def _locked(self, work: Callable[[Transaction], Awaitable[T]]) -> T:
        async def locked(tx: Transaction) -> T:
            await searches.lock(tx)
            return await work(tx)

        return await self._tables.db.write(locked)


class DueSearches(Queue[int]):
    """The scheduler's queue of searches. A job is a ticket."""

    at_once = 10

    def __init__(self, queue: SearchQueue, show: Callable[[int], None]) -> None:
        self._queue, self._show = queue, show

    async def next_due(self, reader: Reader, scope: Scope) -> float | None:
        return await searches.next_due(reader, scope)

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[int]:
        return await searches.claim(tx, now, until, most, scope)

    async def handle(self, ticket: int) -> None:
        if step := await self._queue.look(ticket):
            self._show(ticket)
            if step.partner is not None:
                self._show(step.partner.ticket)


def _renewed(search: Search, now: float) -> Search:
    good_until = now + matching.patience(search.pace)
    return search._replace(
        state=SearchState.WAITING, good_until=good_until, version=search.version + 1
    )


async def _undeleted(db: Reader, ended: Search) -> list[Post]:
    """The messages of a search that are yet to be deleted, such as its public one."""
    stored = await posts.of_subject(db, ended.ticket)
    return [post for post in stored if post.kind is not PostKind.SEARCH]


async def _was_just_matched(db: Reader, earlier: Search, again: Search) -> bool:
    """A command that was sent twice must not start two games."""
    if earlier.table_id is None or (earlier.game, earlier.pace) != (again.game, again.pace):
        return False
    table = await table_queries.load(db, earlier.table_id)
    return table is not None and table.is_open and not table.has_computer


async def _queued(db: Reader, user_id: int, ticket: int) -> Search:
    search = await searches.with_ticket(db, ticket)
    if search is not None and search.user_id != user_id:
        raise Refusal("search-not-yours")
    if search is None or not search.is_queued:
        raise Refusal("search-over")
    return search
