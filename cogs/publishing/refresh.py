"""Showing a subject once: an update for each outdated message, then one write."""

import asyncio
import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from cogs.connection.errors import Fault
from cogs.publishing.answered_hands import AnsweredHands
from cogs.publishing.calls import CALLS
from cogs.publishing.plan import Plan
from cogs.publishing.post_update import PostUpdate, Subject
from data.game_tables import posts, schedule
from data.game_tables.posts import Kind, Place, Post
from data.storage.database import Transaction
from service.clocks.pacing import DAY
from service.table_changes import SHOW_WITHIN, Tables
from service.tasks import Tasks

FIRST_RETRY, LONGEST_RETRY = 6.0, 600.0
LONGEST_RETRY_IN_PLAY = 30.0
ACCESS_RETRY = 300.0  # rarely, since Discord blocks an address that is refused too often
GIVE_UP_AFTER = 2 * DAY
PATIENCE = 2.0  # a slower message no longer holds up its subject's other messages

SHUT_OUT = (Fault.NO_ACCESS, Fault.NO_PERMISSION)

U = TypeVar("U", bound=PostUpdate)


class Showing(NamedTuple):
    """What the publisher tells each refresh."""

    overtaken: asyncio.Event  # the subject has been asked for again
    taken: set[Place]  # the messages that any refresh has in hand
    clocks_wait: Callable[[int | None], bool]  # for Discord, in this server
    answered: AnsweredHands | None = None


class Subjects(Protocol):
    """A kind of subject that the publisher serves besides tables."""

    rows: schedule.Shown

    async def refresh(self, subject_id: int, showing: Showing) -> "Refresh[Any] | None":
        """None if this id is not of its kind."""


class Refresh(ABC, Generic[U]):
    """A kind of subject supplies its plan, its updates, and what follows from their faults."""

    def __init__(
        self, tables: Tables, subject: Subject, rows: schedule.Shown, showing: Showing
    ) -> None:
        self._tables, self._subject, self._rows = tables, subject, rows
        self._overtaken, self._taken, self._clocks_wait, answered = showing
        self._answered = AnsweredHands() if answered is None else answered
        self._updates: dict[asyncio.Task[None], tuple[Place, U]] = {}
        self._incomplete = False  # some message is, or was, left to a slow update
        self._awaits_a_commit = False  # which some other write is to bring about

    @abstractmethod
    def _places(self) -> Iterable[Place]:
        """Of every message that may need drawing."""

    @abstractmethod
    async def _plan(self) -> Plan | None:
        """None if there is nothing to show, and nothing to store."""

    @abstractmethod
    def _update(self, old: Post | None, new: Post | None) -> U: ...

    @abstractmethod
    async def _learn_from(self, updates: list[U]) -> bool:
        """Apply to the subject what was learned about its channel. True if anything was."""

    def _hasten(self, post: Post) -> None:
        """Another refresh has this message in hand, and it may have become more urgent."""
        return

    async def _note_retry(self, tx: Transaction, updates: list[U], next_try: float) -> None:
        return

    @property
    def has_stragglers(self) -> bool:
        return bool(self._updates)

    @property
    def _may_be_outdated(self) -> bool:
        return self._overtaken.is_set() or self._incomplete

    @property
    def _is_unfinished(self) -> bool:
        """More is to be done after this write."""
        return self._incomplete

    def _is_routine(self, updates: list[U]) -> bool:
        """Nobody waits for the note of these updates, or for what is learned from them."""
        return not self._may_be_outdated and all(update.is_routine for update in updates)

    def hurry(self) -> None:
        """The subject is asked for again, and its next refresh waits for this one's write."""
        if self._awaits_a_commit:
            self._tables.db.hurry()

    async def run(self, tasks: Tasks) -> bool:
        """False if another refresh is needed at once."""
        # Noted before reading, since an update that ends meanwhile outdates what is read.
        busy = self._taken.intersection(self._places())
        if (plan := await self._plan()) is None:
            return True
        new, old = ({post.place: post for post in each} for each in plan)
        self._incomplete = bool(busy)
        for place in new | old:
            if place in busy or place in self._taken:
                self._incomplete = True
                if place in new:
                    self._hasten(new[place])
                continue
            update = self._update(old.get(place), new.get(place))
            tasks.add(task := asyncio.create_task(update.run()))
            self._updates[task] = place, update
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

    async def _conclude(self) -> tuple[bool, bool]:
        """Store how the finished updates went. Whether all is current, and whether one failed."""
        finished = [task for task in self._updates if task.done()]
        self._incomplete |= len(finished) < len(self._updates)
        for task in finished:
            task.result()
        updates = [self._updates[task][1] for task in finished]
        next_try = self._next_try(updates)
        db, self._awaits_a_commit = self._tables.db, self._is_routine(updates)
        write = db.write_unhurried if self._awaits_a_commit else db.write
        current = await write(lambda tx: self._store(tx, updates, next_try))
        self._awaits_a_commit = False
        for task in finished:
            self._taken.discard(self._updates.pop(task)[0])
        return not await self._learn_from(updates) and current, next_try is not None

    def _next_try(self, updates: list[U]) -> float | None:
        if all(update.fault is None for update in updates):
            return None
        subject, now = self._subject, self._tables.now()
        waited = now - subject.changed_at
        if any(update.needs_retry for update in updates) and waited < GIVE_UP_AFTER:
            # The end of an outage brings every retry forward.
            brisk = subject.is_open and not self._clocks_wait(subject.guild_id)
            longest = LONGEST_RETRY_IN_PLAY if brisk else LONGEST_RETRY
            pause = min(max(waited, FIRST_RETRY), longest)
            if any(update.fault is Fault.DM_WAITS for update in updates):
                pause *= random.uniform(0.3, 1)  # or a round's tables would all come back together
            return now + pause
        shut_out = any(update.fault in SHUT_OUT for update in public(updates))
        return now + ACCESS_RETRY if shut_out and subject.is_open else None

    async def _store(self, tx: Transaction, updates: list[U], next_try: float | None) -> bool:
        """Whether all is current."""
        subject, rows = self._subject, self._rows
        unfinished = self._tables.now() + SHOW_WITHIN  # in case we die before the next refresh
        show_at = unfinished if next_try is None and self._is_unfinished else next_try
        is_latest = await schedule.show_again_at(tx, subject.id, subject.version, show_at, rows)
        current = all([await self._store_update(tx, update) for update in updates])
        if next_try is not None:
            await self._note_retry(tx, updates, next_try)
        if not current and (show_at is None or not is_latest):
            await schedule.show_soon(tx, subject.id, show_at := unfinished, rows)
        if show_at is not None:
            self._tables.on_due(show_at)
        return is_latest and current

    async def _store_update(self, tx: Transaction, update: U) -> bool:
        """False if it leaves work for another refresh at once."""
        asked, post = update.post, update.shown
        if update.gone is not None:
            await posts.delete(tx, update.gone)
            # A press may have revived it meanwhile.
            if await schedule.doubt(tx, update.doomed or update.gone):
                return False
        elif update.doomed is not None:
            await schedule.doubt(tx, update.doomed)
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
        return is_final or post.version >= self._subject.version


def public(updates: list[U]) -> list[U]:
    """Those of the subject's own message in its channel."""
    return [update for update in updates if update.post and update.post.kind is Kind.TABLE]
