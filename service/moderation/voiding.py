"""A void, or its undo, with what follows from it: its table, tournament and month's champion."""

from data.announcements import announcements, news
from data.delivery import posts
from data.rankings import recount, results
from data.rankings.counting import games_affected_by
from data.scheduler import schedule
from data.storage.database import Transaction
from data.tournaments import voids
from service.tables.table_changes import Tables


async def set_voided(tables: Tables, guild_id: int, table_id: int, voided: bool) -> None:
    """Doing it twice is the same as doing it once, so a try that was cut short can be repeated."""
    db = tables.db
    month = await results.month_on_board(db, guild_id, table_id)

    async def champions() -> dict[str, set[int]]:
        winners = await news.winners(db, guild_id, month) if month else {}
        return {board: {each.user_id for each in leaders} for board, leaders in winners.items()}

    before = await champions()
    is_first_try = await recount.set_voided(
        db, guild_id, table_id, voided, lambda tx: voids.tell(tx, table_id, voided, tables.now())
    )
    have_changed, now = await champions() != before, tables.now()
    shown = await games_affected_by(db, guild_id, table_id)

    async def show(tx: Transaction) -> None:
        for each in sorted({table_id, *shown}):
            await schedule.show_soon(tx, each, now)
            for user_id in await results.players_at(tx, each):
                await posts.mark_outdated(tx, each, user_id)
        if month and have_changed:
            await announcements.reopen(
                tx, guild_id, announcements.AnnouncementKind.MONTH, month, now
            )
        if month and (have_changed or not is_first_try):  # the first may have changed them
            await announcements.reopen(
                tx, guild_id, announcements.AnnouncementKind.ROLE, month, now
            )

    await db.write(show)
    tables.on_due(now)
