from dataclasses import replace

from data.storage import schema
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


async def test_an_upgrade_marks_the_open_tables_and_the_last_days(db):
    time, ids = [2e9], []
    tables = Tables.without_bot(db, lambda: time[0], 0)
    for wait in (0, 2 * 86400, 10):
        time[0] += wait
        table = await tables.open(solitaire())
        ids.append((await tables.change(table, lobby.close, "moderator")).id)
    still_open = await tables.open(solitaire())
    [user_id] = still_open.people().values()

    async def upgrade_again(tx):
        await tx.execute("DROP INDEX seats_by_end")
        await tx.execute("ALTER TABLE seats DROP COLUMN ended_at")
        for statement in schema._statements(schema._scripts()[29].read_text(encoding="utf-8")):
            await tx.execute(statement)

    await db.write(upgrade_again)
    assert [each.id for each in await table_queries.ended_since(db, user_id, 0)] == [ids[2], ids[1]]
    assert [each.id for each in await table_queries.open_and_naming(db, user_id)] == [still_open.id]
