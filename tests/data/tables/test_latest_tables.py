from dataclasses import replace

from data.tables import table_queries
from service.tables import lobby
from service.tables.table_changes import Tables
from tests.service.tables.setups import solitaire


async def test_a_players_latest_tables_are_those_that_ended_since_newest_first(db):
    time, ids = [2e9], []
    tables = Tables.without_bot(db, lambda: time[0], 0)
    for _ in range(3):
        table = await tables.open(solitaire())
        time[0] += 10
        ids.append((await tables.change(table, lobby.close, "moderator")).id)
    still_open = await tables.open(replace(solitaire(), channel_id=2))
    [user_id] = still_open.people().values()
    found = await table_queries.ended_since(db, user_id, 2e9 + 10)
    assert [table.id for table in found] == [ids[2], ids[1]]
