"""The one loop that keeps messages current: load a subject, plan, deliver, store the outcomes.

A subject is a table, a tournament or a search. A sync is one pass over its messages; for a
table, `cogs/tables/plan.py` says which are stale and in what order. The `Courier` makes the
requests, and the `Outbox` stores what came of them.

The database is the outbox. A change sets its subject's `show_at`, and only a sync that leaves
every message current clears it. So a failure to show never undoes a move, and a restart retries.
"""

import asyncio
import logging
import random
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

import discord

from cogs.core.connection.requests import DISCORD_ERRORS, Fault, HeldBack, brief, fault_of
from cogs.delivery.courier import Courier, LostSend
from cogs.delivery.outbox import Outbox
from cogs.delivery.subject import SHUT_OUT, DeliveryResult, Loader, Skip, Subject, SyncProgress
from data.delivery.posts import CALLS, Key, Post, PostKind
from data.durations import DAY
from data.storage.database import Database, StoreUnavailable
from engine.errors import Refusal
from service.scheduler.reach import Reach
from service.scheduler.tasks import Tasks

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = 6.0, 600.0
LONGEST_RETRY_IN_PLAY = 30.0
ACCESS_RETRY = 300.0  # rarely, since Discord blocks an address that is refused too often
GIVE_UP_AFTER = 2 * DAY
PATIENCE = 2.0  # a slower message no longer holds up its subject's other messages


@dataclass
class _Sync:
    """One pass over a subject's messages."""

    subject: Subject
    progress: SyncProgress
    is_final: bool
    jobs: dict[asyncio.Task[DeliveryResult], Key] = field(default_factory=dict)

    def abandon(self) -> None:
        """Requests that were already sent go on, since the courier never cancels them."""
        for job, key in self.jobs.items():
            job.cancel()
            self.progress.in_flight.discard(key)
        self.jobs.clear()


