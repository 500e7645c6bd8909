import asyncio

from data.storage.reading import ReadOnce, value_for_each
from tests.data.costs import note_statements
from tests.data.finishes import put

GET = "SELECT value FROM facts WHERE name = ?"


async def test_several_cases_take_one_statement(db, monkeypatch):
    await db.write(put("a", "1"))
    noted = note_statements(monkeypatch, db)
    assert await value_for_each(db, GET, [("b",), ("a",)]) == (None, "1")
    assert await value_for_each(db, GET, []) == ()
    assert len(noted) == 1


async def test_readers_share_an_answer_even_if_the_first_is_cancelled(db, monkeypatch):
    await db.write(put("a", "1"))
    noted, shared = note_statements(monkeypatch, db), ReadOnce(db)
    first, *others = (asyncio.create_task(shared.rows(GET, name)) for name in "aaab")
    await asyncio.sleep(0)
    first.cancel()
    assert await asyncio.gather(*others) == [[("1",)], [("1",)], []]
    assert len(noted) == 3
