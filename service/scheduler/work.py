"""The kinds of work that the scheduler runs: queues in the database, and recurring jobs."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from typing import Protocol, TypeVar

from data.durations import DAY
from data.scheduler.scope import Scope
from data.storage import named_values
from data.storage.database import Reader, Transaction

Job = TypeVar("Job")

LEASE = 30.0  # seconds; a claimed job then falls due again, in case its process died


class Work(Protocol[Job]):
    at_once: int  # how many of its jobs one process may have under way
    rearms_timer: bool = True  # the end of each job makes the scheduler look for more

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> Sequence[Job]:
        """Take a lease on due jobs. One process gets each; it falls due again at `until`."""

    def identity(self, job: Job, /) -> Hashable:
        """A claimed job is skipped while one with the same identity is under way in this process.

        Define it if a job can outlast its lease. By default, no two jobs are the same.
        """
        return object()

    async def handle(self, job: Job, /) -> None:
        """Do it, and store when it is next due. It must be idempotent: its lease may run out."""


class Queue(Work[Job], Protocol[Job]):
    """`scope` has the servers that this process can reach. Work of no server may ignore it."""

    async def next_due(self, reader: Reader, scope: Scope) -> float | None: ...


class Clocks(Protocol):
    """Deadlines other than the tables', which an outage must extend too."""

    async def credit(self, tx: Transaction, which: str, since: float, now: float) -> None:
        """Extend those that meet `which`, an SQL condition on `guild_id`."""

    async def step_back(self, tx: Transaction, which: str, seconds: float, now: float) -> None:
        """Follow a wall clock that was set back."""

    async def release(self, tx: Transaction, which: str, now: float, until: float) -> None:
        """At a start, release the leases of a bot that died. None lasts beyond `until`."""


RETRY = 3600.0  # after a failure, or the death of the process that had claimed it


class DailyChore(Queue[float]):
    """Runs in one process only. Its job is its start time.

    It runs again after `retry` seconds, unless `handle` calls `_put_off`.
    """

    at_once = 1

    def __init__(self, stored_as: str, retry: float = RETRY) -> None:
        self._stored_as, self._retry = stored_as, retry
        self._due_at = 0.0  # as last read; a claim finds out if another process has moved it

    async def next_due(self, reader: Reader, scope: Scope) -> float:
        return self._due_at

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[float]:
        again_at = now + self._retry
        due_at = float(await named_values.exchange(tx, self._stored_as, repr(again_at)) or 0)
        if now < due_at <= now + DAY:  # any later, and the clock has been set back
            await self._put_off(tx, due_at)
            return []
        self._due_at = again_at
        return [now]

    async def _put_off(self, tx: Transaction, until: float) -> None:
        self._due_at = until
        await named_values.exchange(tx, self._stored_as, repr(until))


HOURLY = 3600.0


class Routine(Queue[str]):
    """Runs in each process: at the start, then `every` seconds if given. A stop waits for it."""

    at_once = 1

    def __init__(self, work: Callable[[], Awaitable[None]], every: float | None = None) -> None:
        self._work, self._every = work, every
        self._due_at: float | None = 0.0
        self._claimed_at = 0.0

    async def next_due(self, reader: Reader, scope: Scope) -> float | None:
        return self._due_at

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[str]:
        self._due_at = until  # in case this transaction fails
        self._claimed_at = now
        return [self._work.__qualname__]

    async def handle(self, name: str, /) -> None:
        self._due_at = None if self._every is None else self._claimed_at + self._every
        await self._work()
