"""Hints and reviews in any game: who may have one, and working it out in the workers."""

from dataclasses import replace
from typing import Any

from data.tables import table_queries
from data.tables.model import Status, Table
from engine import coaching
from engine.coaching import Reviewed
from engine.errors import Refusal
from service.tables import play
from service.tables.table_changes import Tables
from service.workers.pool import Workers

_REVIEWS_KEPT = 200  # cached, so that turning a page computes nothing
_HINTS_KEPT = 200  # likewise, for the steps of a move


class CoachingDesk:
    def __init__(self, tables: Tables, workers: Workers) -> None:
        self._tables = tables
        self._workers = workers
        self._reviews: dict[tuple[int, int | None, bool], Reviewed] = {}  # an LRU cache
        self._hints: dict[tuple[int, int, int], Any] = {}  # by table, move and asker; oldest first

    async def hint(self, table: Table, user_id: int) -> tuple[Table, Any]:
        """Stores that the table was hinted before it returns the hint."""
        with self._workers.serving(user_id):
            table = await self._tables.change(table, _take_hint, user_id)
            view = table.rules.view(table.state, table.seat_of(user_id))
            record = None
            if coaching.spec(table.game).hints_read_history:
                record = await table_queries.record_of(self._tables.db, table)
                # Someone may have moved since the table was read.
                record = replace(record, moves=record.moves[: table.move_count])
            hint = await self._workers.solve(coaching.hint, table.game, view, record)
        self._hints[table.id, table.move_stamp, user_id] = hint
        if len(self._hints) > _HINTS_KEPT:
            del self._hints[next(iter(self._hints))]
        return table, hint

    def hint_given(self, table: Table, user_id: int) -> Any:
        """The cached hint for the current move, or None."""
        if table.seat_of(user_id) is None:  # they have handed it over since
            return None
        return self._hints.get((table.id, table.move_stamp, user_id))

    async def review(self, table: Table, user_id: int) -> Reviewed:
        # While the workers still compile, reviews are rough. `ready` expires those afterwards.
        key = table.id, _reviewed_seat(table, user_id), self._workers.ready
        found = self._reviews.pop(key, None)
        if found is None:
            with self._workers.serving(user_id):
                record = await table_queries.record_of(self._tables.db, table)
                found = await self._workers.solve_apart(coaching.review, record, key[1])
        self._reviews[key] = found
        if len(self._reviews) > _REVIEWS_KEPT:
            del self._reviews[next(iter(self._reviews))]
        return found

    async def judge_try(self, table: Table, user_id: int, finding: Any, move: str) -> Any:
        with self._workers.serving(user_id):
            return await self._workers.solve(coaching.judge_try, table.game, finding, move)


def _reviewed_seat(table: Table, user_id: int) -> int | None:
    """The asker's seat if reviews are private, and None if one serves all. Refuses the rest."""
    spec = coaching.spec(table.game)
    if table.status is not Status.FINISHED or table.solitaire:
        raise Refusal("no-review")
    seat = table.seat_of(user_id) if spec.reviews_are_private else None
    if spec.reviews_are_private and seat is None:
        raise Refusal("review-players-only")
    if table.move_count > spec.longest_review:
        raise Refusal("review-too-long", moves=table.move_count, most=spec.longest_review)
    return seat


def _take_hint(table: Table, user_id: int) -> Table:
    play.seat_in_game(table, user_id)
    spec = coaching.spec(table.game)
    if table.rated:
        raise Refusal("no-hints-when-rated")
    if table.in_tournament:
        raise Refusal("no-hints-in-tournaments")
    if play.seat_to_act(table, user_id) != table.turn:  # the coach cannot weigh staying out
        raise Refusal("not-your-turn", seat=table.turn)
    if key := spec.why_no_hint(table.state):
        raise Refusal(key)
    return table if table.hinted else replace(table, hinted=True)
