"""When a tournament's thread falls due for archiving, on either database."""

from dataclasses import replace

from data.tables import finished_threads
from data.tables.finished_threads import QUIET
from data.tournaments import threads
from tests.service.tournaments.venue import BOSS, CHANNEL

THREAD = 2**62 + 7


async def test_a_thread_waits_for_its_tournaments_end_which_outlasts_an_older_claim(either):
    db = either.db
    await either.start("swiss", 4, pace="slow")
    await db.write(lambda tx: threads.keep(tx, either.id, 1, THREAD, None))
    table = (await either.live())[0]
    moved = replace(table, channel_id=THREAD, parent_id=CHANNEL)
    await either.win(await either.tables.save(table, moved))
    assert await finished_threads.next_due(db) == either.time + QUIET
    await either.wait(QUIET)
    now = either.time
    [due] = await db.write(lambda tx: finished_threads.claim(tx, now, now + 30, 5))
    assert await finished_threads.is_in_use(db, due)
    assert await finished_threads.has_unshown_result(db, THREAD)
    await either.tournaments.cancel(either.id, BOSS)
    await db.write(lambda tx: finished_threads.look_again_at(tx, due, None))
    assert await finished_threads.next_due(db) == now + QUIET
    assert not await finished_threads.is_in_use(db, due)
