"""One timer, which waits for the earliest work in the database."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any

from data.delivery import panels
from data.scheduler import schedule
from data.scheduler.schedule import Upcoming
from data.scheduler.scope import Scope
from data.storage.database import Database, StoreUnavailable, Transaction
from service.scheduler.downtime import Downtime
from service.scheduler.reach import Probes, Reach, steady_time
from service.scheduler.tasks import Tasks
from service.scheduler.work import LEASE, Clocks, Job, Queue, Work
from service.tables.deadlines import Deadlines

log = logging.getLogger(__name__)

BEAT = 10.0  # the heartbeat: store that we are up, and look for other processes' work
LONGEST_SLEEP = 3600.0
LATE = 5.0  # waking later than this means that the machine stalled or slept
RETRY = 1.0  # between tries at a shared database that is out of reach
BATCH = 50
NEAR = 130.0  # with a deadline this close, a short outage matters, so Discord is watched
_STILL_FRESH = 1.0  # a timer set this recently is not recalculated for later work


@dataclass(frozen=True, eq=False)
class _Turns(Work[int]):
    """Tables whose clock has run out, or whose computer player is to move."""

    deadlines: Deadlines
    show: Callable[[int], None]
    at_once: int

    rearms_timer = False  # storing a table already tells the scheduler when it is due

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[int]:
        return await schedule.claim_turns(tx, now, until, most, scope)

    async def handle(self, table_id: int) -> None:
        await self.deadlines.handle(table_id)
        self.show(table_id)


class _Pars(_Turns):
    """Finished solitaires that need their par. Apart from the turns, as a par can take seconds."""

    rearms_timer = True  # only one par is solved at a time, so look for the next afterwards

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[int]:
        return await schedule.claim_par(tx, now, until) if most else []


class Scheduler:
    def __init__(
        self, db: Database, now: Callable[[], float], tasks: Tasks, probes: Probes
    ) -> None:
        self._db, self._now, self._tasks = db, now, tasks
        self._queues: list[Queue[Any]] = []
        self._under_way = defaultdict[Work[Any], set[Hashable]](set)
        self.reach = Reach(probes, tasks, self._discord_may_be_down, self._discord_answered)
        self._downtime = Downtime(self.reach, now)
        self._timer: asyncio.TimerHandle | None = None
        self._fresh_until = self._wake_at = 0.0  # by the steady clock
        self._next_due: float | None = None
        self._running = self._ticking = False
        self._awaits_discord = self._watching = False
        self._store_failed = False

    def serve_tables(self, deadlines: Deadlines, show: Callable[[int], None]) -> None:
        """Tables are no `Queue`: they are claimed in the transaction that credits downtime."""
        self._show = show
        self._turns, self._pars = _Turns(deadlines, show, BATCH), _Pars(deadlines, show, 1)

    def serve(self, queue: Queue[Job], clocks: Clocks | None = None) -> None:
        """Add a queue. Whoever adds a job to it calls `expect`. Outages extend its `clocks`."""
        self._queues.append(queue)
        if clocks is not None:
            self._downtime.other_clocks.append(clocks)
        self.expect(self._now())

    def start(self) -> None:
        self._running = True
        self.expect(self._now())

    def stop(self) -> None:
        if self._running:
            self._tasks.start(self._note_stop(), "noting the time of stopping")
        self._running = False
        if self._timer is not None:
            self._timer.cancel()

    def expect(self, time: float) -> None:
        """Wake up by this time, since there is work then."""
        if self._next_due is None or time < self._next_due:
            self._next_due = time
        elif self._timer is not None and steady_time() < self._fresh_until:
            return
        self._arm()

    def note_outage(self) -> None:
        """The database failed just now, so the next tick gives players the time back."""
        self._store_failed = True
        if self._db.shared:
            self.expect(self._now() + RETRY)

    def _discord_may_be_down(self) -> None:
        self.expect(self._now() + BEAT)

    def _discord_answered(self) -> None:
        if self._awaits_discord or self.reach.is_troubled:
            self.expect(self._now())

    def _arm(self, not_before: float = 0.0) -> None:
        beats = self._db.shared or self._watching
        if not self._running or self._ticking or (self._next_due is None and not beats):
            return
        wait = BEAT if self._next_due is None else self._next_due - self._now()
        # With no deadline near, a rough time for a crash will do, so beat less often.
        beat = BEAT if beats else min(max(wait / 4, BEAT), LONGEST_SLEEP)
        # A millisecond more, so that rounding never wakes us just before the work is due.
        delay = max(min(wait + 0.001, beat), not_before)
        if self._timer is not None:
            if steady_time() + delay >= self._wake_at and self._must_keep_timer():
                return
            self._timer.cancel()
        armed_at = steady_time()
        self._wake_at = armed_at + delay
        self._fresh_until = 0.0 if not_before else armed_at + _STILL_FRESH  # new work ends a pause
        self._timer = asyncio.get_running_loop().call_later(delay, self._wake)

    def _must_keep_timer(self) -> bool:
        """Never delay the timer if others rely on our heartbeat, or after a stall or clock jump."""
        return self._db.shared or steady_time() > self._wake_at or self._downtime.has_stepped

    def _wake(self) -> None:
        self._timer, self._ticking = None, True
        self._tasks.start(self._tick(), "the scheduler's tick")

    async def _tick(self) -> None:
        rest, worked = BEAT, False
        store_had_failed, self._store_failed, self._next_due = self._store_failed, False, None
        if store_had_failed or steady_time() - self._wake_at > LATE:
            self._downtime.owe_since_last_look()
        try:
            await self._start_due_work()
            rest, worked = 0.0 if self._room(self._turns) else 0.1, True
        except StoreUnavailable as error:
            level = logging.DEBUG if store_had_failed and self._db.shared else logging.WARNING
            log.log(level, "Clocks wait for the database: %s", error)
            self._store_failed = True
            rest = RETRY if self._db.shared else BEAT
        finally:
            if not worked:
                self._downtime.owe_since_last_look()
                self._next_due = self._now()
            self._ticking = False
            self._arm(not_before=rest)

    async def _start_due_work(self) -> None:
        self._downtime.look()
        now, working, confirmed = self._now(), self.reach.working(), self.reach.confirmed()

        # The tables' work is claimed together with the time that they are owed.
        async def claim(tx: Transaction) -> tuple[list[int], list[int], list[int]]:
            await self._downtime.give_back(tx, working)
            await panels.retire_due(tx, now, BATCH)
            until = now + LEASE
            return (
                await self._turns.claim(tx, now, until, self._room(self._turns), confirmed),
                await self._pars.claim(tx, now, until, self._room(self._pars), working),
                await schedule.claim(tx, "show_at", now, until, BATCH),
            )

        turns, pars, unshown = await self._db.write(claim)
        if confirmed == working:
            self.reach.stop_confirming()
        self._downtime.settled()
        self._start(self._turns, turns)
        self._start(self._pars, pars)
        for table_id in unshown:
            self._show(table_id)
        if (retirement := await panels.next_retirement(self._db)) is not None:
            self.expect(retirement)
        self._plan_ahead(await schedule.upcoming(self._db, now, working), working)
        for queue in self._queues:
            await self._start_due_in(queue, working)

    async def _start_due_in(self, queue: Queue[Job], scope: Scope) -> None:
        room, now = self._room(queue), self._now()
        if not room or (due_at := await queue.next_due(self._db, scope)) is None:
            return
        self.expect(due_at)
        if due_at <= now:
            jobs = await self._db.write(lambda tx: queue.claim(tx, now, now + LEASE, room, scope))
            self._start(queue, jobs)

    def _room(self, work: Work[Job]) -> int:
        return max(work.at_once - len(self._under_way[work]), 0)

    def _start(self, work: Work[Job], jobs: Sequence[Job]) -> None:
        for job in jobs:
            if (identity := work.identity(job)) not in self._under_way[work]:
                self._under_way[work].add(identity)
                name = f"{type(work).__name__} {job!r}"
                self._tasks.start(self._run_job(work, job, identity, name), name)

    async def _run_job(self, work: Work[Job], job: Job, identity: Hashable, name: str) -> None:
        try:
            await work.handle(job)
        except StoreUnavailable as error:
            log.warning("%s waits for the database: %s", name, error)
            self.note_outage()
        finally:
            self._under_way[work].remove(identity)
            if work.rearms_timer:
                self.expect(self._now())

    def _plan_ahead(self, upcoming: Upcoming, working: Scope) -> None:
        now, clock = self._now(), upcoming.clock
        par = upcoming.par if self._room(self._pars) else None
        times = [upcoming.computer, upcoming.showing, par]
        is_due = clock is not None and clock <= now
        self._awaits_discord = is_due and self.reach.confirmed() != working
        if self._awaits_discord:
            self.reach.confirm()
        else:
            times.append(clock)
        if not is_due:
            self.reach.stop_confirming()
        is_near = clock is not None and clock <= now + NEAR
        self.reach.keep_watch(deadline_near=is_near)
        self._watching = is_near or self.reach.is_troubled
        if known := [time for time in times if time is not None]:
            self.expect(min(known))

    async def _note_stop(self) -> None:
        try:
            await self._db.write(self._downtime.note_stop)
        except StoreUnavailable as error:
            log.warning("The time of stopping was not noted: %s", error)
