"""The tables' own work for the scheduler."""

from collections.abc import Callable
from dataclasses import dataclass

from data.scheduler import schedule
from data.scheduler.schedule import Scope
from data.storage.database import Transaction
from service.scheduler.queues import Work
from service.tables.deadlines import Deadlines


@dataclass(frozen=True, eq=False)
class Turns(Work[int]):
    deadlines: Deadlines
    show: Callable[[int], None]
    at_once: int

    rearms_timer = False  # a stored table says itself when it is next due

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[int]:
        return await schedule.claim_turns(tx, now, until, most, scope)

    async def handle(self, table_id: int) -> None:
        await self.deadlines.handle(table_id)
        self.show(table_id)


class Pars(Turns):
    """Apart from the turns, because a par can take seconds."""

    rearms_timer = True  # no par is planned while one is under way

    async def claim(
        self, tx: Transaction, now: float, until: float, most: int, scope: Scope
    ) -> list[int]:
        return await schedule.claim_par(tx, now, until) if most else []
