"""Voids a game, or undoes that, and updates its messages, tournament and month's champions."""

import hashlib

from data.announcements import announcements, champions, news
from data.announcements.announcements import AnnouncementKind
from data.delivery import posts
from data.rankings import corrections, results
from data.rankings.counting import games_affected_by
from data.scheduler import schedule
from data.storage.database import Reader, Transaction
from data.tournaments import table_hooks
from service.tables.table_changes import Tables


async def set_voided(tables: Tables, guild_id: int, table_id: int, voided: bool) -> None:
    """Idempotent, so it can be retried after a crash."""
    db = tables.db
    month = await results.month_on_board(db, guild_id, table_id)
    before = await _champions_hash(db, guild_id, month)

    async def with_the_void(tx: Transaction) -> None:
        # Stored, because a retry may find the leaderboard already corrected.
        await champions.save_before_void(tx, table_id, before)
        await table_hooks.on_void_changed(tx, table_id, voided, tables.now())

    is_first_try = await corrections.set_voided(db, guild_id, table_id, voided, with_the_void)
    after, now = await _champions_hash(db, guild_id, month), tables.now()
    affected = await games_affected_by(db, guild_id, table_id)

    async def publish(tx: Transaction) -> None:
        champions_changed = await champions.pop_before_void(tx, table_id) not in (None, after)
        for each in sorted({table_id, *affected}):
            await schedule.show_soon(tx, each, now)
            for user_id in await results.players_at(tx, each):
                await posts.mark_outdated(tx, each, user_id)
        if month and champions_changed:
            await announcements.reopen(tx, guild_id, AnnouncementKind.MONTH, month, now)
        # The role may have moved while the recount was half done. Checking it again posts nothing.
        if month and (champions_changed or not is_first_try):
            await announcements.reopen(tx, guild_id, AnnouncementKind.ROLE, month, now)

    await db.write(publish)
    tables.on_due(now)


async def _champions_hash(reader: Reader, guild_id: int, month: int | None) -> str:
    """A hash, so that storing it stores nobody's id."""
    winners = await news.winners(reader, guild_id, month) if month else {}
    ids = {board: sorted(each.user_id for each in leaders) for board, leaders in winners.items()}
    return hashlib.sha256(repr(ids).encode()).hexdigest()
