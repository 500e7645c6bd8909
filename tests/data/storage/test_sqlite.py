import asyncio
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from data.storage import inspection
from data.storage.connect import check, open_database
from data.storage.database import StoreError, StoreUnavailable
from tests.data.finishes import put, stored

ROOT = Path(__file__).parents[3]


@pytest.fixture
def location(path):
    return str(path)


@pytest.fixture
def without_fsync():
    """Here the files are written as in earnest."""


def files(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir()}


def run_python(code, *arguments):
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)


async def test_commits_are_fully_durable(db):
    assert await db.rows("PRAGMA journal_mode") == [("wal",)]
    assert await db.write(lambda tx: tx.rows("PRAGMA synchronous")) == [(2,)]


def sync_level(tx):
    return tx.rows("PRAGMA synchronous")


async def test_only_a_write_that_asks_for_it_goes_unsynced(db):
    for _ in range(2):  # the second time, the statements are cached
        assert await db.write(sync_level, durable=False) == [(1,)]
        assert await db.write(sync_level) == [(2,)]
    together = db.write(sync_level, durable=False), db.write(sync_level)
    assert await asyncio.gather(*together) == [[(2,)], [(2,)]]


async def test_a_durable_write_does_not_join_a_commit_that_will_not_be_synced(db):
    begun, may_end = asyncio.Event(), asyncio.Event()

    async def slowly(tx):
        begun.set()
        await may_end.wait()
        return await sync_level(tx)

    unsynced = asyncio.create_task(db.write(slowly, durable=False))
    await begun.wait()
    durable = asyncio.create_task(db.write(sync_level))
    await asyncio.sleep(0)
    may_end.set()
    assert await asyncio.gather(unsynced, durable) == [[(1,)], [(2,)]]


async def test_any_file_name_works_and_its_folder_is_made(tmp_path):
    path = tmp_path / "new földer" / "a #1 %20.db"
    await (await open_database(str(path))).close()
    assert [each.name for each in path.parent.iterdir()] == [path.name]


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
async def test_only_the_owner_may_read_a_new_database(db, path):
    assert {each.stat().st_mode & 0o777 for each in path.parent.iterdir()} == {0o600}


async def test_writes_that_arrive_together_share_a_commit(db):
    async def work(tx):
        return await stored(tx), await stored(db)

    assert await asyncio.gather(db.write(put("a")), db.write(work)) == [1, (["a"], [])]


async def test_a_write_inside_a_write_is_refused(db):
    with pytest.raises(StoreError, match="inside another"):
        await db.write(lambda tx: db.write(put("a")))


async def test_a_locked_file_refuses_writes_until_it_is_free(db, path):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        writes = (db.write(put(str(number))) for number in range(200))
        refusals = await asyncio.gather(*writes, return_exceptions=True)
        assert all(isinstance(each, StoreUnavailable) for each in refusals)
        assert "locked" in str(refusals[0])
        assert await stored(db) == []
    await db.write(put("a"))
    assert await stored(db) == ["a"]


async def test_a_write_that_does_not_fit_is_refused_alone(db):
    [(pages,)] = await db.rows("PRAGMA page_count")
    await db.write(lambda tx: tx.rows(f"PRAGMA max_page_count = {pages}"))
    big = put("big", "x" * 100_000)
    works = [put("a"), big, put("b")]
    a, refusal, b = await asyncio.gather(*map(db.write, works), return_exceptions=True)
    assert (a, type(refusal), b) == (1, StoreUnavailable, 1)
    assert "no room" in str(refusal)
    await db.write(lambda tx: tx.rows("PRAGMA max_page_count = 1000000"))
    await db.write(big)
    assert await stored(db) == ["a", "b", "big"]


FILE_SIZE_LIMIT = """
import asyncio, resource, sys
from data.storage.connect import open_database
from tests.data.finishes import put, stored

async def main():
    db = await open_database(sys.argv[1])
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
    outcomes = await asyncio.gather(db.write(put("a")), db.write(put("b")), return_exceptions=True)
    resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    await db.write(put("c"))
    print(*(type(each).__name__ for each in outcomes), await stored(db))

asyncio.run(main())
"""


