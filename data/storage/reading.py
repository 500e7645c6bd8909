"""Ways to read with fewer statements. On PostgreSQL each one is a round trip."""

import asyncio
from collections.abc import Sequence
from itertools import chain

from data.storage.database import Brief, Reader, Row, Value


async def value_for_each(reader: Reader, sql: str, cases: Sequence[Sequence[Value]]) -> Row:
    """Runs a query of one value for each of a few cases. None stands for no row."""
    if not cases:
        return ()
    whole = "SELECT " + ", ".join([f"({sql})"] * len(cases))
    [row] = await reader.rows(Brief(whole) if isinstance(sql, Brief) else whole, *chain(*cases))
    return row


class ReadOnce:
    """A reader for the parts of one job, which share each answer. It never sees later changes."""

    def __init__(self, reader: Reader) -> None:
        self._reader, self._turn = reader, asyncio.Lock()
        self._answers: dict[tuple[Value, ...], Sequence[Row]] = {}

    async def rows(self, sql: str, /, *values: Value) -> Sequence[Row]:
        question = sql, *values
        async with self._turn:
            if question not in self._answers:
                self._answers[question] = await self._reader.rows(sql, *values)
        return self._answers[question]
