"""The SQL of a queue whose jobs are rows, each with the time at which it is due."""

from collections.abc import Sequence
from typing import NamedTuple

from data.scheduler.scope import EVERYWHERE, Scope
from data.storage.database import Reader, Row, Transaction


class DueRows(NamedTuple):
    table: str
    key: str  # one column, or several with commas between
    time: str = "due_at"  # an indexed column, which is null while there is nothing to do

    def first_time(self, condition: str) -> str:
        """As an SQL expression."""
        return (
            f"(SELECT {self.time} FROM {self.table} WHERE {self.time} IS NOT NULL AND {condition}"
            f" ORDER BY {self.time} LIMIT 1)"
        )

    async def next_due(self, reader: Reader, scope: Scope = EVERYWHERE) -> float | None:
        return await earliest(reader, scope, self.first_time(scope.condition))

    async def claim(
        self,
        tx: Transaction,
        now: float,
        until: float | None,
        most: int,
        scope: Scope = EVERYWHERE,
        *,
        returning: str = "",
    ) -> Sequence[Row]:
        """Takes a lease on the oldest due rows, and gives their keys or the `returning` columns.

        One process gets each. It falls due again at `until`, in case that process dies.
        """
        which = f"{scope.condition} ORDER BY {self.time}"
        return await self.claim_among(tx, now, until, most, which, returning=returning)

    async def claim_among(
        self,
        tx: Transaction,
        now: float,
        until: float | None,
        most: int,
        which: str,
        *values: float,
        returning: str = "",
    ) -> Sequence[Row]:
        """`which` is a condition and an order."""
        # PostgreSQL checks the outer condition again after waiting for another process's claim.
        return await tx.rows(
            f"UPDATE {self.table} SET {self.time} = ? WHERE {self.time} <= ? AND ({self.key}) IN"
            f" (SELECT {self.key} FROM {self.table} WHERE {self.time} <= ? AND {which} LIMIT ?)"
            f" RETURNING {returning or self.key}",
            *(until, now, now, *values, most),
        )


async def earliest(reader: Reader, scope: Scope, *first_times: str) -> float | None:
    [times] = await reader.rows(scope.brief_if_whole(f"SELECT {', '.join(first_times)}"))
    return min((float(time) for time in times if time is not None), default=None)


def keys(claimed: Sequence[Row]) -> list[int]:
    return [key for (key,) in claimed]
