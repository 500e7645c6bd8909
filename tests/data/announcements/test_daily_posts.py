from data.announcements import daily_posts
from data.announcements.daily_posts import DailyPost
from data.scheduler.scope import EVERYWHERE
from tests.data.finishes import GUILD, MARCH, solve_daily


async def test_a_solve_during_an_edit_gets_another_and_other_days_get_none(db):
    def claim(now):
        return db.write(lambda tx: daily_posts.claim(tx, now, now + 30, 5, EVERYWHERE))

    post = DailyPost(GUILD, 1, 2, 100, 100)
    await db.write(lambda tx: daily_posts.replace(tx, post, MARCH, is_stale=False))
    for day in (98, 101):
        await solve_daily(db, 1, day)
    assert await daily_posts.next_due(db, EVERYWHERE) is None
    await solve_daily(db, 1, 100)
    [first] = await claim(MARCH)
    await solve_daily(db, 2, 100)
    assert not await claim(MARCH + 1)
    await db.write(lambda tx: daily_posts.note_edit(tx, first, MARCH))
    assert not await claim(MARCH + first.gap - 1)
    [second] = await claim(MARCH + first.gap)
    await db.write(lambda tx: daily_posts.note_edit(tx, second, MARCH))
    assert await daily_posts.next_due(db, EVERYWHERE) is None
