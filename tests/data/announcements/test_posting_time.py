"""One daily post on each of a server's dates."""

from dataclasses import replace
from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo

import pytest

from data.announcements import announcements
from data.announcements.announcements import GRACE
from data.announcements.daily_posts import DailyPost
from data.announcements.posting_time import PostingTime
from data.scheduler.scope import EVERYWHERE
from data.servers import server_settings
from tests.data.finishes import GUILD, MARCH

HOUR, DAY = 3600, 86_400


@pytest.mark.parametrize(
    "zone", ["America/New_York", "America/Santiago", "America/Nuuk", "Australia/Lord_Howe"]
)
def test_each_date_of_a_year_has_its_own_post_at_the_hour(zone):
    for hour in range(24):
        timing, dates = PostingTime(ZoneInfo(zone), hour), range(20_454, 20_819)
        times = [timing.on(date) + GRACE for date in dates]
        assert [timing.date_served_at(time) for time in times] == list(dates)
        assert sum(datetime.fromtimestamp(t, timing.zone).hour != hour for t in times) <= 1


async def change(db, now, **changes):
    async def work(tx):
        both = await server_settings.change_within(tx, GUILD, lambda s: replace(s, **changes))
        await announcements.follow(tx, GUILD, *both, now)

    await db.write(work)
    return await due_hour(db)


async def due_hour(db):
    [(due_at,)] = await db.rows("SELECT due_at FROM announcements WHERE kind = 'day'")
    return (due_at - GRACE - MARCH) / HOUR


async def begin_post(db, now):
    [due] = await db.write(lambda tx: announcements.claim(tx, now, now + 30, 5, EVERYWHERE))
    return await db.write(lambda tx: announcements.save(tx, due._replace(sent_at=now), now + 30))


async def test_a_change_of_hour_or_zone_neither_repeats_nor_skips_a_day(db):
    noon = MARCH + 12 * HOUR
    assert await change(db, noon, announcements=1, post_hour=9) == 24 + 9
    assert await change(db, noon, post_hour=18) == 18
    assert await change(db, noon, post_hour=9) == 9  # today's is still owed
    due = await begin_post(db, noon)
    assert await db.write(lambda tx: announcements.finish_daily_post(tx, due))
    assert await change(db, noon + 60, post_hour=18) == 24 + 18
    await change(db, noon + 60, daily_post=False)
    assert await change(db, noon + 60, daily_post=True) == 24 + 18
    # At noon UTC it was already tomorrow there.
    assert await change(db, noon + 60, time_zone="Pacific/Kiritimati") == 48 + 18 - 14


async def test_a_change_while_the_post_is_on_its_way_moves_the_next(db):
    await change(db, MARCH, announcements=1, post_hour=9)
    due = await begin_post(db, now := MARCH + 9 * HOUR + GRACE)
    await change(db, now, post_hour=18)
    assert await db.write(lambda tx: announcements.finish_daily_post(tx, due))
    assert await due_hour(db) == 24 + 18


async def test_a_restore_skips_to_the_next_post_in_the_servers_zone(db):
    await change(db, MARCH, announcements=1, post_hour=18, time_zone="Asia/Tokyo")
    for hour, due in ((48 + 8, 48 + 9), (48 + 10, 72 + 9)):
        await db.write(partial(announcements.skip_daily_posts, now=MARCH + hour * HOUR))
        assert await due_hour(db) == due


def test_a_post_is_edited_fewer_than_150_times_a_day():
    assert sum(DailyPost(1, 1, 1, 1, 1, edits=n).gap for n in range(149)) > DAY
