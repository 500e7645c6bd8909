"""A forced draw that its player does not want made."""

from dataclasses import replace

from data.game_tables import auto_draws, schedule, table_queries
from engine.record import Record
from tests.data.stored_games import dealt, service_of
from tests.support.setups import hands


async def test_calling_it_off_leaves_the_version_and_the_turns_clock(db):
    state = Record("chromeld", 2, 1, {}, hands("G1", "G2")).start()
    table = await service_of(db).open(replace(dealt(), state=state))
    assert table.computer_at is not None
    assert await auto_draws.call_off(db, replace(table, version=0)) is None
    assert await auto_draws.call_off(db, table) == table.remind_at
    expected = replace(table.with_seat(0, draws_by_hand=True), computer_at=None)
    assert await table_queries.load(db, table.id) == expected
    early = table.remind_at - 1
    assert await db.write(lambda tx: schedule.claim(tx, "due_at", early, 4e9, 9)) == []
