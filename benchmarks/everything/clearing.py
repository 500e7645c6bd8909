"""Takes back what a scene leaves in the next one's way. Finished games stay."""

from benchmarks.everything.databases import HOME, NOW
from benchmarks.everything.stage import Stage
from cli.simulator.internals import as_the_bot
from data.people.players import POOL, placeholders
from data.rankings import listing
from data.storage.database import Transaction
from data.tables import table_queries
from service.tables import lobby

_OF_PEOPLE = (
    *("seekers", "alert_wishes", "blocks", "streak_reminders", "shares"),
    *("daily_tries", "puzzle_attempts", "lessons_done"),
)


async def clear(stage: Stage) -> None:
    bot, people = stage.bot, [person.id for person in stage.people]
    theirs = f"user_id IN ({placeholders(people)})"

    async def forget(tx: Transaction) -> None:
        for table in _OF_PEOPLE:
            await tx.execute(f"DELETE FROM {table} WHERE {theirs}", *people)
        await tx.execute(f"UPDATE players SET preferences = NULL WHERE {theirs}", *people)
        # Or Ann and Zed would drift too far apart to be matched at once.
        await tx.execute(f"DELETE FROM ratings WHERE guild_id = ? AND {theirs}", POOL, *people)
        await tx.execute("DELETE FROM server_settings WHERE guild_id = ?", HOME)
        await tx.execute("DELETE FROM reports")
        await tx.execute("DELETE FROM moderation_log WHERE done_at >= ?", NOW)
        sql = f"SELECT guild_id, user_id FROM listings WHERE {theirs}"
        for guild_id, user_id in await tx.rows(sql, *people):
            await listing.set_hidden(tx, guild_id, user_id, False)
        for table in ("recurrences", "night_reminders", "event_notices"):
            await tx.execute(f"DELETE FROM {table}")
        sql = "SELECT id FROM events WHERE guild_id = ? AND opened_at >= ?"
        for (tournament_id,) in await tx.rows(sql, HOME, NOW):
            await tx.execute("DELETE FROM entrants WHERE event_id = ?", tournament_id)
            await tx.execute("DELETE FROM events WHERE id = ?", tournament_id)

    with as_the_bot(stage.env):
        await bot.db.write(forget)
        for user_id in people:
            for table in await table_queries.of_player(bot.db, user_id):
                await bot.tables.change(table, lobby.close_if_open, "moderator")
                bot.publisher.show(table.id)
    await stage.wait(1)
    stage.forget_messages()