class Publisher:
    def __init__(
        self,
        client: discord.Client,
        db: Database,
        now: Callable[[], float],
        tasks: Tasks,
        reach: Reach,
        requests_per_second: float,
        on_due: Callable[[float], None],
    ) -> None:
        """`on_due` wakes the scheduler at a time."""
        self.courier = Courier(client, db, now, requests_per_second, reach.api, self._landed_late)
        self._outbox = Outbox(db, now, on_due)
        self._client, self._tasks, self._reach, self._now = client, tasks, reach, now
        self._loaders: list[Loader] = []
        self._syncing: dict[int, SyncProgress] = {}
        self._in_flight = WeakValueDictionary[int, set[Key]]()
        self._unsaved: dict[int, Post] = {}  # sent while the database was out of reach

    @property
    def backlog(self) -> int:
        """How many subjects are being synced."""
        return len(self._syncing)

    def serve(self, loader: Loader) -> None:
        """Keep one more kind of subject current. An id is offered to the loaders in this order."""
        self._loaders.append(loader)

    def show(self, subject_id: int) -> None:
        """Bring a subject's messages up to date, in the background. Bursts are merged."""
        if progress := self._syncing.get(subject_id):
            progress.asked_again = True
        else:
            self._syncing[subject_id] = SyncProgress(self._in_flight.setdefault(subject_id, set()))
            self._tasks.start(self._catch_up(subject_id), f"showing {subject_id}")

    async def redraw(self, subject_id: int, user_id: int = 0) -> None:
        """Draw the public message and one player's hands again, though nothing has changed."""
        await self._outbox.mark_outdated(subject_id, user_id)
        self.show(subject_id)

    async def adopt(self, post: Post, *, tidy: bool) -> None:
        """Keep current a message that an interaction just sent. `tidy` deletes the old one."""
        try:
            await self._adopt(post, tidy=tidy)
        except StoreUnavailable:
            # Left without its row, a table would be posted again. A private panel just goes stale.
            if post.kind is PostKind.TABLE:
                self._unsaved[post.subject_id] = post

    @asynccontextmanager
    async def editing(self, post: Post) -> AsyncIterator[None]:
        """Adopt a message that an interaction edits within this block."""
        before = await self._outbox.known(post.subject_id)
        try:
            yield
        except DISCORD_ERRORS:
            await self._outbox.mark_stale(post)
            raise
        with suppress(StoreUnavailable):
            if await self._outbox.store_answer(post, tidy=True, before_edit=before):
                self.show(post.subject_id)

    def look_for_answer(self, post: Post, interaction_id: int) -> None:
        """For a public answer that may have been posted. Asks until Discord says which."""
        looking = self._tasks.until_stop(self._look_for_answer(post, interaction_id))
        self._tasks.start(looking, f"looking for a message of {post.subject_id}")

    async def _look_for_answer(self, post: Post, interaction_id: int) -> None:
        assert post.token is not None
        while self._now() + LONGEST_RETRY_IN_PLAY < post.token_until:
            await asyncio.sleep(LONGEST_RETRY_IN_PLAY)
            with suppress(*DISCORD_ERRORS, StoreUnavailable):
                found = await self.courier.find_answer(post.token)
                # A message that is older than the interaction is the one that was pressed.
                if found and found.id > interaction_id and not found.flags.ephemeral:
                    await self._outbox.store_found(post._replace(message_id=found.id, version=0))
                    self.show(post.subject_id)
                return

    def _landed_late(self, post: Post) -> None:
        """A request ended after its timeout, and may have overwritten a newer edit."""

        async def mend() -> None:
            await self._outbox.mark_stale(post)
            self.show(post.subject_id)

        self._tasks.start(mend(), f"mending {post.subject_id}")

    async def _adopt(self, post: Post, *, tidy: bool) -> None:
        needs_sync = await self._outbox.store_answer(post, tidy=tidy, before_edit=None)
        if post.kind is PostKind.TABLE:
            self._unsaved.pop(post.subject_id, None)
        if needs_sync:
            self.show(post.subject_id)

    async def _catch_up(self, subject_id: int) -> None:
        in_flight = self._syncing[subject_id].in_flight
        try:
            with self._retrying_later(subject_id):
                while True:
                    progress = self._syncing[subject_id] = SyncProgress(in_flight)
                    if await self._sync(subject_id, progress) and not progress.asked_again:
                        return
        finally:
            del self._syncing[subject_id]

    async def _sync(self, subject_id: int, progress: SyncProgress) -> bool:
        """False if another sync is needed at once."""
        if post := self._unsaved.get(subject_id):
            await self._adopt(post, tidy=True)
        subject = await self._load(subject_id, progress)
        # Copied before the plan reads the posts: a job that ends meanwhile makes that read stale.
        busy = set(progress.in_flight)
        if (plan := await subject.plan()) is None:
            return True
        sync, progress.incomplete = _Sync(subject, progress, plan.is_final), bool(busy)
        new, old = ({post.key: post for post in each} for each in (plan.show, plan.delete))
        for key in new | old:
            if key not in busy:
                job = asyncio.create_task(self._deliver(subject, old.get(key), new.get(key)))
                self._tasks.add(job)
                sync.jobs[job] = key
                progress.in_flight.add(key)
            elif key in new:
                self.courier.hasten(new[key], subject.urgency(new[key]))
        try:
            if sync.jobs:
                await asyncio.wait(sync.jobs, timeout=PATIENCE)
            is_current, _ = await self._store_finished(sync)
        except BaseException:
            sync.abandon()
            raise
        if sync.jobs:
            self._tasks.start(self._await_slow_jobs(sync), f"showing {subject_id} slowly")
        return is_current

    async def _load(self, subject_id: int, progress: SyncProgress) -> Subject:
        for load in self._loaders:
            if subject := await load(subject_id, progress):
                return subject
        raise Refusal("table-unknown")

    async def _deliver(
        self, subject: Subject, old: Post | None, new: Post | None
    ) -> DeliveryResult:
        """Delete `old`, then show `new`, which has the same key. Either may be None."""
        outcome = DeliveryResult()
        if old is not None:
            if not await self._delete(subject, old, outcome):
                outcome.fault = Fault.TEMPORARY
                return outcome
            outcome.gone = old
        if new is None:
            return outcome
        try:
            if self._is_in_outage(subject, new):
                raise HeldBack
            outcome.shown = await subject.show(new)
            if outcome.shown is None:
                outcome.gone = new
        except Skip:
            return outcome
        except DISCORD_ERRORS as error:
            level = logging.DEBUG if isinstance(error, HeldBack) else logging.WARNING
            log.log(
                level, "The %s message of %d failed: %s", new.kind, new.subject_id, brief(error)
            )
            outcome.fault = Fault.TEMPORARY if self._is_in_outage(subject, new) else fault_of(error)
            if outcome.needs_retry:
                outcome.shown = error.post if isinstance(error, LostSend) else None
            elif outcome.fault is Fault.REJECTED and new.kind not in CALLS:
                outcome.shown = new._replace(version=subject.record.version)  # try the next version
            elif new.kind is not PostKind.TABLE:
                outcome.shown = new._replace(refused=True)
        outcome.asked = new
        return outcome

    async def _delete(self, subject: Subject, old: Post, outcome: DeliveryResult) -> bool:
        """False if it is worth a retry."""
        if self._is_in_outage(subject, old) or not await subject.may_delete(old):
            return False
        try:
            outcome.deleting = await self.courier.find_lost(old) if old.is_lost else old
        except DISCORD_ERRORS as error:
            return fault_of(error) is not Fault.TEMPORARY
        return outcome.deleting is None or await self.courier.delete(outcome.deleting)

    def _is_in_outage(self, subject: Subject, post: Post) -> bool:
        """While a server is unavailable, Discord's errors about its channels prove nothing."""
        guild = self._client.get_guild(subject.record.guild_id or 0)
        return (
            guild is not None
            and guild.unavailable
            and post.kind in (PostKind.TABLE, PostKind.NUDGE)
        )

    async def _store_finished(self, sync: _Sync) -> tuple[bool, bool]:
        """Store the finished jobs' outcomes. Returns (all is current, a retry is scheduled)."""
        finished = [job for job in sync.jobs if job.done()]
        sync.progress.incomplete |= len(finished) < len(sync.jobs)
        outcomes = [job.result() for job in finished]
        retry_at = self._retry_time(sync.subject, outcomes)
        is_final = sync.is_final and not sync.progress.incomplete
        is_current = await self._outbox.store_sync(sync.subject, outcomes, retry_at, is_final)
        for job in finished:
            sync.progress.in_flight.discard(sync.jobs.pop(job))
        return not await sync.subject.after_delivery(outcomes) and is_current, retry_at is not None

    async def _await_slow_jobs(self, sync: _Sync) -> None:
        subject_id = sync.subject.record.id
        try:
            with self._retrying_later(subject_id):
                while sync.jobs:
                    await asyncio.wait(sync.jobs, return_when=asyncio.FIRST_COMPLETED)
                    is_current, will_retry = await self._store_finished(sync)
                    if not (is_current and will_retry):
                        self.show(subject_id)
        finally:
            sync.abandon()

    def _retry_time(self, subject: Subject, outcomes: list[DeliveryResult]) -> float | None:
        record, now = subject.record, self._now()
        waited = now - record.changed_at
        if any(each.needs_retry for each in outcomes) and waited < GIVE_UP_AFTER:
            # The end of an outage brings every retry forward.
            is_in_play = record.is_open and not self._reach.is_down(record.guild_id)
            longest = LONGEST_RETRY_IN_PLAY if is_in_play else LONGEST_RETRY
            pause = min(max(waited, FIRST_RETRY), longest)
            if any(each.fault is Fault.DM_WAITS for each in outcomes):
                pause *= random.uniform(0.3, 1)  # or a round's tables would all come back together
            return now + pause
        is_shut_out = any(each.is_public and each.fault in SHUT_OUT for each in outcomes)
        return now + ACCESS_RETRY if is_shut_out and record.is_open else None

    @contextmanager
    def _retrying_later(self, subject_id: int) -> Iterator[None]:
        try:
            yield
        except Refusal:
            log.debug("Table %d ended while it was being shown", subject_id)
        except StoreUnavailable as error:
            log.warning("Table %d is shown once the database is back: %s", subject_id, error)
        else:
            return
        self._outbox.look_again_soon()
