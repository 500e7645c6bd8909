"""Writes that nobody waits for, and which share the next commit."""

import asyncio

import pytest

from data.storage.connect import open_as_it_is, open_database
from data.storage.database import Duplicate, StoreError
from tests.data.finishes import put, stored

FOR_EVER = 3600.0


@pytest.fixture
async def patient_db(path):
    await (await open_database(str(path))).close()
    database = await open_as_it_is(str(path), FOR_EVER)
    yield database
    await database.close()


async def waiting(db, work):
    task = asyncio.create_task(db.write_unhurried(work))
    await asyncio.sleep(0)
    return task


async def test_it_waits_for_the_next_write_and_comes_first_in_its_commit(patient_db):
    async def look(tx):
        return await stored(tx), await stored(patient_db)

    note = await waiting(patient_db, put("a"))
    assert await stored(patient_db) == []
    assert not note.done()
    assert await patient_db.write(look) == (["a"], [])
    assert await note == 1
    assert await stored(patient_db) == ["a"]


async def test_it_is_committed_alone_once_its_wait_is_over(path):
    await (await open_database(str(path))).close()
    db = await open_as_it_is(str(path), 0.01)
    for name in "ab":
        await db.write_unhurried(put(name))
    assert await stored(db) == ["a", "b"]
    await db.close()


async def test_it_is_committed_at_once_if_somebody_waits_for_it_after_all(patient_db):
    note = await waiting(patient_db, put("a"))
    patient_db.hurry()
    assert await note == 1
    assert await stored(patient_db) == ["a"]


async def test_closing_commits_it(patient_db, path):
    note = await waiting(patient_db, put("a"))
    await patient_db.close()
    assert await note == 1
    db = await open_database(str(path))
    assert await stored(db) == ["a"]
    await db.close()


async def test_its_failure_spares_the_write_whose_commit_it_shares(patient_db):
    await patient_db.write(put("a"))
    note = await waiting(patient_db, put("a"))
    await patient_db.write(put("b"))
    with pytest.raises(Duplicate):
        await note
    assert await stored(patient_db) == ["a", "b"]


async def test_it_is_refused_inside_another_write(patient_db):
    with pytest.raises(StoreError, match="inside another"):
        await patient_db.write(lambda tx: patient_db.write_unhurried(put("a")))


async def test_without_a_wait_it_is_an_ordinary_write(db):
    assert await db.write_unhurried(put("a")) == 1
    assert await stored(db) == ["a"]
