from dataclasses import replace

from data.game_tables import table_queries
from data.rankings import board_pages, history
from service import privacy
from service.names import Names
from tests.data.stored_games import ANN, BEN, dealt, finished, service_of


async def test_a_new_name_changes_nothing_else_and_only_in_its_own_server(db):
    service = service_of(db)
    await finished(service)
    before = await service.open(dealt(channel=2))
    names = Names(service)
    for elsewhere in (None, 6):
        assert await names.notice(elsewhere, ANN, "Other") == []
    assert await names.notice(5, ANN, "Annika") == [before.id]
    seats = tuple(s._replace(name="Annika") if s.user_id == ANN else s for s in before.seats)
    assert await table_queries.load(db, before.id) == replace(before, seats=seats, version=2)
    assert (await board_pages.page(db, 5, "chromeld", ANN)).own.name == "Annika"
    assert (await history.page(db, 5, BEN)).games[0].opponents == ("Annika",)


async def test_a_name_seen_after_erasing_is_not_stored(db):
    service = service_of(db)
    await finished(service)
    await privacy.erase(service, ANN)
    assert await Names(service).notice(5, ANN, "Annika") == []
    assert await db.rows("SELECT 1 FROM names WHERE user_id = ?", ANN) == []
