"""The source of unranked tries at daily puzzles, and of their solutions.

Such a try is a puzzle and no table, so it has no result that a board or a streak could count. Like
the real one, it may take more actions than par.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from data.puzzles import erased_tries, tries
from data.puzzles.attempts import Attempt
from engine.errors import Refusal
from engine.puzzles.model import Status
from service.puzzles.daily import as_finish_puzzle
from service.puzzles.trainer import Solver, Source
from service.tables.table_changes import Tables
from service.workers.pool import Workers

DAILY = "daily"  # this source's name
TRY, SOLUTION = "try", "solution"  # a choice is one of these, and a day

_CHOICE = re.compile(rf"({TRY}|{SOLUTION}) ([0-9]{{1,6}})")


@dataclass(frozen=True)
class DailyPractice(Source):
    tables: Tables
    workers: Workers

    async def pose(self, solver: Solver, choice: str, latest: Sequence[Attempt]) -> Attempt:
        if not (chosen := _CHOICE.fullmatch(choice)):
            raise Refusal("button-unknown")
        day, shows_solution = int(chosen[2]), chosen[1] == SOLUTION
        await self._check_has_no_try_left(solver.user_id, day)
        if same := next((each for each in latest if each.tag == str(day)), None):
            if same.status is Status.GO_ON and not (same.is_shown or shows_solution):
                return same
            puzzle = same.puzzle
        else:
            puzzle = await self.workers.light(as_finish_puzzle, day)
        clean = False if shows_solution else None
        return Attempt(
            puzzle, DAILY, tag=str(day), is_shown=shows_solution, clean=clean, is_free=True
        )

    async def check(self, solver: Solver, attempt: Attempt) -> None:
        """On every press, since a try that was asked for before midnight may open after it."""
        await self._check_has_no_try_left(solver.user_id, int(attempt.tag))

    async def _check_has_no_try_left(self, user_id: int, day: int) -> None:
        db, today = self.tables.db, self.tables.today()
        if day > today:
            raise Refusal("button-unknown")
        if tried := await tries.find(db, user_id, day):
            if tried.is_open:  # perhaps since before midnight
                raise Refusal("daily-finish-first")
        elif day == today and not await erased_tries.holds(db, user_id, day):
            raise Refusal("daily-play-first")
