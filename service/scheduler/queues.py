"""What the scheduler needs to know of work that waits in the database."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from data.scheduler.schedule import Scope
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
