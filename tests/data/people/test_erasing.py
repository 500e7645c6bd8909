"""An erasure goes in small steps, between which others play."""

import pytest

from data.storage.database import StoreUnavailable
from data.tables import table_queries
from service.people import privacy
from tests.data.finishes import contents
from tests.data.stored_games import ANN, BEN, finished, service_of
from tests.support.exports import export_of


def after_each_write(db, monkeypatch, look):
    write = db.write

    async def watched(work, **options):
        result = await write(work, **options)
        await look()
        return result

    monkeypatch.setattr(db, "write", watched)


@pytest.fixture
async def service(db, monkeypatch):
    monkeypatch.setattr(privacy, "TABLES_PER_BATCH", 2)
    service = service_of(db)
    for _ in range(5):
        await finished(service)
    return service


async def test_erasing_someone_unknown_writes_nothing(db, service, monkeypatch):
    after_each_write(db, monkeypatch, lambda: pytest.fail("something was written"))
    assert await privacy.erase(service, 404) == []


async def test_no_transaction_of_an_erasure_grows_with_the_players_games(db, service, monkeypatch):
    remaining = []

    async def count():
        for table in ("seats", "results"):
            remaining.extend(*await db.rows(f"SELECT COUNT(*) FROM {table} WHERE user_id = ?", ANN))

    after_each_write(db, monkeypatch, count)
    await privacy.erase(service, ANN)
    assert remaining == [5, 5, 3, 3, 1, 1, 0, 0, 0, 0]  # the first notes the casual week


async def test_an_erasure_that_was_cut_short_is_finished_by_asking_again(db, location, service):
    async def fail():
        if len(await table_queries.of_player(db, ANN, seated=False)) < 5:
            raise StoreUnavailable

    with pytest.MonkeyPatch.context() as patch, pytest.raises(StoreUnavailable):
        after_each_write(db, patch, fail)
        await privacy.erase(service, ANN)
    assert len((await export_of(db, ANN))["games"]) == 3
    await privacy.erase(service, ANN)
    assert str(ANN) not in str(await contents(location))
    assert len(await table_queries.of_player(db, BEN, seated=False)) == 5
