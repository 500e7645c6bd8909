import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from data.people.names import Naming, is_outdated
from data.rankings import history, leaderboard_pages
from data.storage.database import Brief
from data.tables import table_queries
from service.limits import TABLES_PER_SERVER
from service.people import privacy
from service.people.names import NameUpdater
from tests.data.stored_games import ANN, BEN, dealt, finished, service_of


async def test_a_new_name_changes_nothing_else_and_only_in_its_own_server(db):
    service = service_of(db)
    await finished(service)
    before = await service.open(dealt(channel=2))
    names = NameUpdater(service)
    for elsewhere in (None, 6):
        assert await names.notice(elsewhere, ANN, "Other") == []
    assert await names.notice(5, ANN, "Annika") == [before.id]
    seats = tuple(s._replace(name="Annika") if s.user_id == ANN else s for s in before.seats)
    assert await table_queries.load(db, before.id) == replace(before, seats=seats, version=2)
    assert (await leaderboard_pages.page(db, 5, "chromeld", ANN)).own.name == "Annika"
    assert (await history.page(db, 5, BEN)).games[0].opponents == ("Annika",)


async def test_a_name_seen_after_erasing_is_not_stored(db):
    service = service_of(db)
    await finished(service)
    await privacy.erase(service, ANN)
    assert await NameUpdater(service).notice(5, ANN, "Annika") == []
    assert await db.rows("SELECT 1 FROM names WHERE user_id = ?", ANN) == []


async def open_others(db, table_ids):
    """Rows of tables in the same server, which name nobody and so are never read."""
    sql = (
        "INSERT INTO tables (id, guild_id, is_open, version, body, changed_at)"
        " VALUES (?, 5, 1, 1, '', 0)"
    )
    await db.write(lambda tx: tx.execute_many(sql, [(each,) for each in table_ids]))


class BriefSteps:
    """A reader that counts SQLite's steps in the statements that would run on the event loop."""

    def __init__(self, path):
        self._path, self.count = path, 0

    def _step(self):
        self.count += 1

    async def rows(self, sql, *values):
        with closing(sqlite3.connect(self._path)) as connection:
            if isinstance(sql, Brief):
                connection.set_progress_handler(self._step, 1)
            return connection.execute(sql, values).fetchall()


@pytest.mark.parametrize("location", ["sqlite"], indirect=True)
async def test_a_busier_server_adds_nothing_to_a_name_checks_work_on_the_event_loop(db, location):
    half_full, full = BriefSteps(location), BriefSteps(location)
    for parity, reader in enumerate((half_full, full)):
        await open_others(db, range(parity, TABLES_PER_SERVER, 2))
        assert not await is_outdated(reader, 5, ANN, Naming("Ann"))
    assert 0 < full.count == half_full.count


async def test_a_new_name_reaches_a_table_in_a_busy_server(db):
    service = service_of(db)
    table = await service.open(dealt())
    await open_others(db, range(TABLES_PER_SERVER))
    assert await NameUpdater(service).notice(5, ANN, "Annika") == [table.id]
