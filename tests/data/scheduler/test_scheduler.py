"""The timer that waits for the earliest work in the database."""

import asyncio

from data.scheduler import schedule
from service.scheduler import scheduler
from service.scheduler.tasks import Tasks
from service.tables.deadlines import Deadlines
from service.workers.pool import Workers
from tests.data.stored_games import dealt, service_of

FOR_EVER = 3600.0


async def test_new_work_ends_the_rest_that_follows_a_failed_tick(db, monkeypatch):
    monkeypatch.setattr(scheduler, "BEAT", FOR_EVER)
    tables, tasks, shown = service_of(db), Tasks(), asyncio.Queue()
    table = await tables.open(dealt())
    await db.write(lambda tx: schedule.show_soon(tx, table.id, tables.now()))
    failed = asyncio.Event()

    def fails_once():
        has_failed = failed.is_set()
        failed.set()
        return has_failed

    deadlines = Deadlines(tables, Workers(1))
    keeper = scheduler.Scheduler(
        tables, deadlines, tasks, show=shown.put_nowait, connected=fails_once
    )
    keeper.start()
    await failed.wait()
    keeper.expect(tables.now() + 1)
    try:
        assert await asyncio.wait_for(shown.get(), 20) == table.id
    finally:
        keeper.stop()
        await tasks.finish(FOR_EVER)
