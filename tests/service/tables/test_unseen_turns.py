from data.storage.connect import open_database
from data.tables.model import Status
from service.tables import lobby
from service.tables.deadlines import Deadlines
from service.tables.pacing import UNSEEN_WAIT
from service.tables.table_changes import Tables
from service.workers.pool import Workers


async def test_a_table_that_nobody_comes_back_to_closes_after_a_week_with_no_turn_lost(tmp_path):
    db, workers, now = await open_database(str(tmp_path / "games.db")), Workers(1), 0.0
    tables = Tables.without_bot(db, lambda: now, 1)
    chat = lobby.Venue(None, 5, token_only=True)
    table = lobby.new_table("chromawerks", chat, lobby.Player(1, "Ann"), {})
    try:
        table = await tables.open(lobby.start(lobby.join(table, lobby.Player(2, "Ben")), 1))
        turn_ends = table.deadline
        while table.is_open:
            now = table.due_at
            await Deadlines(tables, workers).handle(table.id)
            table = await tables.get(table.id)
    finally:
        workers.close()
        await db.close()
    assert (table.status, table.closed_because, table.move_count) == (Status.CLOSED, "unseen", 0)
    assert now == turn_ends + UNSEEN_WAIT
