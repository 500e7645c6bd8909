"""One timer, which waits for the earliest work in the database."""

import asyncio
import logging
from collections.abc import Callable

from data import facts, schedule
from data.database import StoreUnavailable, Transaction
from service.deadlines import Deadlines
from service.tables import Tables
from service.tasks import Tasks

log = logging.getLogger(__name__)

BEAT = 10.0  # the bot notes that it is up, and looks for other processes' work, this often
LONGEST_SLEEP = 3600.0
LEASE = 30.0  # claimed work falls due again after this, in case its process died
LATE = 5.0  # waking later than this means that the machine stalled or slept
RETRY = 1.0  # after an outage, time must be given back before another process takes a deadline
BATCH = 50


class Timekeeper:
    def __init__(
        self,
        tables: Tables,
        deadlines: Deadlines,
        tasks: Tasks,
        *,
        show: Callable[[int], None],
        connected: Callable[[], bool],
    ) -> None:
        self._db, self._now = tables.db, tables.now
        self._deadlines = deadlines
        self._tasks = tasks
        self._show = show
        self._connected = connected
        self._timer: asyncio.TimerHandle | None = None
        self._next_due: float | None = None
        self._last_beat = 0.0
        self._handling = 0
        self._running = self._ticking = False
        self._was_away = True  # this process was stopped, stalled or cut off from Discord
        self._store_failed = False
        tables.on_due = self.expect

    def start(self) -> None:
        self._running = True
        self.expect(self._now())

    def stop(self) -> None:
        self._running = False
        if self._timer is not None:
            self._timer.cancel()

    def expect(self, time: float) -> None:
        """There is work at this time."""
        self._next_due = time if self._next_due is None else min(time, self._next_due)
        self._arm()

    def note_outage(self) -> None:
        """The database failed just now, so the next tick gives players the time back."""
        self._store_failed = True
        if self._db.shared:
            self.expect(self._now() + RETRY)

    def _arm(self, not_before: float = 0.0) -> None:
        if not self._running or self._ticking:
            return
        if self._timer is not None:
            self._timer.cancel()
        if self._next_due is None and not self._db.shared:
            return
        now = self._now()
        wait = BEAT if self._next_due is None else self._next_due - now
        # With only distant deadlines, a rough time of going down is enough.
        beat = BEAT if self._db.shared else min(max(wait / 4, BEAT), LONGEST_SLEEP)
        # A millisecond more, so that rounding never wakes us just before the work is due.
        delay = max(min(wait + 0.001, beat), not_before)
        self._timer = asyncio.get_running_loop().call_later(delay, self._wake, now + delay)

    def _wake(self, planned: float) -> None:
        if self._now() - planned > LATE:
            self._was_away = True
        self._ticking = True
        self._tasks.start(self._tick(), "the timekeeper's tick")

    async def _tick(self) -> None:
        rest, worked = BEAT, False
        self._next_due = None
        store_had_failed = self._store_failed
        try:
            if self._connected():
                await self._start_due_work()
                rest, worked = 0.1 if self._handling >= BATCH else 0.0, True
        except StoreUnavailable as error:
            level = logging.DEBUG if store_had_failed and self._db.shared else logging.WARNING
            log.log(level, "Clocks wait for the database: %s", error)
            self._store_failed = True
            rest = RETRY if self._db.shared else BEAT
        finally:
            if not worked:
                self._was_away = True
                self._next_due = self._now()
            self._ticking = False
            self._arm(not_before=rest)

    async def _start_due_work(self) -> None:
        now, was_away, store_failed = self._now(), self._was_away, self._store_failed
        beat_due = was_away or store_failed or now - self._last_beat >= BEAT / 2

        async def claim(tx: Transaction) -> tuple[list[int], list[int]]:
            if beat_due:
                await self._beat(tx, now, was_away, store_failed)
            room = max(BATCH - self._handling, 0)
            due = await schedule.claim(tx, "due_at", now, now + LEASE, room)
            return due, await schedule.claim(tx, "show_at", now, now + LEASE, BATCH)

        self._was_away = self._store_failed = False
        due, unshown = await self._db.write(claim)
        if beat_due:
            self._last_beat = now
        for table_id in due:
            self._handling += 1
            self._tasks.start(self._handle(table_id), f"the deadline of table {table_id}")
        for table_id in unshown:
            self._show(table_id)
        if (earliest := await schedule.earliest(self._db)) is not None:
            self.expect(earliest)

    async def _beat(self, tx: Transaction, now: float, was_away: bool, store_failed: bool) -> None:
        last_up = float(await facts.exchange(tx, "last up", repr(now)) or now)
        # If other processes kept beating, the bot as a whole was not away.
        all_away = was_away and (not self._db.shared or now - last_up > BEAT + 2)
        if not (all_away or store_failed):
            return
        since = min(last_up, self._last_beat or now) if store_failed else last_up
        # Each process notices the same outage, and the time is given back once.
        credited = float(await facts.exchange(tx, "credited until", repr(now)) or since)
        await schedule.credit_downtime(tx, min(max(since, credited), now), now)
        await schedule.hasten_showing(tx, now)
        if not self._last_beat:
            await schedule.release_all(tx, now)
            await schedule.doubt_unshown(tx)

    async def _handle(self, table_id: int) -> None:
        try:
            await self._deadlines.handle(table_id)
        except StoreUnavailable as error:
            log.warning("Table %d waits for the database: %s", table_id, error)
            self.note_outage()
        else:
            self._show(table_id)
        finally:
            self._handling -= 1
