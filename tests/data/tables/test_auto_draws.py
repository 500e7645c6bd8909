"""A forced draw that its player does not want made."""

from dataclasses import replace

import pytest

from data.people import preferences
from data.scheduler import schedule
from data.tables import auto_draws, table_queries
from engine.record import Record
from service.tables import play
from tests.data.stored_games import ANN, BEN, dealt, service_of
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


@pytest.mark.parametrize("is_preferred", [False, True])
async def test_a_move_sets_no_time_for_a_draw_that_the_next_player_does_not_want(db, is_preferred):
    await preferences.save(db, BEN, replace(preferences.DEFAULTS, auto_draw=is_preferred))
    service, state = service_of(db), Record("chromeld", 2, 1, {}, hands("R7 G1", "G2")).start()
    table = dealt()
    seats = tuple(sorted(table.seats, key=lambda seat: seat.user_id == BEN))
    table = await service.open(replace(table, seats=seats, state=state))
    table = await service.change(table, play.move, ANN, table.rules.read_move("play R7"), 0)
    assert (table.computer_at is not None) == is_preferred
    assert table == await table_queries.load(db, table.id)
