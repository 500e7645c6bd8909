"""The timer that waits for the earliest work in the database."""

import asyncio

from data.scheduler import schedule
from data.storage.database import StoreUnavailable
from service.scheduler import scheduler
from service.scheduler.tasks import Tasks
from service.tables.deadlines import Deadlines
from service.workers.pool import Workers
from tests.data.conftest import db  # noqa: F401
from tests.data.stored_games import dealt, service_of
from tests.support.postgres import cluster, location  # noqa: F401

FOR_EVER = 3600.0


class HealthyDiscord:
    shard_count, shards = 1, (0,)

    async def api_works(self):
        return True

    async def gateway_works(self, shard):
        return True


async def test_new_work_ends_the_rest_that_follows_a_failed_tick(db, monkeypatch):  # noqa: F811
    monkeypatch.setattr(scheduler, "BEAT", FOR_EVER)
    tables, tasks, shown = service_of(db), Tasks(), asyncio.Queue()
    table = await tables.open(dealt())
    await db.write(lambda tx: schedule.show_soon(tx, table.id, tables.now()))
    failed = asyncio.Event()

    write = db.write

    async def fails_once(work):
        if not failed.is_set():
            failed.set()
            raise StoreUnavailable
        return await write(work)

    monkeypatch.setattr(db, "write", fails_once)
    keeper = scheduler.Scheduler(db, tables.now, tasks, HealthyDiscord())
    keeper.serve_tables(Deadlines(tables, Workers(1)), shown.put_nowait)
    keeper.start()
    await failed.wait()
    keeper.expect(tables.now() + 1)
    try:
        assert await asyncio.wait_for(shown.get(), 20) == table.id
    finally:
        keeper.stop()
        await tasks.finish(FOR_EVER)
