"""Brief statements, which SQLite runs on the event loop."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from data.storage.database import Brief, Duplicate
from data.storage.sqlite_file import BRIEF_IN_A_ROW

PUT = Brief("INSERT INTO facts (name, value) VALUES (?, 'x')")
GET = Brief("SELECT value FROM facts WHERE name = ?")


async def test_a_brief_read_sees_only_what_is_committed(db):
    async def put(tx):
        await tx.execute(PUT, "a")
        return await tx.rows(GET, "a"), await db.rows(GET, "a")

    assert await db.write(put) == ([("x",)], [])
    assert await db.rows(GET, "a") == [("x",)]


async def test_a_failed_brief_write_is_undone_alone(db):
    async def put(*names):
        await db.write(lambda tx: tx.execute_many(PUT, [(name,) for name in names]))

    ends = await asyncio.gather(put("a"), put("b", "b"), put("c"), return_exceptions=True)
    assert [type(end) for end in ends] == [type(None), Duplicate, type(None)]
    assert [len(await db.rows(GET, name)) for name in "abc"] == [1, 0, 1]


@pytest.mark.parametrize("is_write", [False, True])
async def test_a_loop_of_brief_statements_lets_other_work_run(db, is_write):
    async def read_on(reader):
        turned = asyncio.Event()
        asyncio.get_running_loop().call_soon(turned.set)
        for _ in range(2 * BRIEF_IN_A_ROW):
            await reader.rows(GET, "a")
        return turned.is_set()

    assert await (db.write(read_on) if is_write else read_on(db))


@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
async def test_the_event_loop_turns_while_a_write_waits_for_another_program(db, location):
    with closing(sqlite3.connect(location, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        asyncio.get_running_loop().call_later(0.05, other.rollback)
        assert await db.write(lambda tx: tx.execute(PUT, "a")) == 1
