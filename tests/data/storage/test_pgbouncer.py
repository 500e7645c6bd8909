"""Behind PgBouncer in transaction mode, each transaction may meet another session."""

import asyncio
from contextlib import suppress

import pytest

from data.backups.writing import write_backup
from data.storage.connect import check, open_database
from data.storage.database import StoreUnavailable
from tests.data.finishes import contents, play, put, stored
from tests.support.pgbouncer import pgbouncer


@pytest.fixture
def direct(cluster):
    return cluster.fresh_database()


@pytest.fixture
def location(cluster, direct, tmp_path):
    (folder := tmp_path / "pgbouncer").mkdir()
    with pgbouncer(cluster, folder) as through_it:
        yield through_it(direct)


async def test_two_processes_read_and_write_at_once(db, location):
    other = await open_database(location)

    async def work(database, name):
        await database.write(put(name))
        return await database.rows("SELECT name FROM facts WHERE name = ?", name)

    names = [f"{number:02}" for number in range(60)]
    try:
        found = await asyncio.gather(*map(work, [db, other] * 30, names))
    finally:
        await other.close()
    assert found == [[(name,)] for name in names]
    assert "in order" in (await check(location))[0]


async def test_sums_are_plain_numbers_in_every_session(db):
    sums = await asyncio.gather(*(db.rows("SELECT SUM(?::bigint)", n) for n in range(20)))
    assert repr(sums) == repr([[(n,)] for n in range(20)])


async def test_a_backup_in_several_batches_is_whole(db, direct, tmp_path, monkeypatch):
    monkeypatch.setattr("data.storage.postgres_session.BATCH_ROWS", 2)
    for user_id in range(2, 7):
        await play(db, 1, user_id)
    await write_backup(db, tmp_path / "backup.db")
    assert await contents(tmp_path / "backup.db") == await contents(direct)


async def test_nothing_stays_in_a_session_for_its_next_user(db, tmp_path):
    await play(db, 1, 2)
    await write_backup(db, tmp_path / "backup.db")
    left = (
        "SELECT name FROM pg_prepared_statements UNION ALL SELECT name FROM pg_cursors"
        " UNION ALL SELECT name FROM pg_settings WHERE source = 'session'"
        " AND name NOT IN ('application_name', 'client_encoding')"  # which PgBouncer sets itself
        " UNION ALL SELECT locktype FROM pg_locks WHERE locktype = 'advisory'"
    )
    found = await asyncio.gather(*(db.rows(left) for _ in range(9)))
    assert [name for rows in found for (name,) in rows if name] == []


async def test_work_is_refused_while_the_server_behind_is_down(db, cluster, monkeypatch):
    cluster.stop()
    try:
        with monkeypatch.context() as patch, pytest.raises(StoreUnavailable):
            patch.setattr("data.storage.postgres.ANSWER_SECONDS", 0.3)
            await db.write(put("refused"))
    finally:
        cluster.start()
    async with asyncio.timeout(60):  # PgBouncer repeats its last failure until its next login
        while True:
            with suppress(StoreUnavailable):
                await db.write(put("back"))
                break
            await asyncio.sleep(0.1)
    assert await stored(db) == ["back"]


async def test_a_direct_connection_keeps_its_prepared_statements(direct):
    db = await open_database(direct)
    try:
        for number in range(42, 442):  # as many as the screens have
            await db.rows(f"SELECT {number}")
        assert ("SELECT 42",) in await db.rows("SELECT statement FROM pg_prepared_statements")
    finally:
        await db.close()
