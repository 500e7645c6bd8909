"""An owner mends a damaged table with its body from a backup."""

from data.tables.bodies import write_body
from tests.data.stored_games import damage


async def restore(club, backup, caplog):
    db, body = club.bot.db, write_body(backup)
    await damage(db, backup.id)
    assert (await club.bot.tables.get(backup.id)).is_set_aside
    caplog.clear()
    await db.write(lambda tx: tx.execute("UPDATE set_aside SET body = ?", body))
    await club.restart()
