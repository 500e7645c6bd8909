"""A restored database sends nothing again, and forgets no server early."""

import time

import pytest

from data.servers import removed_servers
from data.storage.connect import open_database
from tests.support.commands import command  # noqa: F401

DAY = 86_400
# The bot finds what is due along an index that begins with its time.
SKIPPED = {
    "tables.due_at",
    "announcements.due_at",
    "seekers.due_at",
    "alert_rounds.due_at",
    "reports.tell_at",
    "moderation_log.tell_at",
    "event_notices.due_at",
    "daily_posts.edit_at",
    "streak_reminders.due_at",
    "recurrences.due_at",
    "recurrences.tell_at",
    "seasons.tell_at",
}
SENDS_NOTHING_AGAIN = {
    "event_mirrors.due_at",  # Discord is asked what exists first
    "events.due_at",
    "events.show_at",
    "moderation_log.done_at",
    "removed_servers.removed_at",
    "reports.reported_at",
    "tables.changed_at",
    "tables.show_at",
    "table_threads.archive_at",
}


@pytest.fixture
async def restored(command, location, tmp_path):  # noqa: F811
    """Does `before`, backs up, does `after`, restores, and reads."""

    async def run(before, after, *queries):
        for work, words in ((before, "backup"), (after, "restore")):
            async with await open_database(location, backup_folder=tmp_path) as db:
                await db.write(work)
            assert (await command(words, tmp_path / "saved.db"))[0] == 0
        async with await open_database(location) as db:
            return [[tuple(row) for row in await db.rows(sql)] for sql in queries]

    return run


async def nothing(tx):
    pass


async def test_what_was_waiting_to_be_sent_is_dropped(restored):
    later = float(int(time.time()) + 3000)

    async def waiting(tx):
        await tx.execute("INSERT INTO reports VALUES (1, 1, 2, 'a', 5, 0, 5)")
        await tx.execute("INSERT INTO reports VALUES (2, 1, 2, 'b', 5, 0, ?)", later)
        await tx.execute(
            "INSERT INTO moderation_log (id, guild_id, kind, user_id, target, done_at, tell_at,"
            " number, pending, erased) VALUES (1, 1, 'bar', 2, 2, 5, 5, 0, 0, 0)"
        )
        await tx.execute("INSERT INTO event_notices VALUES (1, 2, 3, 'bye', 0, 5, 5, NULL)")
        await tx.execute(
            "INSERT INTO announcements (guild_id, kind, period, due_at, version, failures,"
            " corrected_at) VALUES (1, 'month', 202001, 5, 0, 0, 5)"
        )

    assert await restored(
        waiting,
        nothing,
        "SELECT tell_at, settled FROM reports ORDER BY id",
        "SELECT tell_at FROM moderation_log",
        "SELECT * FROM event_notices",
        "SELECT corrected_at FROM announcements",  # or the next winners would be a correction
    ) == [[(None, 0), (later, 0)], [(None,)], [], [(None,)]]


async def test_no_reminder_comes_twice_or_to_someone_who_has_stopped_them(restored):
    async def wish(tx):
        await tx.execute("INSERT INTO players (user_id) VALUES (1), (2)")
        await tx.execute("INSERT INTO streak_reminders VALUES (1, 'en', 5), (2, 'en', 5)")

    async def stop(tx):
        await tx.execute("DELETE FROM streak_reminders WHERE user_id = 2")

    began = time.time()
    [[(user_id, due_at)]] = await restored(
        wish, stop, "SELECT user_id, due_at FROM streak_reminders"
    )
    assert user_id == 1 and began < due_at <= time.time() + DAY


async def test_no_server_is_forgotten_for_a_removal_that_it_may_have_undone(restored):
    now = float(int(time.time()))
    stays_away, came_back, left_again, left_since = range(1, 5)

    async def before(tx):
        for guild_id in (stays_away, came_back, left_again):
            await removed_servers.note_removal(tx, guild_id, now - 95 * DAY)

    async def after(tx):
        await removed_servers.note_return(tx, came_back)
        for guild_id in (left_again, left_since):
            await removed_servers.note_removal(tx, guild_id, now - DAY)

    [rows] = await restored(before, after, "SELECT guild_id, removed_at FROM removed_servers")
    days_ago = {guild_id: round((now - removed_at) / DAY) for guild_id, removed_at in rows}
    assert days_ago == {stays_away: 95, came_back: 0, left_again: 1, left_since: 1}


async def test_whoever_got_a_champions_role_since_the_backup_can_still_lose_it(restored):
    async def crown(tx):
        await tx.execute("INSERT INTO champions (user_id, guild_id, role_id) VALUES (1, 2, 3)")

    assert await restored(nothing, crown, "SELECT * FROM champions") == [[(1, 2, 3)]]


async def test_only_a_player_whose_own_seat_lost_its_id_is_erased_again(restored):
    """Their game was across servers. One player erased their data; the other's server has gone."""

    async def played(tx):
        await tx.execute_many(
            "INSERT INTO results (table_id, seat, guild_id, user_id, name, board, place, won,"
            " drawn, ranked, finished_at) VALUES (1, ?, ?, ?, 'a', 'chromeld', 1, 0, 1, 0, 5)",
            [(0, 10, 100), (1, 11, 101)],
        )

    async def since(tx):
        await tx.execute("UPDATE results SET user_id = NULL WHERE seat = 0")
        await tx.execute("DELETE FROM results WHERE guild_id = 11")

    sql = "SELECT user_id FROM results ORDER BY seat"
    assert await restored(played, since, sql) == [[(None,), (101,)]]


async def test_a_restore_has_been_thought_of_for_every_time_that_is_waited_for(tmp_path):
    """If a new one sends a message, extend `since_backup.skip_messages`."""
    async with await open_database(str(tmp_path / "new.db")) as db:
        indexed = await db.rows(
            "SELECT i.tbl_name, c.name FROM sqlite_master i, pragma_index_info(i.name) c"
            " WHERE i.type = 'index' AND c.seqno = 0"
        )
    times = {f"{table}.{column}" for table, column in indexed if str(column).endswith("_at")}
    assert times == SKIPPED | SENDS_NOTHING_AGAIN
