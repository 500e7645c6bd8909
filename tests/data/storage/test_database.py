"""The contract of a Database, on both of them."""

import asyncio

import pytest

from data.storage.connect import open_database
from data.storage.database import Duplicate, StoreError, StoreUnavailable
from tests.data.finishes import put, stored


class Gate:
    """Work that writes, and then waits to be let through."""

    def __init__(self, name):
        self.name, self.reached, self.opened = name, asyncio.Event(), asyncio.Event()

    async def __call__(self, tx):
        await put(self.name)(tx)
        self.reached.set()
        await self.opened.wait()


async def test_a_write_outlives_the_connection(db, location):
    text = "Zoë'; DROP TABLE facts; -- ? 🂡"
    assert await db.write(put("a", text)) == 1
    await db.close()
    again = await open_database(location)
    assert await again.rows("SELECT value FROM facts") == [(text,)]
    await again.close()


async def test_both_give_the_same_types_and_counts(db):
    async def work(tx):
        await tx.execute_many("INSERT INTO moves VALUES (?, ?, ?, '?')", [(2**62, 1, True)])
        await tx.execute_many("INSERT INTO moves VALUES (?, ?, ?, '?')", [])
        missed = await tx.execute("DELETE FROM moves WHERE number = ?", 9)
        return missed, await tx.rows("UPDATE moves SET number = 2 RETURNING number, seat, move")

    assert await db.write(work) == (0, [(2, 1, "?")])
    assert repr(await db.rows("SELECT SUM(table_id), AVG(seat) FROM moves")) == f"[({2**62}, 1.0)]"


async def test_reads_neither_see_nor_wait_for_an_open_write(db):
    gate = Gate("a")
    writing = asyncio.create_task(db.write(gate))
    await gate.reached.wait()
    assert await stored(db) == []
    gate.opened.set()
    await writing
    assert await stored(db) == ["a"]


@pytest.mark.parametrize("kind", [ValueError, OSError, asyncio.CancelledError, BaseException])
async def test_failing_work_is_undone_and_harms_no_other(db, kind):
    def failing(name):
        async def work(tx):
            await put(name)(tx)
            raise kind

        return work

    works = [failing("x"), put("a"), failing("y"), failing("z"), put("b")]
    outcomes = await asyncio.gather(*map(db.write, works), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [kind, int, kind, kind, int]
    assert await stored(db) == ["a", "b"]


async def test_of_two_writes_of_one_key_the_second_is_a_duplicate(db):
    outcomes = await asyncio.gather(db.write(put("a")), db.write(put("a")), return_exceptions=True)
    assert {type(outcome) for outcome in outcomes} == {int, Duplicate}


async def test_a_failed_statement_fails_the_work_even_if_it_is_caught(db):
    async def work(tx):
        await put("a")(tx)
        with pytest.raises(Duplicate):
            await put("a")(tx)

    with pytest.raises(Duplicate):
        await db.write(work)
    assert await stored(db) == []


@pytest.mark.parametrize(
    ("sql", "value"),
    [
        ("SELECT nothing FROM facts WHERE name = ?", "a"),
        ("SELECT 1 FROM moves WHERE table_id = ?", 2**64),
        ("SELECT 1 FROM facts WHERE name = ?", "\ud800"),
    ],
    ids=["column", "number", "text"],
)
async def test_a_wrong_statement_is_an_error_and_not_an_outage(db, sql, value):
    with pytest.raises(StoreError) as raised:
        await db.rows(sql, value)
    assert type(raised.value) is StoreError
    assert await stored(db) == []


async def test_a_cancelled_caller_harms_nobody(db):
    gate = Gate("cancelled")
    cancelled = asyncio.create_task(db.write(gate))
    await gate.reached.wait()
    other = asyncio.create_task(db.write(put("other")))
    cancelled.cancel()
    gate.opened.set()
    assert await other == 1
    assert "other" in await stored(db)


async def test_callers_cancelled_at_any_moment_leave_whole_writes_only(db, caplog):
    async def pair(tx, number):
        await put(f"{number}a")(tx)
        await put(f"{number}b")(tx)

    for number in range(60):
        await stored(db)  # so that a connection is ready
        task = asyncio.create_task(db.write(lambda tx, number=number: pair(tx, number)))
        await asyncio.sleep(number / 20_000)
        task.cancel()
        await asyncio.wait([task])
    await db.write(put("last"))
    *names, last = await stored(db)
    assert (last, caplog.text) == ("last", "")
    assert {n[:-1] for n in names if n[-1] == "a"} == {n[:-1] for n in names if n[-1] == "b"}


async def test_many_writes_at_once_all_count(db):
    await db.write(lambda tx: tx.execute("INSERT INTO moves VALUES (1, 0, 0, '')"))
    bump = "UPDATE moves SET seat = seat + 1"
    await asyncio.gather(*(db.write(lambda tx: tx.execute(bump)) for _ in range(150)))
    assert await db.rows("SELECT seat FROM moves") == [(150,)]


async def test_a_transaction_cannot_be_used_after_its_end(db):
    async def leak(tx):
        return tx

    with pytest.raises(StoreError, match="after its end"):
        await put("a")(await db.write(leak))


async def test_an_idle_database_leaves_no_task_running(db):
    await db.write(put("a"))
    await asyncio.sleep(0)
    assert asyncio.all_tasks() == {asyncio.current_task()}


async def test_closing_finishes_the_write_in_hand_and_refuses_later_ones(db):
    gate = Gate("a")
    writing = asyncio.create_task(db.write(gate))
    await gate.reached.wait()
    asyncio.get_running_loop().call_later(0.02, gate.opened.set)
    await db.close()
    await writing
    with pytest.raises(StoreUnavailable, match="closed"):
        await db.write(put("b"))


async def test_appended_rows_are_stored_with_their_write_or_not_at_all(db):
    def appending(name, *, fails=False):
        async def work(tx):
            tx.append("INSERT INTO facts (name, value) VALUES (?, ?)", [(name, "")])
            if fails:
                raise ValueError(name)

        return work

    writes = (appending("a"), appending("b", fails=True), appending("c"))
    await asyncio.gather(*map(db.write, writes), return_exceptions=True)
    assert await db.rows("SELECT name FROM facts ORDER BY name") == [("a",), ("c",)]
