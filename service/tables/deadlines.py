"""What happens when a table's time comes: a computer moves, a nudge is due, a turn is missed."""

import asyncio
import logging
from dataclasses import replace
from pkgutil import resolve_name

from data.scheduler import schedule
from data.tables import auto_draws, table_queries
from data.tables.model import Status, Table
from engine import computers, strength
from engine.chance import numbers
from service.status.vitals import LATE_DEADLINE
from service.tables import intermissions, pacing, play, unseen_turns
from service.tables.table_changes import Tables
from service.workers.pool import Workers
from service.workers.processes import WorkersBusy

log = logging.getLogger(__name__)

THINKING_TIME = 3.0
# An expert thinks for 0 to 30 ms, by how many of its cards fit. It always takes this long instead.
EVEN_THOUGHT = 0.06


def _is_draw_due(table: Table, now: float) -> bool:
    """Whether `computer_at` stands for a forced draw, and not for a computer's move."""
    is_due = table.is_open and table.computer_at is not None and table.computer_at <= now
    return is_due and pacing.computer_to_act(table) is None


def _level_for_move(table: Table, seat: int, seed: int) -> str:
    level = table.seats[seat].level
    assert level is not None
    return strength.level_for_move(table.strength, seed) if level == computers.AUTO else level


class Deadlines:
    def __init__(self, tables: Tables, workers: Workers) -> None:
        self._tables = tables
        self._workers = workers

    async def handle(self, table_id: int) -> None:
        """Do what is due. On a conflict with a player's move, the player wins."""
        table = await self._tables.get(table_id)
        now = self._tables.now()
        due_at = table.due_at
        if due_at is None or due_at > now:
            await self._tables.db.write(
                lambda tx: schedule.release(tx, table.id, table.version, due_at)
            )
            if due_at is not None:
                self._tables.on_due(due_at)
            return
        self._tables.vitals.late_deadlines += now - due_at > LATE_DEADLINE
        if _is_draw_due(table, now):
            await self._draw_if_preferred(table)
        else:
            await self._tables.save(table, await self._advance(table, now))

    async def _draw_if_preferred(self, table: Table) -> None:
        if await auto_draws.is_preferred(self._tables.db, table):
            await self._tables.save(table, play.auto_draw(table))
        elif (due_at := await auto_draws.call_off(self._tables.db, table)) is not None:
            self._tables.on_due(due_at)

    async def _advance(self, table: Table, now: float) -> Table:
        if table.status is Status.FINISHED:
            return await self._with_par(table)
        # A computer comes first: if it is late, that is our fault, and no missed turn.
        if table.computer_at is not None and table.computer_at <= now:
            return await self._with_computer_move(table)
        if table.intermission is not None:
            return intermissions.end(table)
        if pacing.has_wrong_clock(table):
            return table  # storing it sets the right one
        if table.deadline is not None and table.deadline <= now:
            if await unseen_turns.was_never_shown(self._tables.db, table):
                return unseen_turns.wait_for_a_press(table)
            return play.run_out_of_time(table)
        return pacing.remind(table)

    async def _with_par(self, table: Table) -> Table:
        try:
            record = await table_queries.record_of(self._tables.db, table)
            finder = table.rules.par_finder
            par = await self._workers.solve(resolve_name(finder), record) if finder else None
        except Exception:
            log.exception("Table %d: its par could not be worked out", table.id)
            par = None
        return replace(table, par=par and tuple(par), computer_at=None)

    async def _with_computer_move(self, table: Table) -> Table:
        seat = pacing.computer_to_act(table)
        assert seat is not None
        # A hash, so that the computer learns nothing of the seed that shuffles the cards.
        seed = numbers(table.seed, f"computer {table.move_count}", 1)[0] >> 33
        try:
            if computers.needs_compiled(_level_for_move(table, seat, seed), table.game):
                await self._workers.awake()  # starting a worker is not thinking time
            async with asyncio.timeout(THINKING_TIME):
                return play.computer_move(table, seat, await self._think(table, seat, seed))
        except (WorkersBusy, TimeoutError):
            log.debug("Table %d: no worker in time, so a quick move is played", table.id)
        except Exception as error:
            # Only the kind of error: its details could name a card in the computer's hand.
            # After an undo, it may just have read the moves of another position.
            if (await self._tables.get(table.id)).undone == table.undone:
                log.error("Table %d: the computer failed with %s", table.id, type(error).__name__)
        view = table.rules.view(table.state, seat)
        quick = await asyncio.to_thread(computers.quick_move, table.game, view, seed)
        return play.computer_move(table, seat, quick)

    async def _think(self, table: Table, seat: int, seed: int) -> str:
        level = _level_for_move(table, seat, seed)
        is_auto = table.seats[seat].level == computers.AUTO
        suggest = strength.suggest if is_auto else computers.suggest
        record = await table_queries.record_of(self._tables.db, table)
        if not computers.needs_compiled(level, table.game):
            return await self._workers.light(suggest, record, level, seed, seat)
        began = self._tables.now()
        move = await self._workers.heavy(suggest, record, level, seed, seat)
        if pacing.drawing_rules(table.rules):  # it has a hand to hide
            await asyncio.sleep(min(began + EVEN_THOUGHT - self._tables.now(), EVEN_THOUGHT))
        return move
