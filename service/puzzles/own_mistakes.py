"""The source of puzzles from a player's own games. A missed one comes back until it is solved."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from data.people import players
from data.puzzles import mistakes
from data.puzzles.attempts import Attempt
from data.puzzles.mistakes import LATEST_GAMES, MOST_KEPT, Kept
from data.storage.database import Transaction
from data.tables import table_queries
from data.tables.model import Status
from engine.errors import Refusal
from engine.puzzles.mistakes import mistakes as find_mistakes
from engine.puzzles.model import Mistake
from service.puzzles.trainer import Solver, Source
from service.tables.table_changes import Tables
from service.workers.pool import Workers

log = logging.getLogger(__name__)

MISTAKES = "mistakes"  # this source's name
COMES_BACK_AFTER = 3600  # seconds
_PER_GAME = 3


@dataclass(frozen=True)
class OwnMistakes(Source):
    tables: Tables
    workers: Workers

    async def pose(self, solver: Solver, choice: str, latest: Sequence[Attempt]) -> Attempt:
        for attempt in latest:
            if attempt.clean is None:
                return attempt
        kept = await mistakes.of_player(self.tables.db, solver.user_id)
        if not self._any_due(kept) and len(kept) <= MOST_KEPT - _PER_GAME:
            with self.workers.serving(solver.user_id):
                await self._search_until_found(solver.user_id)
            kept = await mistakes.of_player(self.tables.db, solver.user_id)
        if not kept:
            raise Refusal("mistakes-none", games=LATEST_GAMES)
        first = kept[0]
        if not self._any_due(kept):
            raise Refusal("mistakes-later", at=str(int(first.due_at)))
        return Attempt(first.puzzle, MISTAKES, choice, f"{first.table_id} {first.move_index}")

    async def note_first_try(self, tx: Transaction, solver: Solver, attempt: Attempt) -> Attempt:
        table_id, move_index = map(int, attempt.tag.split())
        if attempt.clean:
            await mistakes.remove(tx, solver.user_id, table_id, move_index)
        else:
            until = self.tables.now() + COMES_BACK_AFTER
            await mistakes.put_off(tx, solver.user_id, table_id, move_index, until)
        return attempt

    def _any_due(self, kept: Sequence[Kept]) -> bool:
        return bool(kept) and kept[0].due_at <= self.tables.now()

    async def _search_until_found(self, user_id: int) -> None:
        db = self.tables.db
        for table_id in await mistakes.unsearched_games(db, user_id):
            found = await self._search(user_id, table_id)
            await db.write(partial(self._keep, user_id, table_id, found))
            if found:
                return

    async def _keep(
        self, user_id: int, table_id: int, found: list[Mistake], tx: Transaction
    ) -> None:
        await players.lock_existing(tx, [user_id])
        await mistakes.add(tx, user_id, table_id, found, self.tables.now())

    async def _search(self, user_id: int, table_id: int) -> list[Mistake]:
        """Only the moves that they chose: not the clock's, nor those of the seat's last holder."""
        table = await self.tables.find(table_id)
        if table is None or table.status is not Status.FINISHED or table.is_daily:
            return []
        if (seat := table.seat_of(user_id)) is None:
            return []
        since = max((each.move_count for each in table.handovers if each.seat == seat), default=0)
        record = await table_queries.record_of(self.tables.db, table)
        most = _PER_GAME + len(table.clock_moves)
        try:
            found = await self.workers.solve_apart(find_mistakes, record, seat, most)
        except Exception as error:  # or this game would stand before their others at every press
            log.warning("Table %d cannot be searched: %s", table_id, type(error).__name__)
            return []
        own = (m for m in found if m.move_index >= since and m.move_index not in table.clock_moves)
        return list(own)[:_PER_GAME]
