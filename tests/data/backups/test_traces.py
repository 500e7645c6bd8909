"""What an erasure leaves in SQLite's files, and how far the file itself is behind its log."""

import asyncio
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest

from data.people import privacy
from data.storage import sqlite_upkeep, unused_space
from data.storage.sqlite_file import leave_no_trace
from service.backups.erasure_cleanup import ErasureCleanup
from service.scheduler.tasks import Tasks
from service.settings import Settings
from tests.data.finishes import MARCH, contents, play, put

LEAVER = 987_654_321_987_654_321


@pytest.fixture
def location(path):
    return str(path)


def saved(folder):
    """By another process, since closing a file drops this one's locks on it."""
    script = "import sys; [sys.stdout.buffer.write(open(f, 'rb').read()) for f in sys.argv[1:]]"
    files = [each for each in folder.iterdir() if each.is_file()]
    return subprocess.run([sys.executable, "-c", script, *files], capture_output=True).stdout


def lingers(folder):
    everything = saved(folder)
    return [trace in everything for trace in (str(LEAVER).encode(), LEAVER.to_bytes(8))]


async def play_a_lot(db):
    await asyncio.gather(*(play(db, LEAVER, 2 + n % 40, guild=n % 7 + 1) for n in range(300)))


def erase(db):
    return db.write(lambda tx: privacy.erase(tx, LEAVER))


async def eventually(holds):
    async with asyncio.timeout(60):
        while not holds():
            await asyncio.sleep(0.05)


async def test_a_small_file_holds_no_trace_once_the_erasure_is_answered(db, tmp_path):
    await play_a_lot(db)
    await db.write(put("text", str(LEAVER)))
    assert lingers(tmp_path) == [True, True]
    await db.write(lambda tx: tx.execute("DELETE FROM facts"))
    await erase(db)
    assert lingers(tmp_path) == [False, False]


async def test_a_log_that_a_backup_was_reading_is_emptied_later(db, tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_upkeep, "IDLE_CHECKPOINT_SECONDS", 0.01)
    await play(db, LEAVER, 2)
    async with db.snapshot() as backup:
        await backup.rows("SELECT * FROM results")
        await erase(db)
        assert lingers(tmp_path)[1]
    await eventually(lambda: not any(lingers(tmp_path)))


@pytest.mark.parametrize("when", ["IDLE", "BUSY"])
async def test_the_file_alone_has_every_game_soon_after_a_move(db, path, monkeypatch, when):
    def games_in_a_copy():
        shutil.copy(path, copy := path.with_name("copy.db"))
        with closing(sqlite3.connect(f"{copy.as_uri()}?immutable=1", uri=True)) as alone:
            return alone.execute("SELECT COUNT(*) FROM results").fetchone()[0]

    await db.clear_traces(0)  # so that the file has its tables
    for each in ("IDLE", "BUSY"):
        monkeypatch.setattr(sqlite_upkeep, f"{each}_CHECKPOINT_SECONDS", 3600)
    await play(db, 1, 2)
    assert games_in_a_copy() == 0
    monkeypatch.setattr(sqlite_upkeep, f"{when}_CHECKPOINT_SECONDS", 0)
    await db.write(put("a later move"))
    await eventually(lambda: games_in_a_copy() == 2)


@pytest.mark.parametrize("seed", [0, 2])
async def test_a_large_file_is_cleared_in_steps_between_writes_and_no_row_changes(
    db, path, seed, monkeypatch
):
    monkeypatch.setattr(sqlite_upkeep, "CLEARED_AT_ONCE_BYTES", 2**16)
    chance, wanted = Random(seed), {}

    async def add(count, mark):
        # Some rows spill into overflow pages, which have no gap and must be left alone.
        sizes = (chance.choice((5, 5, 5, 60, 300, 9000)) for _ in range(count))
        rows = [(f"{chance.getrandbits(60):x} {mark()}", "\r" * size) for size in sizes]
        await db.write(lambda tx: tx.execute_many("INSERT INTO facts VALUES (?, ?)", rows))
        wanted.update(row for row in rows if "stays" in row[0])

    async def delete(tx):
        await tx.execute("DELETE FROM facts WHERE name LIKE ?", f"%{LEAVER}")
        leave_no_trace(tx)

    await add(3000, lambda: chance.choice(("stays", LEAVER)))
    await db.write(delete)
    assert lingers(path.parent)[0], "secure_delete alone leaves strays"
    tidying = asyncio.create_task(
        ErasureCleanup(db, lambda: MARCH, Settings(database=str(path)), Tasks()).run()
    )
    writes = 0
    while not tidying.done():
        await add(10, lambda: "stays")
        writes += 1
    assert writes > 20 and not lingers(path.parent)[0]
    await add(500, lambda: "stays")  # no cached page brings a stray back
    assert not lingers(path.parent)[0]
    assert await db.rows("PRAGMA integrity_check") == [("ok",)]
    assert dict(await db.rows("SELECT * FROM facts WHERE name LIKE '%stays'")) == wanted


async def test_clearing_waits_for_a_long_read_and_goes_on_from_there(db, path):
    await play_a_lot(db)
    tidying = ErasureCleanup(db, lambda: MARCH, Settings(database=str(path)), Tasks())
    async with db.snapshot() as backup:
        await backup.rows("SELECT * FROM results")
        await erase(db)
        await tidying.run()
        assert lingers(path.parent)[1]
    before = await contents(path)
    await tidying.run()
    assert not any(lingers(path.parent))
    assert await contents(path) | {"facts": []} == before | {"facts": []}


@pytest.mark.parametrize("pages", [2**25 + 5, 2**32 - 2])
def test_in_a_huge_file_an_overflow_page_is_never_taken_for_one_with_rows(pages):
    points_at_a_far_page = (2**25).to_bytes(4) + b"\0\x10\0" + b"x" * 4089
    assert unused_space._gap(points_at_a_far_page, 0, 2**20)
    assert not unused_space._gap(points_at_a_far_page, 0, pages)
