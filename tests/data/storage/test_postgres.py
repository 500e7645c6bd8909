import asyncio
import socket
import sys
import traceback

import pytest

from data.storage.connect import check, open_database
from data.storage.database import StoreError, StoreUnavailable
from tests.data.finishes import put, stored


@pytest.fixture
def location(cluster):
    return cluster.fresh_database()


def setting(name):
    return lambda tx: tx.execute("UPDATE facts SET value = value || 'x' WHERE name = ?", name)


async def refusal(url):
    with pytest.raises(StoreError) as raised:
        await open_database(url)
    assert "\n" not in str(raised.value)
    return raised.value


async def test_other_processes_may_share_it(db):
    assert db.shared


@pytest.mark.parametrize("mode", ["fast", "immediate"])
async def test_a_restart_of_the_server_goes_unnoticed(db, cluster, mode):
    await asyncio.gather(*(db.write(put(str(number))) for number in range(8)))
    cluster.restart(mode)  # blocks the loop, so the pool has not yet seen its connections close
    await db.write(put("after"))
    assert len(await stored(db)) == 9


async def test_a_stopped_server_refuses_work_until_it_is_back(db, cluster):
    async def cut_off(tx):
        await put("lost")(tx)
        await asyncio.to_thread(cluster.stop)
        await put("lost too")(tx)

    try:
        for work in (cut_off, put("refused")):
            with pytest.raises(StoreUnavailable):
                await db.write(work)
        with pytest.raises(StoreUnavailable):
            await stored(db)
    finally:
        cluster.start()
    await db.write(put("back"))
    assert await stored(db) == ["back"]


async def test_work_is_not_repeated_once_its_commit_may_have_been_sent(db):
    runs = []

    async def work(tx):
        [(pid,)] = await tx.rows("SELECT pg_backend_pid()")
        runs.append(await db.rows("SELECT pg_terminate_backend(?, 1000)", pid))

    with pytest.raises(StoreUnavailable):
        await db.write(work)
    assert len(runs) == 1


async def test_a_deadlock_is_retried(db):
    await asyncio.gather(db.write(put("a")), db.write(put("b")))
    holds = {"a": asyncio.Event(), "b": asyncio.Event()}

    def crossing(first, second):
        async def work(tx):
            await tx.execute("SET LOCAL deadlock_timeout = '50ms'")
            await setting(first)(tx)
            holds[first].set()
            await holds[second].wait()
            await setting(second)(tx)

        return db.write(work)

    await asyncio.gather(crossing("a", "b"), crossing("b", "a"))
    assert await db.rows("SELECT value FROM facts") == [("xx",), ("xx",)]


async def test_a_lock_that_is_held_too_long_refuses_the_write(db):
    await db.write(put("a"))

    async def hold(tx):
        await setting("a")(tx)
        with pytest.raises(StoreUnavailable, match="lock timeout"):
            await db.write(setting("a"))

    await db.write(hold)
    assert await db.write(setting("a")) == 1


async def test_a_statement_without_an_answer_is_given_up(db, monkeypatch):
    monkeypatch.setattr("data.storage.postgres.ANSWER_SECONDS", 0.3)
    with pytest.raises(StoreUnavailable, match="no answer"):
        await db.write(lambda tx: tx.rows("SELECT pg_sleep(60)"))
    monkeypatch.undo()
    assert await db.write(put("a")) == 1


async def test_a_read_only_server_refuses_writes(db, location):
    url = f"{location}?default_transaction_read_only=on"
    with pytest.raises(StoreError, match="read-only"):
        await check(url)
    read_only = await open_database(url)
    with pytest.raises(StoreUnavailable, match="read-only"):
        await read_only.write(put("a"))
    await read_only.close()


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("postgresql://tester:hunter2@{host}/postgres", "authentication failed"),
        ("postgresql://tester@{host}/postgres?password=hunter2", "authentication failed"),
        ("postgresql://tester:{password}@{host}/absent", "does not exist"),
        ("postgresql://tester:hunter2@127.0.0.1:port/postgres", "not a valid URL"),
        ("postgresql://tester:hunter2@[127.0.0.1/postgres", "not a valid URL"),
        ("postgresql://tester:hunter2@{host}/postgres?sslmode=perhaps", "not a valid URL"),
        *(
            (f"postgresql://tester:hunter2{s}x@{{host}}/postgres", "not a valid URL")
            for s in "/#?@"
        ),
    ],
)
async def test_a_wrong_url_is_explained_without_its_password(cluster, url, words):
    error = await refusal(url.format(host=f"127.0.0.1:{cluster.port}", password=cluster.password))
    assert words in str(error)
    logged = "".join(traceback.format_exception(error))
    assert "hunter2" not in logged
    assert cluster.password not in logged


async def test_a_server_that_is_absent_or_silent_is_named(cluster, monkeypatch):
    monkeypatch.setattr("data.storage.postgres.ANSWER_SECONDS", 0.3)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        url = f"postgresql://tester:hunter2@127.0.0.1:{ours.getsockname()[1]}/games"
        assert "refused" in str(await refusal(url))
        ours.listen()
        assert "no answer" in str(await refusal(url))


async def test_a_missing_driver_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    monkeypatch.delitem(sys.modules, "data.storage.postgres", raising=False)
    assert f"{sys.executable} -m pip install asyncpg" in str(await refusal("postgresql://"))