def test_a_commit_that_fails_refuses_all_its_writes_and_play_goes_on(location):
    pytest.importorskip("resource")
    assert (
        run_python(FILE_SIZE_LIMIT, location).stdout == "StoreUnavailable StoreUnavailable ['c']\n"
    )


def test_a_forgotten_close_does_not_hold_up_exit(location):
    code = (
        "import asyncio, sys; from data.storage.connect import open_database;"
        "kept = asyncio.run(open_database(sys.argv[1]))"
    )
    done = run_python(code, location)
    assert (done.returncode, done.stderr) == (0, "")


async def test_a_read_only_database_refuses_writes_until_it_is_writable(db):
    await db._writer.run("PRAGMA query_only = ON")  # file permissions don't bind an open file
    with pytest.raises(StoreUnavailable, match="read-only"):
        await db.write(put("a"))
    await db._writer.run("PRAGMA query_only = OFF")
    await db.write(put("b"))
    assert await stored(db) == ["b"]


async def test_a_read_only_file_is_named_at_the_start(db, path):
    await db.close()
    path.chmod(0o444)
    if os.access(path, os.W_OK):
        pytest.skip("root may write any file")
    for use in (open_database, check):
        with pytest.raises(StoreUnavailable, match="read-only"):
            await use(str(path))


def scribble(path):
    with path.open("r+b") as file:
        file.seek(-4096 * 3, os.SEEK_END)
        file.write(b"\xff" * 4096)


def alter(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(sql)


SPOILERS = {
    "text": (lambda path: path.write_text("Dear diary\n" * 50), "not a database"),
    "one byte": (lambda path: path.write_text("\n"), "not a database"),
    "cut off": (lambda path: os.truncate(path, path.stat().st_size // 2), "damaged"),
    "overwritten": (scribble, "damaged"),
    "foreign": (lambda path: (path.unlink(), alter(path, "CREATE TABLE pets (x)")), "'pets'"),
    "newer": (lambda path: alter(path, "INSERT INTO chromatable_schema VALUES (999)"), "newer"),
}


@pytest.mark.parametrize("use", [open_database, check])
@pytest.mark.parametrize("fault", SPOILERS)
async def test_a_file_that_we_must_not_use_is_named_and_left_untouched(db, path, fault, use):
    await db.close()
    spoil, words = SPOILERS[fault]
    spoil(path)
    before = files(path.parent)
    with pytest.raises(StoreError, match=words) as raised:
        await use(str(path))
    assert str(path) in str(raised.value)
    assert "\n" not in str(raised.value)
    assert files(path.parent) == before


async def test_deep_damage_in_a_big_file_is_left_to_the_thorough_check(db, path, monkeypatch):
    await asyncio.gather(*(db.write(put(f"{n:04}", "x" * 1000)) for n in range(100)))
    await db.close()
    scribble(path)
    monkeypatch.setattr(inspection, "FULLY_READ_BYTES", 1000)
    opened = await open_database(str(path))
    with pytest.raises(StoreError, match="damaged"):
        await opened.rows("SELECT value FROM facts")
    await opened.close()
    with pytest.raises(StoreError, match="damaged"):
        await check(str(path))


async def test_checking_creates_nothing(tmp_path):
    assert "first start" in (await check(str(tmp_path / "new" / "games.db")))[0]
    assert not files(tmp_path)


async def test_a_path_that_cannot_hold_a_database_is_named(tmp_path):
    (tmp_path / "file").touch()
    for place, words in [(tmp_path, "not a file"), (tmp_path / "file" / "a.db", "not a folder")]:
        for use in (open_database, check):
            with pytest.raises(StoreError, match=words):
                await use(str(place))


@pytest.mark.parametrize("statement", ["many", "one with rows"])
async def test_closing_does_not_wait_for_the_garbage_collector(db, path, monkeypatch, statement):
    """A cursor that outlives its connection would keep the file open, and its log unmerged."""
    loop, kept = asyncio.get_running_loop(), []
    create = loop.create_future
    monkeypatch.setattr(loop, "create_future", lambda: kept.append(create()) or kept[-1])
    if statement == "many":
        await db.write(lambda tx: tx.execute_many("DELETE FROM facts WHERE name = ?", [("a",)]))
    else:
        await db.write(lambda tx: tx.execute("PRAGMA user_version"))
    await db.close()
    assert list(files(path.parent)) == [path.name]
