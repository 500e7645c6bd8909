from dataclasses import replace

from data.durations import HOUR
from service.tables.table_changes import Tables
from tests.service.tables.setups import refused, solitaire


async def test_a_full_server_closes_the_game_that_has_waited_longest(db, monkeypatch):
    monkeypatch.setattr("service.tables.table_changes.TABLES_PER_SERVER", 2)
    time = [2e9]
    tables = Tables.without_bot(db, lambda: time[0], 0)
    first = await tables.open(replace(solitaire(), channel_id=1))
    time[0] += 1
    second = await tables.open(replace(solitaire(), channel_id=2))
    with refused("too-many-tables-here"):
        await tables.open(solitaire())
    time[0] += 2 * HOUR
    await tables.change(first, replace, hinted=True)  # a change that is no move
    time[0] += 1
    await tables.change(second, replace, hinted=True)
    time[0] += 2 * HOUR
    await tables.open(solitaire())
    assert (await tables.get(first.id)).closed_because == "made-room"
    assert (await tables.get(second.id)).is_open
