"""Forgetting a server, held against the schema: a row in every table that can belong to one."""

import sqlite3
from contextlib import closing
from functools import partial

import pytest

from data.people.players import POOL
from data.rankings import leaderboard_pages
from data.servers import removed_servers
from data.storage.connect import open_database
from tests.data.finishes import GUILD, contents, play

GONE, OTHER = GUILD, GUILD + 1
# A row with one of these columns belongs to a server, or to one of its tables or events.
LINKS = {"guild_id", "table_id", "event_id"}
VALUES = {"is_open": 0, "erased": 0, "format": "swiss"}


@pytest.fixture
async def columns(tmp_path):
    """Of each SQL table whose rows can belong to a server."""
    await (await open_database(str(tmp_path / "schema.db"))).close()
    found = {}
    with closing(sqlite3.connect(tmp_path / "schema.db")) as connection:
        for table, name, kind in connection.execute(
            "SELECT t.name, c.name, c.type FROM sqlite_master t, pragma_table_info(t.name) c"
            " WHERE t.type = 'table'"
        ):
            found.setdefault(table, {})[name] = kind
    del found["removed_servers"]
    return {table: named for table, named in found.items() if LINKS & named.keys()}


async def fill(db, columns, guild_id, number, **changes):
    """Every id in it but the server's is `number`."""
    given = {**VALUES, **changes, "guild_id": guild_id}

    async def work(tx):
        for table, named in columns.items():
            row = [given.get(n, "x" if kind == "TEXT" else number) for n, kind in named.items()]
            await tx.execute(
                f"INSERT INTO {table} ({', '.join(named)}) VALUES ({', '.join('?' * len(row))})"
                " ON CONFLICT DO NOTHING",
                *row,
            )

    await db.write(work)


def one_batch(db):
    return db.write(partial(removed_servers.forget_some, guild_id=GONE, removed_by=5, until=9))


def remove(db, now=5):
    return db.write(partial(removed_servers.note_removal, guild_id=GONE, now=now))


async def test_every_row_of_the_server_goes_and_no_other(db, location, columns):
    for number, guild_id in enumerate((OTHER, POOL), 1):
        await fill(db, columns, guild_id, number)
    before = await contents(location)
    await fill(db, columns, GONE, 3)
    await fill(db, columns, GONE, 4, is_open=1, format="series")
    filled = await contents(location)
    assert {table for table in filled if filled[table] != before[table]} == columns.keys()
    await remove(db)
    while await one_batch(db):
        pass
    assert await contents(location) == before


async def test_nothing_goes_of_a_server_that_never_left_or_left_later(db, location, columns):
    await fill(db, columns, GONE, 3)
    assert not await one_batch(db)
    await remove(db, now=6)
    assert not await one_batch(db)
    kept = await contents(location)
    assert all(kept[table] for table in columns)


async def test_a_server_that_comes_back_half_way_has_a_board_that_adds_up(db, monkeypatch):
    monkeypatch.setattr(removed_servers, "ROWS_PER_BATCH", 3)
    for winner in range(1, 5):
        await play(db, winner, winner + 4)
    await remove(db)
    assert await one_batch(db)
    await db.write(partial(removed_servers.note_return, guild_id=GONE))
    assert not await one_batch(db)
    page = await leaderboard_pages.page(db, GONE, "chromeld", 1)
    assert page.total == len(page.entries) < 8
